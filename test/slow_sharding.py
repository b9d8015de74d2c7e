"""The set-up of docs/sharding.md, on a coordinator and two shards."""

import re
import unittest

from sessions import Server
from support import ROOT, psql
from warehouse import hiveql

PAGE = (ROOT / "docs/sharding.md").read_text()
ON_SHARD, ON_COORDINATOR = re.findall(r"(?s)```sql\n(.*?)```", PAGE)[:2]
ROWS = """
INSERT INTO events
SELECT n % 50, format('{"kind":"%s","n":%s}', (ARRAY['view', 'click'])[n % 3 % 2 + 1], n),
       format('{"depth":%s}', n % 7)::hive_value
FROM generate_series(1, 6000) n;
CREATE TABLE local_events (LIKE events INCLUDING CONSTRAINTS);
INSERT INTO local_events TABLE events;
ANALYZE events"""


class Sharding(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        servers = [Server() for _ in range(3)]
        for server in servers:
            cls.addClassCleanup(server.remove)
        cls.address = servers[0].address
        setup = ON_COORDINATOR.replace("CREATE EXTENSION pg_hive;", "")
        for number, shard in enumerate(servers[1:]):
            psql(ON_SHARD.replace("CREATE EXTENSION pg_hive;", ""), **shard.address)
            setup = setup.replace(f"'shard{number}.example'", f"'{shard.folder}'")
        psql((setup + ROWS).replace("warehouse", "postgres"), **cls.address)

    def shipped(self, query, run):
        """What each shard is sent for a query, whose answer must be that of a local table."""
        rows = sorted(run(query, **self.address).splitlines())
        local = run(query.replace("events", "local_events"), **self.address)
        self.assertEqual(rows, sorted(local.splitlines()))
        self.assertTrue(rows)
        explain = "EXPLAIN VERBOSE " if run is psql else "explain extended "
        self.plan = run(explain + query, **self.address)
        remote = re.findall("Remote SQL: (.*)", self.plan)
        self.assertEqual(len(remote), 2, self.plan)
        return remote[0]

    def test_filters_run_on_the_shards(self):
        for run, condition, function in [
            (psql, "get_json_object(line, '$.kind') = 'click'", "get_json_object"),
            (psql, "hive_rlike(line, 'cl.ck')", "hive_rlike"),
            (psql, "hive_substr(line, 10, 4) = 'view'", "hive_substr"),
            (hiveql, "get_json_object(line, '$.kind') = 'click'", "get_json_object"),
            (hiveql, "line rlike 'cl.ck' and length(line) % 2 = 0", "hive_rlike"),
            (hiveql, "upper(split(line, ',')[0]) > '{\"KIND\":\"D'", "hive_upper"),
        ]:
            with self.subTest(condition):
                remote = self.shipped(f"select user_id from events where {condition}", run)
                self.assertRegex(remote, f"WHERE .*{function}")
                self.assertIn("Async Foreign Scan", self.plan)

    def test_aggregates_by_the_shard_key_run_on_the_shards(self):
        for run, aggregate, function in [
            (psql, "hive_percentile(hive_length(line), 0.5)", "hive_percentile"),
            (psql, "count(DISTINCT get_json_object(line, '$.kind'))", "count.DISTINCT"),
            (hiveql, "percentile(length(line), 0.5)", "hive_percentile"),
            (hiveql, "size(collect_set(get_json_object(line, '$.kind')))", "hive_collect_set"),
            (hiveql, "sum(cast(get_json_object(line, '$.n') as int))", "sum"),
        ]:
            with self.subTest(aggregate):
                query = f"select user_id, {aggregate} from events group by user_id"
                self.assertRegex(self.shipped(query, run), f"{function}.* GROUP BY")

    def test_what_stays_on_the_coordinator(self):
        for query in (
            "select length(line), count(*) from events group by length(line)",
            "select word from events lateral view explode(split(line, ',')) w as word",
            "select user_id from events where extra['depth'] = 6",
            "select transform(user_id) using 'cat' as (id) from events",
        ):
            with self.subTest(query):
                local = hiveql(query.replace("events", "local_events"), **self.address)
                self.assertCountEqual(hiveql(query, **self.address).split("\n"), local.split("\n"))
                plan = hiveql(f"explain extended {query}", **self.address)
                self.assertNotRegex(plan, "Remote SQL: .*(GROUP BY|explode|transform|depth)")

    def test_an_overwrite_reaches_the_shards(self):
        script = """insert overwrite table events select * from local_events where user_id < 9;
                    select count(*) from events;
                    insert overwrite table events select * from local_events"""
        self.assertEqual(hiveql(script, **self.address), "1080")
