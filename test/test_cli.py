"""The hiveql program: options, scripts, errors, signals, the prompt, --check and --emit."""

import os
import pty
import select
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from support import psql

DATABASE = "test_cli"


def setUpModule():
    psql(f"CREATE DATABASE {DATABASE}")
    sql(
        """CREATE EXTENSION pg_hive;
           CREATE VIEW endless AS SELECT generate_series(1, 1e15::bigint) AS n;
           CREATE VIEW slow AS SELECT 1 AS n FROM pg_sleep(60);
           CREATE TABLE pairs AS VALUES (1, 'one'), (2, NULL);"""
    )


def tearDownModule():
    psql(f"DROP DATABASE {DATABASE} WITH (FORCE)")


def sql(script):
    return psql(script, PGDATABASE=DATABASE)


def wait_until(query):
    deadline = time.monotonic() + 20
    while sql(query) != "t":
        assert time.monotonic() < deadline, query
        time.sleep(0.02)


SLEEPERS = f"FROM pg_stat_activity WHERE datname = '{DATABASE}' AND wait_event = 'PgSleep'"
SLEEPING = f"EXISTS (SELECT {SLEEPERS})"


class CliTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {**os.environ, "PGDATABASE": DATABASE, "HOME": folder.name}

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())

    def start(self, *arguments, **streams):
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams
        process = subprocess.Popen(
            ["hiveql", *arguments], cwd=self.folder, env=self.environment, **streams
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def hiveql(self, *arguments, stdin=""):
        process = self.start(*arguments)
        out, err = process.communicate(stdin.encode(), timeout=60)
        return process.returncode, out.decode(), err.decode()

    def rows(self, *arguments, stdin=""):
        status, out, err = self.hiveql("-S", *arguments, stdin=stdin)
        self.assertEqual((status, err), (0, ""))
        return out

    def failure(self, *arguments):
        status, _, err = self.hiveql("-S", *arguments)
        self.assertEqual(status, 1, err)
        return err

    def script_rows(self, text):
        self.write("job.hql", text)
        return self.rows("-f", "job.hql")


class Output(CliTest):
    def test_rows_print_as_in_hive(self):
        query = """select 1, 'a', null, 1e7, true, array('x', null), map(1, 2.50),
                   cast(1.5 as decimal(4,2))"""
        self.assertEqual(
            self.rows("-e", query), '1\ta\tNULL\t1.0E7\ttrue\t["x",null]\t{1:2.5}\t1.5\n'
        )

    def test_control_characters_are_not_escaped(self):
        query = r"select 'a\tb\n\r\b\013\014\001', '\\N', '\\.', ''"
        self.assertEqual(self.rows("-e", query), "a\tb\n\r\b\v\f\x01\t\\N\t\\.\t\n")

    def test_only_rows_go_to_stdout(self):
        status, out, err = self.hiveql("-v", "-e", "set a=1; select 7")
        self.assertEqual((status, out), (0, "7\n"))
        self.assertRegex(err, r"^set a=1\nselect 7\nOK\nTime taken: .*Fetched: 1 row\(s\)\n$")

    def test_header(self):
        script = "set hive.cli.print.header=true; select 1 as a, 2; select * from pairs where false"
        self.assertEqual(self.rows("-e", script), "a\t_c1\n1\t2\npairs.column1\tpairs.column2\n")

    def test_rows_stream(self):
        process = self.start("-S", "-e", "select n from endless")
        self.assertEqual(process.stdout.readline(), b"1\n")
        process.stdout.close()
        self.assertEqual(process.wait(20), -signal.SIGPIPE)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_full_disk(self):
        for query in ["select 1", "select n from endless"]:
            with open("/dev/full", "w") as full:
                process = self.start("-S", "-e", query, stdout=full)
            self.assertIn(b"could not write the output", process.communicate(timeout=20)[1])
            self.assertEqual(process.returncode, 1)

    def test_explain_writes_nothing(self):
        plan = self.rows("-e", "explain analyze insert into pairs select * from pairs")
        self.assertIn("Seq Scan on pairs", plan)
        self.assertEqual(sql("SELECT count(*) FROM pairs"), "2")


class Options(CliTest):
    def test_variables(self):
        self.environment["SOME_DAY"] = "mon"
        options = ["--hivevar", "a=1", "-d", 'b=x"=\\\\', "--define", "c=${a}", "-hiveconf", "d=4"]
        query = "select ${hivevar:a}, '${b}', ${c}, ${hiveconf:d}, '${d}', '${env:SOME_DAY}'"
        self.assertEqual(self.rows(*options, "-e", query), '1\tx"=\\\t1\t4\t${d}\tmon\n')

    def test_system_properties(self):
        folder = self.rows("-e", "select '${system:user.dir}'")
        self.assertEqual(folder, f"{self.folder.resolve()}\n")

    def test_init_files(self):
        self.write(".hiverc", "set hivevar:a=rc;")
        self.write("first", "set hivevar:a=1;")
        self.write("second", "set hivevar:a=${a}2;")
        self.assertEqual(self.rows("-e", "select '${a}'"), "rc\n")
        self.assertEqual(self.rows("-i", "first", "-i", "second", "-e", "select '${a}'"), "12\n")

    def test_database(self):
        sql("CREATE SCHEMA sales; CREATE TABLE sales.pairs AS VALUES (9)")
        self.assertEqual(self.rows("--database", "Sales", "-e", "select * from pairs"), "9\n")
        self.assertIn('"a`b" does not exist', self.failure("--database", "a`b", "-e", "select 1"))

    def test_uri(self):
        self.environment["PGDATABASE"] = "template1"
        self.assertIn("lacks the extension pg_hive", self.failure("-e", "select 1"))
        self.assertEqual(self.rows("-e", "select 1", f"postgresql:///{DATABASE}"), "1\n")

    def test_standard_input(self):
        self.assertEqual(self.rows(stdin="select 1;\nselect 2"), "1\n2\n")
        self.assertEqual(self.rows("-f", "/dev/stdin", stdin="select 3"), "3\n")

    def test_bad_usage(self):
        for arguments in [["job.hql"], ["-d", "a"], ["-e", "", "-f", "x"], ["--check"], ["--no"]]:
            self.assertEqual(self.hiveql(*arguments)[0], 2, arguments)
        self.assertIn('could not read "none.hql"', self.failure("-f", "none.hql"))
        self.assertIn("directory", self.failure("-f", "."))


class Scripts(CliTest):
    def test_cutting(self):
        for script, expected in {
            "select ';', \"';\", 'a\\';';;select 2": ";\t';\ta';\n2\n",
            "-- it's; a comment\nselect 1; -- it's; another\n  -- and;\nselect 2;\n--": "1\n2\n",
            "select 1 -- Hive cuts here;\nselect 2": "1\n2\n",
            "select 1, -- but a comma cannot end it;\n2": "1\t2\n",
            "/* a; /* b's */ c */ select /*+ hint; */ 1 `a;'`": "1\n",
            "# note\nset hivevar:p=/a/*/b\\;c; select '${p}'": "/a/*/b;c\n",
            "select 'a\n--dropped\nb -- kept'": "a\nb -- kept\n",
            "select 1; quit; select 2": "1\n",
            "": "",
        }.items():
            with self.subTest(script):
                self.assertEqual(self.script_rows(script), expected)

    def test_files_as_people_save_them(self):
        script = "-- café\nset hivevar:a=é;\nselect '${a}',\n'x\ny';\n"
        for text in [
            "\ufeff" + script,
            script.replace("\n", "\r\n"),
            script.replace("\n", "\r"),
            "-- é\n".encode("latin-1") + script.encode(),
        ]:
            self.assertEqual(self.script_rows(text), "é\tx\ny\n")

        self.write("job.hql", script.encode("utf-16"))
        self.assertIn("UTF-16", self.failure("-f", "job.hql"))
        self.write("job.hql", script.encode("latin-1"))
        self.assertIn("job.hql:2:15: the script is not UTF-8", self.failure("-f", "job.hql"))

    def test_source(self):
        self.write("inner.hql", "select ${a}; set hivevar:a=2;")
        script = "set hivevar:a=1; source inner.hql; select ${a}"
        self.assertEqual(self.script_rows(script), "1\n2\n")

        self.write("inner.hql", "\nselect nope")
        self.assertRegex(self.failure("-f", "job.hql"), r"^FAILED: inner.hql:2:8: [^F]*$")
        self.write("inner.hql", "source inner.hql")
        self.assertIn("nested more than 50 files", self.failure("-f", "job.hql"))
        self.assertIn("-e:1:1: could not read", self.failure("-e", "source none"))

    def test_added_files(self):
        self.write("bin/up.sh", "tr a-z A-Z")
        script = """add file bin/up.sh; list files; select transform('a') using 'sh up.sh' as b;
                    delete file bin/up.sh; list files"""
        self.assertEqual(self.script_rows(script), "up.sh\nA\n")


class Errors(CliTest):
    def test_place_survives_substitution(self):
        self.write(
            "job.hql", "set hivevar:a=1,\n2;\nselect 1;\nselect ${a}, -- é\n\t'é', ${a} 3;select 2"
        )
        status, out, err = self.hiveql("-S", "-f", "job.hql")
        self.assertEqual((status, out), (1, "1\n"))
        self.assertEqual(
            err,
            "FAILED: job.hql:5:12: syntax error at \"3\"\n\t'é', ${a} 3;select 2\n\t          ^\n",
        )

    def test_error_inside_a_value_points_at_the_variable(self):
        self.assertIn("-e:1:11: ", self.failure("-d", "a=2 3", "-e", "select 1, ${a}"))

    def test_run_time_error_has_the_statements_place(self):
        script = "select 1;\n  select assert_true(column1 = 1) from pairs"
        self.assertRegex(self.failure("-e", script), r"^FAILED: -e:2:3: .*\n  select assert_true")

    def test_errors_can_be_ignored(self):
        options = ["-S", "--hiveconf", "hive.cli.errors.ignore=true", "-e"]
        status, out, err = self.hiveql(*options, "oops; select 1; select nope; select 2")
        self.assertEqual((status, out, err.count("FAILED: ")), (0, "1\n2\n", 2))
        self.assertEqual(self.hiveql(*options, "select 1; oops;")[0], 1)

    def test_lost_connection_ends_the_run(self):
        process = self.start("-e", "set hive.cli.errors.ignore=true; select * from slow; select 1")
        wait_until(f"SELECT {SLEEPING}")
        sql(f"SELECT pg_terminate_backend(pid) {SLEEPERS}")
        out, err = process.communicate(timeout=20)
        self.assertEqual((process.returncode, out, err.count(b"FAILED")), (1, b"", 1))

    def test_signals_cancel_and_keep_the_old_rows(self):
        self.rows("-e", "create table kept as select 5 as n")
        script = """set hive.cli.errors.ignore=true;
insert overwrite table kept select n from slow; select 1"""
        for number in [signal.SIGINT, signal.SIGTERM]:
            process = self.start("-S", "-e", script)
            wait_until(f"SELECT {SLEEPING}")
            process.send_signal(number)
            out, err = process.communicate(timeout=20)
            self.assertEqual((process.returncode, out), (128 + number, b""))
            self.assertIn(b"FAILED: -e:2:1: canceling statement", err)
            self.assertEqual(sql(f"SELECT n, {SLEEPING} FROM kept"), "5|f")


class Prompt(CliTest):
    def type(self, keys, awaited):
        os.write(self.terminal, keys.encode())
        seen = b""
        while awaited.encode() not in seen:
            self.assertTrue(select.select([self.terminal], [], [], 20)[0], seen)
            seen += os.read(self.terminal, 4096)

    def test_session(self):
        self.terminal, device = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        self.environment["TERM"] = "dumb"
        process = self.start("-S", stdin=device, stdout=device, stderr=device)
        os.close(device)

        self.type("", "hive> ")
        self.type("select 20\n", "    > ")
        self.type("+ 22;\n", "42\r\nhive> ")
        self.type("\x10\n", "42\r\nhive> ")  # Ctrl-P recalls both lines
        self.type("oops;\n", "^\r\nhive> ")
        self.type("half typed", "typed")
        process.send_signal(signal.SIGINT)
        self.type("", "hive> ")

        self.type("select n from slow;\n", "\n")
        wait_until(f"SELECT {SLEEPING}")
        process.send_signal(signal.SIGINT)
        self.type("", "^\r\nhive> ")

        self.type("set hive.cli.print.current.db=true;\n", "hive (default)> ")
        self.type("exit;\n", "\n")
        self.assertEqual(process.wait(20), 0)
        self.assertIn("select 20\n+ 22;", (self.folder / ".hiveql_history").read_text())


class Check(CliTest):
    def test_report(self):
        self.write(
            "etl/a.hql", "create table t (a int);\nselect b from t;\ngrant all;\nselect a from t"
        )
        self.write("etl/b.sql", "select 1 1;\nselect a from t;\nselect 2 2")
        self.write("etl/c.q", "create table t (a int); drop table pairs; select n from slow")
        self.write("etl/notes.txt", "not a script")
        status, out, err = self.hiveql("--check", "etl")
        findings, causes, total = out.split("\n\n")

        self.assertEqual((status, err, total), (1, "", "1 of 3 scripts will run.\n"))
        self.assertEqual(
            [line.split(": ")[0] for line in findings.splitlines()],
            [
                "etl/a.hql:2:8",
                "etl/a.hql:3:1",
                "etl/b.sql:1:10",
                "etl/b.sql:2:15",
                "etl/b.sql:3:10",
            ],
        )
        self.assertEqual(causes.splitlines()[1], "      2  syntax error at ...")
        self.assertEqual(sql("SELECT to_regclass('t'), to_regclass('pairs')"), "|pairs")

    def test_shared_definitions(self):
        self.write("tables.ddl", "create database dw; use dw; create table t (a int)")
        self.write("common", "set hivevar:column=a")
        self.write("one.hql", "source common; select ${column} from t; drop table t")
        self.write("two.hql", "select a, '${column}' from dw.t")
        out = self.rows("-i", "tables.ddl", "--check", "one.hql", "two.hql")
        self.assertEqual(out, "2 of 2 scripts will run.\n")

    def test_missing_scripts_fail(self):
        self.assertIn("there is no script", self.failure("--check", "."))
        status, out, _ = self.hiveql("--check", "none.hql")
        self.assertEqual((status, out[:28]), (1, "none.hql:1:1: could not read"))


class Emit(CliTest):
    def test_psql_runs_the_output(self):
        self.write("up.sh", "tr a-z A-Z")
        script = """create database emitted; use emitted; create table t (a string); add file up.sh;
                    insert overwrite table t select transform("it's") using 'sh up.sh' as a;
                    select * from t"""
        emitted = self.rows("--emit", "-e", script)
        self.assertEqual(sql("SELECT to_regnamespace('emitted')"), "")
        self.assertEqual(sql(emitted).splitlines()[-1], "IT'S")

    def test_client_files_leave_a_marked_gap(self):
        script = "load data local\ninpath 'x' into table pairs; select 77"
        status, out, err = self.hiveql("--emit", "-e", script)
        self.assertEqual(status, 1)
        self.assertIn("FAILED: -e:1:1: --emit cannot", err)
        self.assertRegex(out, r"(?s)-- load data local\n-- inpath.*RAISE.*77")
