"""Our plan nodes give the answers that PostgreSQL's own give."""

import random
import unittest

from sessions import Session
from support import psql

ROWS = 12000
SETUP = f"""
CREATE SCHEMA nodes; SET search_path = nodes, public; SELECT setseed(0.5);
CREATE FUNCTION sometimes(value anyelement) RETURNS anyelement LANGUAGE sql
    AS 'SELECT CASE WHEN random() > 0.1 THEN $1 END';
CREATE TABLE t (id int PRIMARY KEY, flag boolean, gone text, word text, small smallint, big bigint,
                price numeric, tag uuid, long text, real float8, label name, list int[]);
INSERT INTO t
SELECT n, sometimes(n % 3 = 0), sometimes('x'::text), sometimes(repeat('é', n % 7) || n % 11),
       sometimes(n % 13), sometimes((n % 17)::bigint << 40), sometimes(round(n % 5, n % 3)),
       sometimes(md5((n % 9)::text)::uuid),
       CASE WHEN n % 500 = 0 THEN repeat(md5((n % 1500)::text), 9000)
            ELSE repeat('y', n % 4 * 60) END,
       sometimes((n % 19 - 9) / 4.0), sometimes('n' || n % 6), sometimes(ARRAY[n % 2, n % 3])
FROM generate_series(1, {ROWS}) n;
ALTER TABLE t DROP gone, ADD later int DEFAULT 7, ADD empty text;
DELETE FROM t WHERE id BETWEEN 3000 AND 3500;
UPDATE t SET later = id % 4, empty = 'e' WHERE id % 10 = 0;

CREATE TABLE p (n int, dt text, hr int);
CREATE INDEX ON p (dt, hr);
INSERT INTO p SELECT n, nullif('d' || n / 4000, 'd3'), nullif(n / 1000 % 4, 1)
FROM generate_series(0, 39999) n;
DELETE FROM p WHERE n BETWEEN 20000 AND 22500;
ANALYZE t, p;
"""
KEYS = """flag word small big price tag hive_length(long) long real label list later empty id
          hive_upper(word) id%3000 NULL::int""".split()
AGGREGATES = """count(*) count(word) sum(small) hive_sum(big) hive_sum(real) min(real) max(later)
                bool_and(flag) hive_max(small) hive_sum(word) sum(hive_length(long))+1""".split()
FILTERS = [
    "true",
    "flag",
    "hive_length(word) > 4",
    "later = 7 AND small < 9",
    "id < 0 OR empty IS NULL",
    "word = 'none'",
    "small IN (SELECT hr FROM p WHERE n < 5000)",
]
PARALLEL = """SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0;
              SET max_parallel_workers_per_gather = 1;"""


class Nodes(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        psql(SETUP)
        cls.addClassCleanup(psql, "DROP SCHEMA nodes CASCADE")

    def setUp(self):
        self.session = Session()
        self.addCleanup(self.session.close)
        self.session.run("""SET search_path = nodes, public; SET jit = off;
                            SET max_parallel_workers_per_gather = 0;
                            SET min_parallel_table_scan_size = 0""")

    def plan(self, query):
        return self.session.run(f"EXPLAIN {query}")

    def compare(self, query):
        """Returns the plan."""
        digest = f"SELECT count(*), md5(string_agg(q::text, '' ORDER BY q::text)) FROM ({query}) q"
        theirs = self.session.run(f"SET pg_hive.enable_nodes = off; {digest}")
        self.assertRegex(theirs, r"^\d+\|", query)
        self.assertEqual(self.session.run(f"RESET pg_hive.enable_nodes; {digest}"), theirs, query)
        return self.plan(digest)

    def test_aggregations(self):
        source, plans = random.Random(1), []
        for _ in range(70):
            keys = source.sample(KEYS, source.randint(0, 2))
            aggregates = source.sample(AGGREGATES, source.randint(0, 3))
            shown = [key.replace("price", "trim_scale(price)") for key in keys]
            self.session.run(
                source.choice(["SET work_mem = 64", "RESET work_mem"])
                + ";"
                + source.choice([PARALLEL, "SET max_parallel_workers_per_gather = 0"])
            )
            plans.append(
                self.compare(f"""
                    SELECT {", ".join([*shown, *aggregates, "max(hive_length(word))"])}
                    FROM t, generate_series(1, 2)
                    WHERE {source.choice(FILTERS)} GROUP BY {", ".join(keys) or "()"}
                    HAVING {source.choice(["true", "count(*) > 2", "min(id) % 2 = 0"])}""")
            )
        for node in ["Hive Combiner", "Hive Scan", "Parallel Custom Scan"]:
            self.assertGreater(sum(node in plan for plan in plans), 10, node)

    def test_more_groups_than_the_planner_expects(self):
        self.session.run("SET work_mem = 64")
        plan = self.compare("""SELECT x, count(*), sum(id)
                               FROM t, explode(hive_split(id % 5000 || ' ' || small, ' ')) x
                               GROUP BY x""")
        self.assertIn("Hive Combiner", plan)

    def test_a_subquery_runs_again_for_each_outer_row(self):
        for query in [
            "SELECT g, (SELECT sum(hive_length(word) * g) FROM t) FROM generate_series(1, 3) g",
            """SELECT * FROM generate_series(1, 3) g, LATERAL
               (SELECT small + g, sum(hive_length(word)) FROM t GROUP BY 1 ORDER BY 1 LIMIT 2) s""",
        ]:
            self.assertIn("Hive Combiner", self.compare(query))

    def test_aggregates_that_stay_with_postgres(self):
        for aggregate in [
            "count(DISTINCT small)",
            "max(word)",
            "avg(small)",
            "sum(price)",
            "sum(100 / small) FILTER (WHERE small > 0)",
            "grouping(flag)",
        ]:
            query = f"SELECT {aggregate}, max(hive_length(word)) FROM t GROUP BY flag"
            self.assertNotIn("Hive Combiner", self.compare(query))

    def test_other_queries_keep_their_plans(self):
        self.session.run("SELECT hive_length('')")
        self.assertNotIn("Hive", self.plan("SELECT flag, sum(length(word)) FROM t GROUP BY 1"))
        self.assertNotIn("Hive", self.plan("SELECT hive_length(word) FROM t"))
        self.assertNotIn("Hive Scan", self.plan("SELECT sum(hive_length(t::text)) FROM t"))

    def test_partition_filters(self):
        self.session.run("SET enable_seqscan = off; SET enable_bitmapscan = off")
        source = random.Random(2)
        tests = [
            "hive_substr(dt, 2) > '{}'",
            "hive_upper(dt) = 'D{}'",
            "hive_upper(dt) IS NULL",
            "hive_to_int(hive_substr(dt, 2)) + hr <> {}",
            "hive_length(hr) IS NULL",
            "hive_to_double(hive_concat(hr, '')) < {} % 4",
        ]
        for _ in range(60):
            chosen = [test.format(source.randrange(10)) for test in source.sample(tests, 2)]
            condition = source.choice(["{}", "{} AND {}", "({} OR {})", "NOT ({} AND {})"])
            query = f"SELECT n FROM p WHERE {condition.format(*chosen)} AND n % 7 = 0"
            self.assertIn("Hive Partition Scan", self.compare(query), query)

    def test_distinct_keys(self):
        for query in [
            "SELECT DISTINCT hive_upper(dt) FROM p",
            "SELECT hive_concat(dt, hr) FROM (SELECT DISTINCT hr, dt FROM p) k",
            "SELECT DISTINCT hive_upper(dt) FROM p WHERE hr IS NULL OR hr > 2",
        ]:
            self.assertIn("Hive Partition Scan", self.compare(query), query)
        for query in [
            "SELECT DISTINCT hive_upper(dt) FROM p WHERE n % 1000 = 999",
            "SELECT DISTINCT hive_upper(dt), count(*) OVER () FROM p",
        ]:
            self.assertNotIn("Hive Partition Scan", self.compare(query), query)

    def test_a_partition_scan_is_chosen_when_it_pays(self):
        self.assertIn("Partition Scan", self.plan("SELECT n FROM p WHERE hive_upper(dt) = 'D1'"))
        self.assertIn("Seq Scan", self.plan("SELECT n FROM p WHERE hive_upper(dt) > 'D'"))

    def test_a_partition_scan_runs_again(self):
        plan = self.compare("""SELECT (SELECT sum(n) FROM p WHERE hive_substr(dt, 2) = g::text)
                               FROM generate_series(0, 4) g""")
        self.assertIn("Hive Partition Scan", plan)

    def test_the_current_row_of_a_partition_scan(self):
        answer = self.session.run("""
            BEGIN; DECLARE c CURSOR FOR SELECT n FROM p WHERE hive_upper(dt) = 'D1'; MOVE 2 IN c;
            DELETE FROM p WHERE CURRENT OF c RETURNING n; ROLLBACK""")
        self.assertEqual(answer, "4001")

    def test_a_policy_comes_before_a_partition_filter(self):
        answer = self.session.run("""
            BEGIN; CREATE ROLE regress_hive_reader; GRANT USAGE ON SCHEMA nodes TO PUBLIC;
            GRANT SELECT ON p TO PUBLIC; ALTER TABLE p ENABLE ROW LEVEL SECURITY;
            CREATE POLICY first ON p USING (n < 10); SET ROLE regress_hive_reader;
            SET enable_seqscan = off;
            SELECT count(n) FROM p WHERE 1 / (1 - hive_to_int(hive_substr(dt, 2))) = 1; ROLLBACK""")
        self.assertEqual(answer, "10")
