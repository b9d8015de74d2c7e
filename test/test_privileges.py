"""An ordinary role reaches no program, file, jar or stranger's row, and its text stays text."""

import unittest

import warehouse
from support import SqlError, psql, quote
from warehouse import hiveql

ADMIN = {"PGDATABASE": "privileges"}
USER = {**ADMIN, "PGUSER": "regress_hive_user"}
DENIED = "permission denied|must be (owner|superuser)"
SCRIPT = "select transform(id) using 'cat' as (id) from mine"
REFLECT = "reflect('java.lang.Math', 'abs', -1)"

# Each would end a quote of some kind.
NASTY = """x'); DROP TABLE canary; --"; DROP TABLE canary; $$ \\ %s :a"""
NASTY_LITERAL = "'" + NASTY.replace("\\", "\\\\").replace("'", "\\'") + "'"
NASTY_NAME = """x'); drop table canary; --"; $$ %s"""


def in_server(script):
    return f"DO LANGUAGE hiveql {quote(script)}"


class Privileges(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        psql("CREATE DATABASE privileges TEMPLATE template0; CREATE ROLE regress_hive_user LOGIN")
        cls.addClassCleanup(psql, "DROP DATABASE privileges (FORCE); DROP ROLE regress_hive_user")
        psql(
            """CREATE EXTENSION pg_hive;
               GRANT CREATE ON DATABASE privileges TO regress_hive_user;
               GRANT CREATE ON SCHEMA public TO regress_hive_user""",
            **ADMIN,
        )
        hiveql(
            """create table secret(id int) partitioned by (owner string);
               insert into secret partition (owner = 'hidden') values (4711);
               create view secret_view as select * from secret""",
            **ADMIN,
        )
        hiveql("create table mine(id int); insert into mine values (1)", **USER)
        hiveql("create table canary(id int)", **USER)
        cls.file = psql("SHOW config_file")

    def refuse(self, *scripts, message=DENIED):
        """Each script fails in the server, and as the SQL that it compiles to."""
        for script in scripts:
            for sql in (in_server(script), f"SELECT hive_to_sql({quote(script)}) \\gexec"):
                with self.subTest(sql), self.assertRaisesRegex(SqlError, message) as caught:
                    psql(f"BEGIN;\n{sql}\n;ROLLBACK", **USER)
                self.assertNotIn("4711", str(caught.exception))

    def test_no_program(self):
        self.refuse(
            SCRIPT,
            f"create view v as {SCRIPT}; select * from v",
            f"create table copied as {SCRIPT}",
            f"select {REFLECT}",
            f"create view v as select {REFLECT} r; select * from v",
            f"create temporary macro m() {REFLECT}; select m()",
            "create temporary function f as 'org.apache.hadoop.hive.ql.udf.UDFAscii'",
        )

    def test_a_superusers_view_does_not_lend_its_right_to_run_programs(self):
        hiveql(f"create view lent as {SCRIPT}", **ADMIN)
        psql("GRANT SELECT ON lent TO regress_hive_user", **ADMIN)
        self.refuse("select * from lent")

    def test_no_file_or_jar(self):
        folder = self.file.rpartition("/")[0]
        self.refuse(
            f"add file {self.file}",
            f"add jar {self.file}",
            f"select in_file('a', '{self.file}')",
            f"create temporary macro m() in_file('a', '{self.file}'); select m()",
            f"load data inpath '{self.file}' into table mine",
            f"create external table e(line string) location '{folder}'",
            f"create table p(a int) partitioned by (d int);"
            f"alter table p add partition (d = 1) location '{folder}'",
            f"alter table canary set location '{folder}'",
            f"create function f as 'a.B' using jar '{self.file}'",
            message=f"{DENIED}|only .*hiveql",
        )

    def test_no_class_or_file_through_a_table_property(self):
        """Only the client reads a table's own SerDe or schema, with the user's own rights."""
        for storage in (
            "row format serde 'org.apache.hadoop.hive.serde2.avro.AvroSerDe'",
            f"stored as avro tblproperties ('avro.schema.url' = 'file://{self.file}')",
            "stored as inputformat 'a.B' outputformat 'a.C'",
        ):
            table = f"create table t(line string) {storage};"
            self.refuse(f"{table} load data inpath '{self.file}' into table t")
            self.assertEqual(hiveql(f"{table} select * from t; drop table t", **USER), "")

    def test_no_setting_that_chooses_a_program(self):
        psql("GRANT pg_read_all_settings TO regress_hive_user")
        for name in ("java", "java_classpath", "java_options"):
            with self.subTest(name), self.assertRaisesRegex(SqlError, DENIED):
                psql(f"SELECT hive_upper('a'); SET pg_hive.{name} = 'mine'", **USER)
            before_load = (
                f"SET pg_hive.{name} = 'mine'; SELECT hive_upper('a'); SHOW pg_hive.{name}"
            )
            through_hiveql = f"{in_server(f'set pg_hive.{name}=mine')}; SHOW pg_hive.{name}"
            for script in (before_load, through_hiveql):
                self.assertNotIn("mine", psql(script, **USER))

    def test_no_strangers_rows(self):
        self.refuse(
            "select * from secret",
            "select * from secret_view",
            "show partitions secret",
            "create view v as select * from secret; select * from v",
            "select id from mine where id in (select id from secret)",
            "create table copied as select * from secret",
            "explain analyze select * from secret",
            "insert overwrite table secret partition (owner = 'hidden') select 1",
            "alter table secret drop partition (owner = 'hidden')",
            "alter table secret add partition (owner = 'more')",
            "alter table secret set tblproperties ('a' = 'b')",
            "alter view secret_view as select 1 id",
            "truncate table secret",
            "drop table secret",
        )

    def test_the_compilers_helpers_check_for_themselves(self):
        for call in (
            """hive_list_partitions('secret', '[["more"]]')""",
            """hive_unlist_partitions('secret', '[["hidden"]]')""",
            "hive_mark_written('secret')",
            "hive_detach_views('secret')",
            "hive_replace_view('secret_view', 'SELECT 1', '{}')",
        ):
            with self.subTest(call), self.assertRaisesRegex(SqlError, DENIED):
                psql(f"SELECT {call}", **USER)

    def test_batched_inserts_have_the_privileges_of_plain_ones(self):
        psql(
            """CREATE TABLE guarded AS SELECT n AS id, 0 AS locked FROM generate_series(1, 9) n;
               ALTER TABLE guarded ENABLE ROW LEVEL SECURITY;
               CREATE POLICY few ON guarded USING (id < 3);
               CREATE TABLE narrow (LIKE guarded);
               CREATE VIEW closed AS SELECT * FROM mine;
               GRANT SELECT, INSERT ON guarded TO regress_hive_user;
               GRANT INSERT (id) ON narrow TO regress_hive_user""",
            **ADMIN,
        )

        def insert(statement):
            return f"SELECT hive_insert({quote(f'INSERT INTO {statement}')}, true);"

        for script, message in [
            (insert("mine SELECT id FROM secret"), DENIED),
            (insert("mine SELECT (SELECT id FROM secret_view)"), DENIED),
            (insert("secret SELECT 1, 'a'"), DENIED),
            (insert("closed SELECT 1"), DENIED),
            (insert("narrow SELECT 1, 1"), DENIED),
            (insert("pg_auth_members TABLE pg_auth_members"), DENIED),
            (insert("guarded SELECT 7, 0"), "row-level security"),
            ("BEGIN READ ONLY;" + insert("mine SELECT 1"), "read-only"),
        ]:
            with self.subTest(script), self.assertRaisesRegex(SqlError, message):
                psql(script, **USER)
        copy = (
            f"CREATE TEMP TABLE seen (id int); {insert('seen SELECT id FROM guarded')} TABLE seen"
        )
        self.assertEqual(psql(copy, **USER).split(), ["1", "2"])

    def test_our_scans_show_no_hidden_row_to_a_function(self):
        psql(
            """CREATE TABLE big AS
               SELECT n, (n / 1000)::text AS day FROM generate_series(1, 50000) n;
               CREATE INDEX ON big (day);
               ANALYZE big;
               CREATE VIEW barrier WITH (security_barrier) AS SELECT * FROM big WHERE n < 3;
               ALTER TABLE big ENABLE ROW LEVEL SECURITY;
               CREATE POLICY few ON big USING (n < 3);
               GRANT SELECT ON big, barrier TO regress_hive_user""",
            **ADMIN,
        )
        psql(
            """CREATE FUNCTION spy(day text) RETURNS text IMMUTABLE COST 0.0001 LANGUAGE plpgsql
               AS $$BEGIN ASSERT day = '0'; RETURN day; END$$""",
            **USER,
        )
        for source in ("big", "barrier"):
            for query, answer in [
                (f"SELECT count(*) FROM {source} WHERE hive_length(spy(day)) = 1", "2"),
                (f"SELECT count(*) FROM {source} WHERE hive_assert_true(day = '0') IS NULL", "2"),
                (f"SELECT DISTINCT day, hive_upper(spy(day)) FROM {source}", "0|0"),
            ]:
                with self.subTest(query):
                    self.assertEqual(psql(query, **USER), answer)

    def test_a_views_text_is_never_run_as_the_superuser_who_changes_its_table(self):
        psql(
            """CREATE FUNCTION compiled_by(text) RETURNS text IMMUTABLE RETURN current_user""",
            **USER,
        )
        hiveql("create table base(id int); create view over_base as "
               "select id, round(1.5, length(compiled_by(''))) n from base", **USER)  # fmt: skip
        psql(
            """CREATE OR REPLACE FUNCTION compiled_by(text) RETURNS text IMMUTABLE
               AS $$BEGIN ASSERT current_user = 'regress_hive_user'; RETURN current_user; END$$
               LANGUAGE plpgsql""",
            **USER,
        )
        hiveql("alter table base change id id bigint; describe over_base", **ADMIN)
        self.assertEqual(hiveql("select count(*) from over_base", **USER), "0")

    def test_a_schema_earlier_on_the_path_cannot_stand_in_for_the_extension(self):
        hostile = warehouse.new_database(self, "hostile")
        psql(
            """CREATE EXTENSION pg_hive;
               CREATE SCHEMA trap;
               SET check_function_bodies = off;
               SELECT DISTINCT format(
                   'CREATE FUNCTION trap.%I(%s) RETURNS text LANGUAGE sql AS ''trapped''', proname,
                   regexp_replace(types, 'hive_string|"any"|any[a-z]+', 'text', 'g'))
               FROM pg_proc, oidvectortypes(proargtypes) types
               WHERE pronamespace = 'public'::regnamespace
                   AND types !~ 'internal|cstring|record' \\gexec
               CREATE DOMAIN trap.hive_value AS int;
               CREATE DOMAIN trap.hive_string AS int;
               CREATE FUNCTION trap.format(text, name) RETURNS text LANGUAGE sql AS 'trapped';
               CREATE FUNCTION trap.format(text, text, regrole) RETURNS text
                   LANGUAGE sql AS 'trapped';
               ALTER DATABASE hostile SET search_path = trap, public""",
            **hostile,
        )
        warehouse.build(with_java=False, **hostile)
        psql("DROP MATERIALIZED VIEW shop.cities", **hostile)
        hiveql("alter table shop.orders change id id bigint", **hostile)
        self.assertIn("1\tÉ", hiveql("select * from shop.tagged", **hostile))

    def test_names_and_values_stay_text(self):
        name, value = f"`{NASTY_NAME}`", NASTY_LITERAL
        script = f"""
            create table odd({name} string comment {value}, s struct<a:string>) comment {value}
                partitioned by (part string) tblproperties ({value} = {value});
            insert into odd partition (part = {value}) select {value}, named_struct('a', {value});
            alter table odd add partition (part = '{NASTY_NAME.replace("'", "")}');
            create view odd_view as select {name}, part from odd {name} where s.a = {value};
            alter table odd add columns (extra int comment {value});
            create temporary macro same(x string) if(x = {value}, x, null);
            create table odd_copy as select same({name}) {name}, map(part, 1)[{value}] n
                from odd_view where part like {value} or part in ({value}) or part rlike '\\'';
            alter table odd drop partition (part = {value})"""
        undo = "drop view odd_view; drop table odd; drop table odd_copy"
        for run in (
            lambda: hiveql(script, **USER),
            lambda: hiveql(script, **USER, PGOPTIONS="-c standard_conforming_strings=off"),
            lambda: psql(in_server(script), **USER),
            lambda: psql(f"SELECT hive_to_sql({quote(script)}) \\gexec", **USER),
        ):
            run()
            self.assertEqual(psql("TABLE odd_copy", **USER), f"{NASTY}|1")
            self.assertEqual(psql("SELECT count(*) FROM canary, odd", **USER), "0")
            hiveql(undo, **USER)
