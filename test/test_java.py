"""Java functions: Hive's answers, faults, privileges and dumps.  Without Java, most are skipped."""

import functools
import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

from support import SqlError, has_java, psql

from java import jars

DATABASE = "java_functions"
SUM = "org.apache.hadoop.hive.ql.udf.generic.GenericUDAFSum"
NO_JAVA = "the server has no Java, or pg_hive was built without Hive's jars"


@functools.cache
def folder():
    """One that the server's user can read."""
    path = Path(tempfile.mkdtemp(prefix="pg_hive_java."))
    unittest.addModuleCleanup(shutil.rmtree, path)
    path.chmod(0o755)
    return path


@functools.cache
def jar():
    return jars.build(folder())


@functools.cache
def java_of_version(major):
    """A path that the server can run, or None.  Nothing is fetched."""
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    for java in [*Path("/usr/lib/jvm").glob("*/bin/java"), *cache.glob("pg_hive/jdk8/bin/java")]:
        version = subprocess.run([java, "-version"], capture_output=True, text=True).stderr
        if not re.search(rf'version "(1\.)?{major}\b', version):
            continue
        if cache not in java.parents:
            return java
        return shutil.copytree(java.parent.parent / "jre", folder() / "jre") / "bin/java"
    return None


def new_database(test, name, options=""):
    psql(f"CREATE DATABASE {name} {options}")
    test.addCleanup(psql, f"DROP DATABASE {name} WITH (FORCE)")


def processes_of(backend):
    """The processes that work in a folder of that backend's, or have it on their command line."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            names = (process / "cmdline").read_text() + os.readlink(process / "cwd")
        except (OSError, ValueError):
            continue
        if f"pg_hive_run.{backend}." in names:
            found.append(process.name)
    return found


class Session:
    """One connection, which goes on after errors."""

    def __init__(self, test, environment):
        self.process = subprocess.Popen(
            ["psql", "-XAtq"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env={**os.environ, "PGCLIENTENCODING": "UTF8", **environment},
        )
        test.addCleanup(self.close)
        self.backend = self("SELECT pg_backend_pid()")

    def __call__(self, sql):
        print(f"{sql};\n\\echo @@", file=self.process.stdin, flush=True)
        lines = []
        while (line := self.process.stdout.readline()) not in ("@@\n", ""):
            lines.append(line)
        return "".join(lines).strip("\n")

    def close(self):
        if self.process.returncode is None:
            self.process.communicate()


class JavaCase(unittest.TestCase):
    needs_java = True
    maxDiff = None

    def setUp(self):
        if self.needs_java and not has_java():
            self.skipTest(NO_JAVA)
        new_database(self, DATABASE)
        self.environment = {"PGDATABASE": DATABASE}
        psql("CREATE EXTENSION pg_hive", **self.environment)

    def connect(self, **functions):
        """With permanent functions of the probes' classes."""
        sql = Session(self, self.environment)
        if functions:
            self.assertEqual(sql(f"SELECT hive_add_jar('{jar()}')"), "udfs.jar")
        for name, class_name in functions.items():
            class_name = class_name if "." in class_name else f"probes.Probes${class_name}"
            self.assertEqual(sql(f"SELECT hive_create_function('{name}', '{class_name}')"), "")
        return sql

    def role(self, name, options=""):
        psql(f"CREATE ROLE {name} LOGIN {options}")
        self.addCleanup(psql, f"DROP OWNED BY {name} CASCADE; DROP ROLE {name}", **self.environment)

    def hiveql(self, *arguments, fails=False):
        """What it prints: its rows, or if it is to fail, its complaint too."""
        done = subprocess.run(
            ["hiveql", "-S", *arguments],
            cwd=jar().parent,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, **self.environment},
        )
        self.assertEqual(done.returncode != 0, fails, done.stderr or done.stdout)
        return done.stdout + (done.stderr if fails else "")


class OnEachJava:
    major = None

    def setUp(self):
        super().setUp()
        java = java_of_version(self.major)
        if java is None and not os.environ.get("PG_HIVE_REQUIRE_JAVA"):
            self.skipTest(f"Java {self.major} is not installed")
        self.environment["PGOPTIONS"] = f"-c pg_hive.java={java}"

    def test_answers_are_hives(self):
        for script, answers in jars.SCRIPTS.items():
            self.assertEqual(self.hiveql("-f", script), answers.read_text("utf-8"))

    def test_faults_leave_the_connection_working(self):
        sql = self.connect(faulty="Faulty", tally="Tally", last="FaultyAggregate")
        sql("SET pg_hive.java_heap_size = '64MB'")
        faults = [
            ("throw", r"ERROR:  java.lang.IllegalStateException: thrown on purpose\n"
                      r"DETAIL:  at probes.Probes.misbehave\(Probes.java:\d+\)", True),
            ("recurse", "ERROR:  java.lang.StackOverflowError", True),
            ("print", "^print", True),
            ("exit 3", "ERROR:  program .* exited with status 3", False),
            ("exit 0", "(?s)ERROR:  program .* exited with status 0.*System.exit", False),
            ("hoard", "(?s)ERROR:  java.lang.OutOfMemoryError.*java_heap_size is 64MB", False),
            ("loop", "ERROR:  canceling statement due to statement timeout", False),
        ]  # fmt: skip
        cases = [("SELECT faulty('{}')", fault) for fault in faults]
        for call in ["SELECT last('{}')", "SELECT * FROM tally('{}') t(item text)"]:
            cases += [(call, faults[0]), (call, faults[-1])]
        for call, (how, message, jvm_stays) in cases:
            with self.subTest(call.format(how)):
                self.assertEqual(sql("SELECT faulty('before')"), "before")
                before = processes_of(sql.backend)
                self.assertEqual(len(before), 2)
                sql(f"SET statement_timeout = {300 if how == 'loop' else 0}")
                self.assertRegex(sql(call.format(how)), message)
                sql("RESET statement_timeout")
                self.assertEqual(self.settled(sql, before), before if jvm_stays else [])
        self.assertEqual(sql("SELECT faulty('read'), pg_backend_pid()"), f"-1|{sql.backend}")
        sql.close()
        self.assertEqual(self.settled(sql, None), [])

    def settled(self, sql, harmless):
        deadline = time.monotonic() + 10
        while (found := processes_of(sql.backend)) not in ([], harmless):
            if time.monotonic() > deadline:
                break
            time.sleep(0.02)
        return found


class Java8(OnEachJava, JavaCase):
    major = 8


class Java17(OnEachJava, JavaCase):
    major = 17


class JavaCalls(JavaCase):
    def test_bad_classes_and_jars(self):
        sql = self.connect()
        create = "SELECT hive_create_function('pg_temp.f', '{}')".format
        self.assertRegex(sql(create("probes.Probes$Faulty")), r"(?s)was not found.*ADD JAR")
        self.assertIn("is not a Hive function", sql(create("java.lang.String")))

        content = bytearray(jar().read_bytes())
        with zipfile.ZipFile(jar()) as archive:
            entry = archive.getinfo("probes/Probes$Faulty.class")
        middle = entry.header_offset + 30 + len(entry.filename)
        content[middle : middle + 40] = bytes(40)
        sql(f"SELECT hive_add_jar('udfs.jar', '\\x{content.hex()}')")
        self.assertIn('jar "udfs.jar" is corrupt', sql(create("probes.Probes$Faulty")))

        sql(f"SELECT hive_add_jar('{jar()}'); {create('probes.Probes$Faulty')}")
        self.assertEqual(sql("SELECT pg_temp.f('mended')"), "mended")
        self.assertIn("has a NUL at byte 2", sql("SELECT pg_temp.f('nul')"))
        self.assertIn("No matching method", sql("SELECT pg_temp.f(1, 2)"))
        sql("SELECT hive_delete_jar('udfs.jar')")
        self.assertIn("was not found", sql("SELECT pg_temp.f('gone')"))

    def test_what_is_missing_is_named(self):
        sql = self.connect()
        for setting, message in [
            ("java = '/no/such/java'", 'could not run Java as "/no/such/java"'),
            ("java_classpath = '/no/such.jar'", "Hive's and Hadoop's jars were not found"),
            ("java_options = '-Xss1'", "(?s)exited with status 1.*stack size"),
        ]:
            answer = sql(f"SET pg_hive.{setting}; SELECT hive_reflect('a', 'b'); RESET ALL")
            self.assertRegex(answer, message)
        self.assertEqual(sql("SELECT hive_reflect('java.lang.Math', 'abs', -1)"), "1")

    def test_malformed_replies_are_errors(self):
        """From a program that stands in for Java."""

        def frame(content, status=b"D"):
            return len(content).to_bytes(4, "big") + b"\0\0\0" + status + content

        sql = self.connect()
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        folder.chmod(0o755)
        for number, (reply, complaint) in enumerate(
            [
                (frame(b"S\1\0\x64\0\0\0"), "malformed"),
                (frame(b"S\1\0\0\0\0\0") + frame(b"\1\0\0\0\7"), "described 0 results"),
                (frame(b"S\1"), "no data left"),
                (frame(b"E\xff\xff\xff\xff", b"F"), "insufficient data"),
            ]
        ):
            program = folder / str(number)
            program.with_suffix(".reply").write_bytes(reply)
            program.write_text('#!/bin/sh\ncat "$0.reply" >&4\n')
            program.chmod(0o755)
            answer = sql(f"SET pg_hive.java = '{program}'; SELECT hive_reflect('a', 'b')")
            self.assertIn(complaint, answer)

    def test_plain_sql(self):
        sql = self.connect(
            echo="Echo", counter="Counter", signature="Signature", tally="Tally", total=SUM,
            setting="Setting", faulty="Faulty",
        )  # fmt: skip
        sql(f"""SELECT hive_create_function('int_total', '{SUM}', 'bigint');
            SELECT hive_create_function('items', 'probes.Probes$Tally', 'struct<item:string>');
            CREATE FUNCTION typed(int[]) RETURNS bigint[]
              LANGUAGE hive_java AS 'probes.Probes$Echo'""")
        for query, want in {
            "SELECT echo(1.50), echo(ARRAY['é', NULL]), echo(NULL), echo(true)": (
                '1.5|["é",null]||true'
            ),
            "SELECT faulty('closed')": "4",
            "SELECT counter() * 10 FROM generate_series(1, 2)": "10\n20",
            "SELECT signature(n, 'a', n::numeric) FROM generate_series(1, 1) n": (
                "int string=a decimal(38,18)"
            ),
            "SELECT typed(ARRAY[1, NULL]), setting('io.file.buffer.size')": "{1,NULL}|4096",
            "SELECT items(s) FROM unnest(ARRAY['a', 'b']) s": "a\n1 rows\nb\n1 rows",
            "SELECT count(*), max(item) FROM hive_java_rows('tally', "
            "'SELECT -n FROM generate_series(1, 30000) n') t(item text)": "30001|30000 rows",
            "SELECT bool_and(item = n::text OR n = 9000), count(*) FROM hive_java_rows('tally', "
            "'SELECT n, n FROM generate_series(1, 9000) n', '{int}') t(n int, item text)": "t|9001",
            "SELECT total(n), int_total(n) + 1 FROM generate_series(1, 30000) n": (
                "450015000|450015001"
            ),
            "SET work_mem = 64; SET enable_sort = off; SELECT bool_and(a = b), count(*) FROM "
            "(SELECT int_total(n) a, sum(n) b FROM generate_series(1, 9000) n "
            "GROUP BY n % 3000) g": "t|3000",
            "SELECT hive_java_call('echo', '{\"map<int,date>\"}', NULL::hive_value, "
            "hive_map(1, date '2024-05-17'))": '{"1":"2024-05-17"}',
            "SELECT length(echo(repeat('x', 3000000 + n))) FROM generate_series(1, 1) n": "3000001",
        }.items():
            with self.subTest(query):
                self.assertEqual(sql(query), want)
        for query, message in {
            "SELECT echo(hive_map(1, 2))": "type of a hive_value argument is not known",
            "SELECT echo(now())": "which Hive lacks",
            "SELECT echo('infinity'::date)": "cannot pass infinity",
            "SELECT echo(1e25 * n) FROM generate_series(1, 1) n": "as decimal(38,18)",
            "SELECT tally('a')": "needs a list of the columns",
            "SELECT * FROM tally('a') t(a text, b text)": "returns 1 columns here",
            "SELECT hive_java_call('tally', NULL, NULL::text, 'a')": "is a table function, not",
            "SELECT hive_java_call('echo', '{int,int}', NULL::int, 1)": "2 types for 1 arguments",
            "SELECT hive_java_aggregate_step(1, 'total', NULL, 1, 1)": "cannot be used in this way",
            "SELECT * FROM hive_java_rows('tally', 'SELECT 1, 2', '{int}') t(a text, b text)": (
                "is declared text, but the query gives integer"
            ),
        }.items():
            with self.subTest(query):
                self.assertIn(message, sql(query))

    def test_random_values_come_back_unchanged(self):
        sql = self.connect(echo="Echo")
        makers = {
            "bigint": "((random() - 0.5) * 1.8e19)::bigint",
            "float": "tan(random() * 3)::real",
            "double": "(random() - 0.5) * 10 ^ (random() * 600 - 300)",
            "decimal(38,9)": "((random() - 0.5) * 10 ^ (random() * 29))::numeric(38,9)",
            "string": "chr(1 + (random() * 50000)::int) || chr(128000 + n % 99) || '\\\"'",
            "binary": "substr(sha256(int4send(n)), 1, n % 9)",
            "date": "date '0001-01-01' + (random() * 3650000)::int",
            "timestamp": "timestamp '0001-01-01' + random() * interval '3650000 days'",
        }
        sql("SELECT setseed(0.5)")
        for name, maker in makers.items():
            nested = f"map<int,struct<col1:array<{name}>>>"
            with self.subTest(name):
                answer = sql(f"""
                    WITH leaf AS (SELECT n, CASE WHEN n % 7 > 0 THEN {maker} END v
                                  FROM generate_series(1, 300) n)
                    SELECT count(*) FROM leaf, hive_map(n, hive_struct(ARRAY[v, NULL, v])) m
                    WHERE hive_java_call('echo', ARRAY['{name}'], v, v) IS NOT DISTINCT FROM v
                      AND hive_java_call('echo', ARRAY['{nested}'], m, m) = m""")
                self.assertEqual(answer, "300")

    def test_another_encoding(self):
        new_database(self, "java_latin", "TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'")
        call = "SELECT hive_reflect('java.net.{}', '{}', '{}', 'UTF-8');".format
        script = call("URLEncoder", "encode", "é") + call("URLDecoder", "decode", "%C3%A9")
        answer = psql(f"CREATE EXTENSION pg_hive; {script}", PGDATABASE="java_latin")
        self.assertEqual(answer, "%C3%A9\né")

    def test_state_that_went_with_the_jvm_is_not_made_up(self):
        sql = self.connect(faulty="Faulty", counter="Counter", total=SUM)
        sql("""CREATE FUNCTION crash(n int) RETURNS int LANGUAGE plpgsql AS $$
               BEGIN RETURN faulty(CASE n WHEN 2 THEN 'exit 3' ELSE n::text END);
               EXCEPTION WHEN external_routine_exception THEN RETURN 0; END $$""")
        rows = " FROM generate_series(1, 3) n"
        self.assertEqual(sql("SELECT faulty(crash(n)::text)" + rows), "1\n0\n3")
        self.assertIn("was lost", sql("SELECT total(crash(n))" + rows))
        self.assertIn("was lost", sql("SELECT counter(), crash(n)" + rows))

    def test_added_files_are_in_the_working_folder(self):
        sql = self.connect(read="ReadFile")
        for content in ["first", "second"]:
            sql(f"SELECT hive_add_file('words.txt', '{content}')")
            self.assertEqual(sql("SELECT read('words.txt')"), content)
        sql("SELECT hive_create_function('kept', 'probes.Probes$ReadFile', files => '{words.txt}')")
        sql("SELECT hive_delete_file('words.txt')")
        self.assertIn("NoSuchFileException", sql("SELECT read('words.txt')"))
        self.assertEqual(sql("SELECT kept('words.txt')"), "second")


class JavaPermanence(JavaCase):
    def test_dump_and_restore(self):
        self.hiveql("-e", f"""create database lib; create table t (s string);
            create function lib.ifv as 'com.example.FirstNonNull' using jar 'udfs.jar';
            create function tally as 'probes.Probes$Tally' using jar 'udfs.jar';
            create function total as '{SUM}';
            create view v as select lib.ifv(null, total(length(item))) as n
            from (select 'abc' s) t lateral view tally(s) l""")  # fmt: skip
        self.role("java_reader")
        psql("GRANT USAGE ON SCHEMA lib TO java_reader;"
             "GRANT EXECUTE ON FUNCTION lib.ifv TO java_reader", **self.environment)  # fmt: skip
        dump = subprocess.check_output(["pg_dump", DATABASE], encoding="utf-8")
        new_database(self, "java_restored")
        psql(dump, PGDATABASE="java_restored")

        self.environment["PGDATABASE"] = "java_restored"
        self.assertEqual(self.hiveql("-e", "select * from v; show tables"), "9\nt\nv\n")
        sql = self.connect()
        self.assertEqual(sql("SET ROLE java_reader; SELECT lib.ifv(NULL, 7); RESET ROLE"), "7")

        jar_tables = "SELECT oid::regclass FROM pg_class WHERE relname LIKE 'hive\\_jar\\_%'"
        first, _ = sql(jar_tables).split()
        self.assertIn("other objects depend on it", sql(f"DROP TABLE {first}"))
        self.hiveql("-e", "drop function lib.ifv; drop function tally; drop function total")
        self.assertEqual(sql(jar_tables), "")
        self.assertEqual(sql("SELECT proname FROM pg_proc WHERE proname LIKE 'hive\\_step%'"), "")

    def test_the_stored_form_of_the_first_release(self):
        content = f"'\\x{jar().read_bytes().hex()}'::bytea"
        table = "hive_jar_" + psql(f"SELECT left(encode(sha256({content}), 'hex'), 32)")
        body = f"probes.Probes$FaultyAggregate\njar {table} my udfs.jar"
        psql(
            f"""CREATE TABLE {table} AS SELECT {content} AS content;
            CREATE FUNCTION s(bigint, VARIADIC "any") RETURNS bigint
              LANGUAGE hive_java AS '{body}\nstep';
            CREATE FUNCTION r(bigint, VARIADIC "any") RETURNS text
              LANGUAGE hive_java AS '{body}\nresult';
            CREATE AGGREGATE last(VARIADIC "any")
              (STYPE = bigint, SFUNC = s, FINALFUNC = r, FINALFUNC_EXTRA)""",
            **self.environment,
        )
        self.assertEqual(psql("SELECT last('kept')", **self.environment), "kept")
        with self.assertRaisesRegex(SqlError, "does not hold the jar that it was made for"):
            psql(f"UPDATE {table} SET content = 'other'; SELECT last('x')", **self.environment)

    def test_privileges(self):
        self.role("java_author", "IN ROLE pg_execute_server_program")
        self.role("java_reader")
        sql = self.connect()
        sql(f"""GRANT CREATE ON SCHEMA public TO PUBLIC; SET ROLE java_author;
            SELECT hive_add_jar('udfs.jar', '\\x{jar().read_bytes().hex()}');
            SELECT hive_create_function('faulty', 'probes.Probes$Faulty');
            SELECT hive_create_function('tally', 'probes.Probes$Tally');
            SELECT hive_create_function('total', '{SUM}')""")
        table = sql("SELECT relname FROM pg_class WHERE relname LIKE 'hive\\_jar\\_%'")
        calls = {
            "SELECT faulty('a'), hive_java_call('faulty', NULL, ''::text, 'b')": "a|b",
            "SELECT hive_java_result_type('faulty', NULL, 'a')": "{string}",
            "SELECT * FROM hive_java_rows('tally', 'SELECT 1') t(item text)": "1\n1 rows",
            "SELECT total(1)": "1",
            "SELECT hive_java_aggregate('total', NULL, 0::bigint, 1)": "1",
        }
        self.environment["PGUSER"] = "java_reader"
        reader = self.connect()
        del self.environment["PGUSER"]
        for query in [*calls, f"TABLE {table}"]:
            self.assertIn("permission denied", reader(query))
        sql("GRANT EXECUTE ON FUNCTION faulty, tally, total TO java_reader")
        for query, want in calls.items():
            self.assertEqual(reader(query), want)
        sql("RESET ROLE; REVOKE pg_execute_server_program FROM java_author")
        self.assertIn('Its owner, "java_author"', reader("SELECT faulty('a')"))


class JavaInHiveql(JavaCase):
    TALLY = "add jar udfs.jar; create temporary function tally as 'probes.Probes$Tally';"

    def test_a_table_function_gets_only_the_rows_and_columns_needed(self):
        sql = self.connect(tally="Tally")
        sql("CREATE TABLE t (s text, day int, used int, unused int)")
        translation = sql("""SELECT hive_to_sql($$select used from t lateral view tally(s) v
                             where day = 1 and item > 'a'$$)""")
        inside, outside = translation.split("$$")[1:]
        self.assertRegex(inside, r"SELECT s AS argument, used\s+FROM t\s+WHERE day = 1\s*$")
        self.assertNotIn("day", outside)

    def test_a_view_outlives_its_function(self):
        script = """add jar udfs.jar; create function f as 'probes.Probes$Echo';
            create view v as select f('abc') s; select * from v; drop function f; reload function;
            create function f as 'org.apache.hadoop.hive.ql.udf.UDFReverse'; select * from v;
            list jars; list files; delete jar udfs.jar; list jars"""
        self.assertEqual(self.hiveql("-e", script), "abc\ncba\nudfs.jar\n")

    def test_settings_and_a_jar_on_hdfs(self):
        script = """set pg_hive.path.map=hdfs://nn/lib=.; set my.limit=5;
            create function setting as 'probes.Probes$Setting' using jar 'hdfs://nn/lib/udfs.jar';
            select setting('my.limit'); show functions like '*setting|reflect';
            describe function setting"""
        described = "There is no documentation for function 'setting'\n"
        self.assertEqual(self.hiveql("-e", script), "5\ndefault.setting\nreflect\n" + described)

    def test_a_permanent_function_hides_only_what_hive_lacks(self):
        create = "drop function if exists {0}; create function {0} as '{1}';".format
        reverse = "org.apache.hadoop.hive.ql.udf.UDFReverse"
        script = "".join(create(name, reverse) for name in ["ifv", "split_string", "upper"])
        script += "select ifv('ab'), split_string('ab'), upper('ab'), default.upper('ab')"
        self.assertEqual(self.hiveql("-e", script), "ba\tba\tAB\tba\n")

    def test_errors_have_their_place(self):
        script = "add jar udfs.jar; create temporary function f as 'com.example.FirstNonNull';"
        complaint = self.hiveql("-e", f"{script}\nselect 1,\n  f()", fails=True)
        self.assertRegex(complaint, "FAILED: .*:3:3: .*give at least one argument")

    def test_check_and_emit_run_no_jar(self):
        self.connect(kept="Echo")
        self.environment["PGOPTIONS"] = "-c pg_hive.java=/no/such/java"
        script = f"""{self.TALLY} create table t (s string, n int);
            create temporary function f as 'no.Such';
            select f(s)[0].a, kept(n) + 1 from t; select s, f(n) from t group by s;
            select f(n) over () from t; select tally(s) as (a, b) from t;
            create table u as select a, n from t lateral view tally(s) v as a; select a from u;"""
        self.assertIn("1 of 1 script will run", self.hiveql("--check", "-e", script))
        mistakes = "select f(missing) from t; drop temporary function f; select f(1)"
        findings = self.hiveql("--check", "-e", script + mistakes, fails=True)
        self.assertRegex(findings, '"missing".*\n.*function "f" does not exist')
        complaint = self.hiveql("--emit", "-e", "select kept(1)", fails=True)
        self.assertIn("without running its jar", complaint)


class JavaNotNeeded(JavaCase):
    needs_java = False

    def test_jars_are_checked_when_added(self):
        sql = self.connect()
        self.assertIn("It is not a zip archive", sql("SELECT hive_add_jar('a.jar', '<html>')"))
        self.assertIn("Its end is missing", sql("SELECT hive_add_jar('a.jar', '\\x504b0304')"))
        self.assertEqual(sql("SELECT hive_list_jars()"), "{}")

    def test_an_ordinary_role_runs_no_code_of_its_choice(self):
        self.role("java_reader")
        sql = self.connect()
        sql("""GRANT CREATE ON SCHEMA public TO java_reader;
               GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA public TO java_reader;
               SET check_function_bodies = off; SELECT hive_list_jars(); SET ROLE java_reader""")
        for query in [
            "SELECT hive_add_jar('a.jar', '')",
            "SELECT hive_create_function('f', 'a.B')",
            "CREATE FUNCTION f() RETURNS int LANGUAGE hive_java AS 'a.B'",
            "SELECT hive_reflect('java.lang.Math', 'abs', 1)",
            "SELECT hive_java_method('java.lang.Math', 'abs', 1)",
            "SELECT hive_reflect2('a', 'length')",
            "SELECT hive_java_call('hive_reflect', NULL, ''::text, 'java.lang.Math', 'random')",
            "SET pg_hive.java = 'sh'",
            "SET pg_hive.java_classpath = '.'",
            "SET pg_hive.java_options = '-Da=b'",
            "SET pg_hive.java_heap_size = 100",
        ]:
            with self.subTest(query):
                self.assertIn("permission denied", sql(query))

    def test_internal_functions_refuse_other_uses(self):
        sql = self.connect()
        self.assertIn("is not a Java function", sql("SELECT hive_java_handler()"))
        sql("""CREATE AGGREGATE odd(text, text[], anyelement ORDER BY int)
               (SFUNC = int84pl, INITCOND = 0,
               STYPE = bigint, FINALFUNC = hive_java_aggregate_final, FINALFUNC_EXTRA)""")
        answer = sql("SELECT odd('f', NULL, 1) WITHIN GROUP (ORDER BY 5) WHERE false")
        self.assertIn("cannot be used in this way", answer)
        self.assertIn(
            "invalid line", sql("CREATE FUNCTION f() RETURNS int LANGUAGE hive_java AS ''")
        )

    def test_postgres_functions_stand_in(self):
        psql(
            """CREATE FUNCTION shout(s text) RETURNS text RETURN upper(s) || '!';
            CREATE FUNCTION pairs(n int) RETURNS TABLE (i int, square bigint)
              AS 'SELECT i, i * i FROM generate_series(1, n) i' LANGUAGE sql;
            CREATE FUNCTION as_id(s text) RETURNS uuid RETURN md5(s)::uuid;
            CREATE AGGREGATE product(int) (SFUNC = int4mul, STYPE = int);
            CREATE SCHEMA lib;
            CREATE FUNCTION lib.halves(x float8) RETURNS float8[] RETURN ARRAY[x / 2]""",
            **self.environment,
        )
        script = """select shout('a'), shout(42), lib.halves('3')[0], substr(as_id(''), 1, 9);
            select product(i), sum(square) from (select 3 n) t lateral view pairs(n) p;
            select generate_series(1, 2) as n; use lib; select halves(1), shout(null)"""
        rows = subprocess.check_output(
            ["hiveql", "-S", "-e", script], text=True, env={**os.environ, **self.environment}
        )
        self.assertEqual(rows, "A!\t42!\t1.5\td41d8cd9-\n6\t14\n1\n2\n[0.5]\tNULL\n")
