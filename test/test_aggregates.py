"""An aggregate's answer does not depend on the plan: parallel, hashed or sliding."""

import bisect
import json
import math
import random
import unittest

from support import psql

SAMPLE = """
SELECT setseed(0.25);
CREATE TABLE aggregate_sample AS
SELECT n, n % 7 AS g, CASE WHEN random() < 0.7 THEN (random() * 300)::int END AS i,
       CASE WHEN random() < 0.9 THEN random() * 100 END AS d,
       (CASE WHEN random() < 0.7 THEN random() * 1000 - 300 END)::numeric(36, 3) AS m,
       CASE WHEN random() < 0.3 THEN repeat('é', (random() * 70)::int) END AS s
FROM generate_series(1, 30000) n;
ANALYZE aggregate_sample;
"""
SERIAL = "SET max_parallel_workers_per_gather = 0;"
PARALLEL = """SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0;
              SET min_parallel_table_scan_size = 0; SET parallel_leader_participation = off;"""
FRAMES = [
    "BETWEEN 3 PRECEDING AND 1 FOLLOWING",
    "BETWEEN 4 PRECEDING AND 2 PRECEDING",
    "BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING",
    "UNBOUNDED PRECEDING",
    "BETWEEN 2 PRECEDING AND 2 FOLLOWING EXCLUDE CURRENT ROW",
]


def grouped(call):
    return f"""SELECT json_agg(v ORDER BY g)
               FROM (SELECT g, {call} AS v FROM aggregate_sample GROUP BY g) t"""


def java_doubles(seed):
    state = seed ^ 0x5DEECE66D
    while True:
        first = (state * 0x5DEECE66D + 11) % 2**48
        state = (first * 0x5DEECE66D + 11) % 2**48
        yield (first >> 22 << 27 | state >> 21) / 2**53


def histogram(values, limit):
    """By a scan of all the gaps, with a draw at each tie."""
    xs, ys, draws = [], [], java_doubles(31183)
    for value in values:
        at = bisect.bisect_left(xs, value)
        if xs[at : at + 1] != [value]:
            xs.insert(at, value)
            ys.insert(at, 0)
        ys[at] += 1
        if len(xs) > limit:
            smallest = math.inf
            for i in range(limit):
                gap = xs[i + 1] - xs[i]
                if gap < smallest:
                    smallest, ties, at = gap, 1, i
                elif gap == smallest and next(draws) <= 1 / (ties := ties + 1):
                    at = i
            y = ys[at] + ys[at + 1]
            xs[at : at + 2] = [xs[at] * (ys[at] / y) + xs[at + 1] / y * ys[at + 1]]
            ys[at : at + 2] = [y]
    return [{"x": x, "y": y} for x, y in zip(xs, ys, strict=True)]


class Aggregates(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        psql(SAMPLE)
        cls.addClassCleanup(psql, "DROP TABLE aggregate_sample")

    def both_plans(self, call):
        """Pairs of a group's serial and parallel results."""
        query = grouped(call)
        self.assertIn("Partial", psql(f"{PARALLEL} EXPLAIN {query}"))
        return zip(*(json.loads(psql(plan + query)) for plan in (SERIAL, PARALLEL)), strict=True)

    def test_parallel_exact(self):
        for call in [
            "ARRAY[hive_sum(i), hive_sum(i::bigint << 54), hive_avg(i), hive_sum(i::text)]::text",
            "ARRAY[hive_sum(m), hive_avg(m), hive_avg(m, 9, 1), hive_regr_avgx(i, m)]::text",
            "hive_max(s) || hive_min(ARRAY[i, n])::text",
            "hive_percentile(i, ARRAY[0, 0.333, 1]) || hive_percentile(n, 0.5)",
            "hive_percentile_approx(i, ARRAY[0.1, 0.9]) || hive_percentile_approx(d, 0.5)",
            "hive_histogram_numeric(i % 5, 10)",
            "hive_ngrams(ARRAY[(i % 5)::text, 'a'], 2, 10) FILTER (WHERE i IS NOT NULL)",
            "hive_context_ngrams(ARRAY['a', (n % 3)::text], ARRAY['a', NULL], 5)",
        ]:
            for serial, parallel in self.both_plans(call):
                self.assertEqual(serial, parallel, call)

    def test_parallel_but_for_rounding(self):
        names = """corr covar_pop covar_samp regr_slope regr_intercept regr_r2 regr_sxx regr_sxy
                   regr_syy regr_avgx regr_avgy""".split()
        calls = [f"hive_{name}(d + i, i)" for name in names]
        calls += [f"hive_{name}(d)" for name in ("sum", "avg", "variance", "stddev_samp")]
        for serial, parallel in self.both_plans(f"ARRAY[{', '.join(calls)}]"):
            for call, a, b in zip(calls, serial, parallel, strict=True):
                self.assertTrue(math.isclose(a, b, rel_tol=1e-10), (call, a, b))

    def test_parallel_but_for_order(self):
        for name in ("list", "set"):
            for value in ("i", "s", "m", "ARRAY[i % 9]", "hive_to_value(ARRAY[s])"):
                for pair in self.both_plans(f"hive_collect_{name}({value})"):
                    self.assertEqual(*(sorted(map(repr, values)) for values in pair), value)

    def test_parallel_histograms_stay_close(self):
        for serial, parallel in self.both_plans("hive_percentile_approx(d, 0.5, 200)"):
            self.assertAlmostEqual(serial, parallel, delta=1.5)

    def test_frames_agree_with_postgres(self):
        present = "array_agg(s) FILTER (WHERE s IS NOT NULL) OVER w"
        pairs = [
            ("hive_first_value(s, true)", f"({present})[1]"),
            ("hive_last_value(s, true)", f"({present})[count(s) OVER w]"),
            ("hive_first_value(i, false)", "first_value(i) OVER w"),
            ("hive_last_value(s, false)", "last_value(s) OVER w"),
            ("hive_collect_list(s)", f"coalesce({present}, '{{}}')"),
            ("hive_sum(i)", "sum(i) OVER w"),
            ("hive_sum(i::bigint)", "sum(i) OVER w"),
            ("hive_sum(m)", "sum(m) OVER w"),
            ("hive_sum(trim_scale(m))", "sum(m) OVER w"),
            ("hive_avg(i)", "avg(i::float8) OVER w"),
            ("hive_avg(m)", "round(avg(m) OVER w, 7)"),
        ]
        checks = ", ".join(f"{ours} OVER w IS NOT DISTINCT FROM {theirs}" for ours, theirs in pairs)
        for frame in FRAMES:
            outcomes = psql(f"""SELECT DISTINCT ARRAY[{checks}] FROM aggregate_sample WHERE n <= 700
                                WINDOW w AS (PARTITION BY g ORDER BY n ROWS {frame})""")
            self.assertEqual(outcomes, "{" + ",".join("t" * len(pairs)) + "}", frame)

    def test_frames_of_doubles_keep_their_last_digits(self):
        """A volatile argument has the executor add up each frame afresh."""
        names = ["sum", "avg", "var_pop", "var_samp", "stddev_pop", "stddev_samp"]
        checks = " AND ".join(
            f"""hive_{name}({x}) OVER w IS NOT DISTINCT FROM
                hive_{name}(CASE WHEN random() < 2 THEN {x} END) OVER w"""
            for name in names
            for x in ["d", "coalesce(left(s, 1), i::text)"]
        )
        for frame in [*FRAMES, "40 PRECEDING"]:
            outcomes = psql(f"""SELECT DISTINCT {checks} FROM aggregate_sample WHERE n <= 1400
                                WINDOW w AS (PARTITION BY g ORDER BY n ROWS {frame})""")
            self.assertEqual(outcomes, "t", frame)

    def test_histogram_breaks_ties_as_a_full_scan_does(self):
        r = random.Random(1)
        for limit in 2, 9, 30, 100, 400:
            for values in range(900), r.choices(range(1500), k=900), r.sample(range(900), 900):
                got = psql(f"""SELECT hive_histogram_numeric(x, {limit})
                               FROM unnest(ARRAY{list(values)}) x""")
                self.assertEqual(json.loads(got), histogram(values, limit), limit)

    def test_percentile_agrees_with_postgres(self):
        call = """abs(hive_percentile(i * n, 0.37)
                      - percentile_cont(0.37) WITHIN GROUP (ORDER BY i * n)) < 1e-6"""
        self.assertEqual(json.loads(psql(grouped(call))), [True] * 7)
