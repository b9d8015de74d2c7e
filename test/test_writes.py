"""Writes are atomic, keep to PostgreSQL's rules on access, and do not mix with each other."""

import unittest

from sessions import Session, wait_until
from support import SqlError, psql


def hiveql(script):
    return f"DO LANGUAGE hiveql $hiveql$ {script} $hiveql$"


def rows(table):
    return psql(f"SELECT * FROM writes.{table} ORDER BY 1, 2").split()


class Writes(unittest.TestCase):
    def setUp(self):
        psql("CREATE SCHEMA writes")
        self.addCleanup(psql, "DROP SCHEMA writes CASCADE")
        psql(
            hiveql("""create table writes.t(id int, v string);
                      insert into writes.t values (1, 'a'), (2, 'b');
                      create table writes.p(id int) partitioned by (dt string);
                      insert into writes.p partition (dt) values (1, 'd1'), (2, 'd2')""")
        )

    def session(self):
        session = Session()
        self.addCleanup(session.close)
        return session

    def test_a_failed_overwrite_leaves_the_old_rows(self):
        psql("ALTER TABLE writes.t ADD CHECK (id < 10)")
        with self.assertRaisesRegex(SqlError, "check constraint"):
            psql(
                hiveql("""from writes.t
                          insert overwrite table writes.p partition (dt='d1') select 7
                          insert overwrite table writes.t select id * 5, v""")
            )
        self.assertEqual(rows("t") + rows("p"), ["1|a", "2|b", "1|d1", "2|d2"])

    def test_a_cancelled_overwrite_leaves_the_old_rows(self):
        slow = "select levenshtein(repeat(v, 900000), space(900000)), v from writes.t"
        with self.assertRaisesRegex(SqlError, "statement timeout"):
            psql(
                f"SET statement_timeout = 200; {hiveql('insert overwrite table writes.t ' + slow)}"
            )
        self.assertEqual(rows("t"), ["1|a", "2|b"])

    def test_two_overwrites_do_not_mix(self):
        first, second = self.session(), self.session()
        overwrite = "insert overwrite table writes.p partition (dt='new') select {}"
        self.assertEqual(first.run(f"BEGIN; {hiveql(overwrite.format(3))}"), "")
        second.send(hiveql(overwrite.format(4)))
        self.assertTrue(wait_until(lambda: psql(f"SELECT pg_blocking_pids({second.pid})") != "{}"))
        first.run("COMMIT")
        self.assertEqual(second.answer(), "")
        self.assertEqual(rows("p"), ["1|d1", "2|d2", "4|new"])

    def test_an_overwrite_spares_rows_that_a_policy_hides(self):
        psql(f"""BEGIN;
                 CREATE ROLE regress_hive_writer;
                 GRANT USAGE ON SCHEMA writes TO regress_hive_writer;
                 GRANT ALL ON writes.t TO regress_hive_writer;
                 ALTER TABLE writes.t ENABLE ROW LEVEL SECURITY;
                 CREATE POLICY even ON writes.t USING (id % 2 = 0);
                 SET ROLE regress_hive_writer;
                 {hiveql("insert overwrite table writes.t select id * 2, v from writes.t")};
                 RESET ROLE;
                 DROP OWNED BY regress_hive_writer;
                 DROP ROLE regress_hive_writer;
                 COMMIT""")
        self.assertEqual(rows("t"), ["1|a", "4|b"])

    def test_branches_share_one_run_of_a_random_subquery(self):
        psql(
            hiveql("""from (select pos, rand() r
                              from (select posexplode(split(space(499), ' '))) n) s
                      insert overwrite table writes.p partition (dt='d1')
                        select pos where r < 0.5
                      insert overwrite table writes.p partition (dt='d2')
                        select pos where r >= 0.5""")
        )
        self.assertEqual(psql("SELECT count(*), count(DISTINCT id) FROM writes.p"), "500|500")

    def test_update_and_delete(self):
        psql(
            hiveql("""update writes.t set id = '7.9', v = concat(v, id / 2)
                      where id in (select id from writes.p where dt = 'd1');
                      delete from writes.t where v = 'b'""")
        )
        self.assertEqual(rows("t"), ["7|a0.5"])

    def test_merge(self):
        merge = hiveql("""merge into writes.t t
                          using (select explode(array(1, 2, 3)) n) s on t.id = s.n
                          when matched and n = 1 then delete
                          when matched then update set v = concat(v, n)
                          when not matched then insert values (n, n / 2)""")
        if int(psql("SHOW server_version_num")) < 150000:
            self.assertRaisesRegex(SqlError, "MERGE .* not supported", psql, merge)
            return
        psql(merge)
        self.assertEqual(rows("t"), ["2|b2", "3|1.5"])

    def test_columns_of_types_that_hive_lacks(self):
        psql(
            """CREATE TABLE writes.native (id int GENERATED ALWAYS AS IDENTITY, "Address" inet);"""
        )
        psql(
            hiveql("""insert into writes.native values ('10.0.0.1');
                       insert into writes.native
                       select replace(address, '.1', '.2') from writes.native""")
        )
        self.assertEqual(rows("native"), ["1|10.0.0.1", "2|10.0.0.2"])

    def test_a_query_that_waited_for_an_overwrite_finds_its_rows(self):
        psql(hiveql("create view writes.v as select * from writes.t"))
        for query in [
            "select id from writes.t",
            "select id from writes.v",
            "select transform(id) using 'cat' as (id int) from writes.t",
        ]:
            writer, reader = self.session(), self.session()
            overwrite = hiveql("insert overwrite table writes.t select 5, 'e'")
            self.assertEqual(writer.run(f"BEGIN; {overwrite}"), "")
            reader.send(hiveql(f"insert overwrite table writes.p partition (dt='d1') {query}"))
            blockers = f"SELECT pg_blocking_pids({reader.pid})"
            self.assertTrue(wait_until(lambda blockers=blockers: psql(blockers) != "{}"))
            writer.run("COMMIT")
            self.assertEqual(reader.answer(), "")
            self.assertEqual(rows("p"), ["2|d2", "5|d1"], query)

    def test_batches_beside_parallel_workers(self):
        psql(f"""
            CREATE TABLE writes.source AS
            SELECT n, CASE WHEN n % 1000 = 0 THEN repeat(md5(n::text), 9000) ELSE 'v' END AS v
            FROM generate_series(3, 9000) n;
            CREATE UNIQUE INDEX ON writes.t (id); ANALYZE writes.source;
            SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0;
            SET min_parallel_table_scan_size = 0;
            {hiveql("insert into writes.t select n, upper(v) from writes.source")};
            CREATE FUNCTION writes.unsafe(int) RETURNS boolean IMMUTABLE LANGUAGE plpgsql
                AS 'BEGIN RETURN 1 / 0; EXCEPTION WHEN OTHERS THEN RETURN true; END';
            ALTER TABLE writes.t ADD CHECK (writes.unsafe(id)) NOT VALID;
            {hiveql("insert into writes.t select -id, v from writes.t where id > 8000")};
            DROP TABLE writes.source""")
        total = """SET enable_seqscan = off;
                   SELECT count(*), sum(length(v)) FROM writes.t WHERE id < 10000"""
        self.assertEqual(psql(total), f"10000|{9990 + 10 * 32 * 9000}")
        with self.assertRaisesRegex(SqlError, "duplicate key"):
            psql(hiveql("insert into writes.t select id, dt from writes.p"))

    def test_an_insert_meets_what_postgres_puts_on_a_table(self):
        insert = hiveql("insert into writes.native (v) select v from writes.t")
        for definition, expected in [
            ("(id int DEFAULT 7, v text)", ["7|a", "7|b"]),
            ("(id serial, v text)", ["1|a", "2|b"]),
            ("(id int, v text)", ["|a", "|b"]),
            ("(id int GENERATED ALWAYS AS (ascii(v)) STORED, v text)", ["97|a", "98|b"]),
            ("(x int, id int DEFAULT 0, v text); ALTER TABLE writes.native DROP x", ["0|a", "0|b"]),
            (
                """(id int DEFAULT 0, v text);
                CREATE FUNCTION writes.mark() RETURNS trigger LANGUAGE plpgsql
                    AS 'BEGIN NEW.id = 9; RETURN NEW; END';
                CREATE TRIGGER mark BEFORE INSERT ON writes.native
                    FOR EACH ROW EXECUTE FUNCTION writes.mark()""",
                ["9|a", "9|b"],
            ),
        ]:
            psql(f"DROP TABLE IF EXISTS writes.native; CREATE TABLE writes.native {definition}")
            psql(insert)
            self.assertEqual(rows("native"), expected, definition)

    def test_hive_insert_runs_nothing_but_an_insert(self):
        for statement in ["", "DELETE FROM writes.t", "INSERT INTO writes.t TABLE writes.t; END"]:
            with self.assertRaisesRegex(SqlError, "must be one INSERT"):
                psql(f"SELECT hive_insert('{statement}')")
        psql("""CREATE UNIQUE INDEX ON writes.t (id);
                SELECT hive_insert('INSERT INTO writes.t TABLE writes.p ON CONFLICT DO NOTHING')""")
        self.assertEqual(rows("t"), ["1|a", "2|b"])
