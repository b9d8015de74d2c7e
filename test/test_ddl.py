"""Hive's tables and views under pg_dump, other roles and concurrent sessions."""

import os
import subprocess
import unittest

from sessions import Session
from support import SqlError, psql

DATABASE = "test_ddl"
COPY = "test_ddl_copy"
LONG = "a_name_that_is_much_longer_than_postgres_allows_for_any_identifier"

WAREHOUSE = f"""
    create database mart comment 'reports' with dbproperties ('team' = 'bi');
    create external table mart.{LONG} ({LONG} tinyint comment 'x', m map<int,array<string>>)
        partitioned by (dt date) clustered by ({LONG}) into 2 buckets
        row format delimited fields terminated by '\\002' tblproperties ('k' = 'it\\'s');
    alter table mart.{LONG} add columns (later string) cascade;
    alter table mart.{LONG} add partition (dt = '2024-05-17');
    insert into mart.{LONG} partition (dt = '2024-05-18') select 1, map(1, array('a')), 'z';
    create view shown as select m, {LONG} + 1Y as n from mart.{LONG};
    create table away (a int);
    create view waiting as select a from away;
    drop table away;
"""

QUESTIONS = f"""
    show create database mart; show tables in mart; show create table mart.{LONG};
    show partitions mart.{LONG}; select * from mart.{LONG};
    describe shown; select * from shown;
    create table away as select 7 a; select * from waiting;
"""


def run(command, database=DATABASE, script=None, **environment):
    done = subprocess.run(
        command,
        input=script,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PGDATABASE": database, **environment},
    )
    if done.returncode:
        raise SqlError(done.stderr)
    return done.stdout


def hiveql(script, role=None, database=DATABASE):
    options = {"PGOPTIONS": f"-c role={role}"} if role else {}
    return run(["hiveql", "-S", "-e", script], database, **options)


def sql(script):
    return psql(script, PGDATABASE=DATABASE)


class Ddl(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        psql(f"""CREATE DATABASE {DATABASE} TEMPLATE template0 ENCODING 'UTF8';
                 CREATE ROLE ddl_owner; CREATE ROLE ddl_guest""")
        cls.addClassCleanup(
            psql, f"DROP DATABASE {DATABASE} WITH (FORCE); DROP ROLE ddl_owner, ddl_guest"
        )
        sql("CREATE EXTENSION pg_hive; GRANT ALL ON SCHEMA public TO ddl_owner, ddl_guest")

    def session(self):
        session = Session(PGDATABASE=DATABASE)
        self.addCleanup(session.close)
        return session

    def test_everything_survives_a_dump(self):
        hiveql(WAREHOUSE)
        psql(f"CREATE DATABASE {COPY} TEMPLATE template0 ENCODING 'UTF8'")
        self.addCleanup(psql, f"DROP DATABASE {COPY} WITH (FORCE)")
        psql(run(["pg_dump"]), PGDATABASE=COPY)
        answers = hiveql(QUESTIONS)
        self.assertIn('dt=2024-05-17\ndt=2024-05-18\n1\t{1:["a"]}\tz\t2024-05-18\n', answers)
        self.assertEqual(hiveql(QUESTIONS, database=COPY), answers)

    def test_privileges_apply(self):
        hiveql(
            """create table owned (a int) partitioned by (dt string);
               create view owned_view as select a from owned""",
            "ddl_owner",
        )
        for statement in [
            "drop table owned",
            "truncate table owned",
            "show partitions owned",
            "alter table owned add if not exists partition (dt = 'x')",
            "alter table owned set tblproperties ('k' = 'v')",
            "alter view owned_view as select 'x' b",
            "create database mine",
        ]:
            with self.subTest(statement), self.assertRaisesRegex(SqlError, "denied|must be owner"):
                hiveql(statement, "ddl_guest")

    def test_a_view_is_compiled_again_with_its_owners_rights(self):
        sql("""CREATE TABLE swapped (a int); GRANT SELECT ON swapped TO ddl_guest;
               CREATE SCHEMA closed; CREATE TABLE closed.t (a int)""")
        sql("GRANT USAGE ON SCHEMA closed TO ddl_guest")
        hiveql("create view guests as select s.a from swapped s join closed.t", "ddl_guest")
        sql("REVOKE USAGE ON SCHEMA closed FROM ddl_guest")
        hiveql("drop table swapped; create table swapped (a string)")
        with self.assertRaisesRegex(SqlError, "dropped or changed"):
            sql("TABLE guests")
        sql("GRANT USAGE ON SCHEMA closed TO ddl_guest; SELECT hive_attach_views()")
        self.assertEqual(
            sql("SELECT viewowner, definition ~ 'swapped' FROM pg_views WHERE viewname = 'guests'"),
            "ddl_guest|t",
        )

    def test_a_macro_is_its_makers_alone(self):
        session = self.session()
        session.run("SET ROLE ddl_guest")
        session.run("DO LANGUAGE hiveql $$ create temporary macro mine(x int) x + 41 $$")
        self.assertIn("41", session.run("SELECT hive_to_sql('select mine(1)')"))
        session.run("RESET ROLE")
        self.assertIn("ERROR", session.run("SELECT hive_to_sql('select mine(1)')"))

    def test_listing_a_partition_waits_for_no_reader_or_writer(self):
        hiveql("create table busy (a int) partitioned by (dt string)")
        sql("GRANT SELECT, INSERT ON busy TO ddl_guest")
        writer = self.session()
        writer.run("BEGIN; INSERT INTO busy VALUES (1, 'a')")
        sql("""SET lock_timeout = '5s'; SET ROLE ddl_guest;
               DO LANGUAGE hiveql $$ alter table busy add partition (dt = 'b') $$""")
        writer.run("DO LANGUAGE hiveql $$ alter table busy add partition (dt = 'c') $$; COMMIT")
        writer.run("BEGIN; DO LANGUAGE hiveql $$ alter table busy add partition (dt = 'd') $$")
        writer.run("ROLLBACK")
        self.assertEqual(hiveql("show partitions busy"), "dt=a\ndt=b\ndt=c\n")
