"""The compiler on generated queries, and on very long expressions."""

import subprocess
import unittest

from fuzz import queries
from fuzz.source import Source
from support import psql, quote

DATABASE = "generated_queries"


def hiveql(script):
    return subprocess.run(
        ["hiveql", "-S", "-f", "/dev/stdin"], input=script, capture_output=True, text=True
    )


class Expressions(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        setup = [f"CREATE DATABASE {DATABASE}", f"USE {DATABASE}", *queries.setup(Source(1))]
        done = hiveql(";\n".join(setup))
        cls.addClassCleanup(hiveql, f"DROP DATABASE {DATABASE} CASCADE")
        if done.returncode:
            raise RuntimeError(done.stderr)

    def test_postgres_runs_whatever_compiles(self):
        source = Source(2)
        texts = [f"SELECT {queries.expression(source)} FROM t1" for _ in range(1500)]
        texts += [queries.Queries(source).query()[0] for _ in range(500)]
        ran = psql(
            f"""CREATE FUNCTION pg_temp.runs(query text) RETURNS boolean LANGUAGE plpgsql AS $$
                BEGIN
                    BEGIN
                        query := hive_to_sql('USE {DATABASE};' || query);
                    EXCEPTION WHEN datatype_mismatch THEN
                        RETURN false;
                    END;
                    EXECUTE query;
                    RETURN true;
                END $$;
                SET jit = off;
                SELECT count(*) FROM unnest(ARRAY[{", ".join(map(quote, texts))}]) query
                WHERE pg_temp.runs(query)"""
        )
        self.assertGreater(int(ran), 0.95 * len(texts))

    def check(self, expression, want):
        done = hiveql(f"SELECT {expression} FROM {DATABASE}.t1 WHERE id = 7")
        self.assertEqual((done.stdout, done.stderr), (f"{want}\n", ""))

    def test_long_case(self):
        branches = " ".join(f"WHEN id + 9000 = {n} THEN 'n{n}'" for n in range(10_000))
        self.check(f"CASE {branches} END", "n9007")

    def test_long_in_list(self):
        self.check(f"id IN ({', '.join(map(str, range(100_000, 6, -1)))})", "true")

    def test_long_list_of_tuples(self):
        self.check(f"(id, 1) IN ({', '.join(f'({n}, 1)' for n in range(20_000))})", "true")

    def test_nested_forms_that_name_an_operand_twice(self):
        expression = "id"
        for _ in range(100):
            expression = f"if(string({expression}) <=> 7, 7, 0)"
        self.check(expression, "7")
