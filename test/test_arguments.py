"""No argument crashes a function, and none gets another answer for the way that it is stored."""

import re
import unittest

import arguments
from sessions import Session
from support import psql

ROLE = "regress_hive_caller"
DOCUMENT = """('{"a":"' || repeat('x', 300) || '"}')"""
STRINGS = "array_fill('a b'::text, '{40}')"
LONG_VALUES = {
    **{name: f"{DOCUMENT}::{name}" for name in ("text", "bytea", "hive_value", "json", "jsonb")},
    **{name: f"{STRINGS}::{name}" for name in ("text[]", "bytea[]")},
    **{
        f"{n}[]": f"array_fill(1::{n}, '{{40}}')" for n in ("bigint", "numeric", "double precision")
    },
    "numeric": "('1.' || repeat('3', 300))::numeric",
    "hive_value[]": f"ARRAY[{DOCUMENT}::hive_value]",
}


def long_columns(declared):
    names = [re.sub("hive_(string|text)", "text", name) for name in arguments.types_for(declared)]
    return [f'"{name}"' for name in names if name in LONG_VALUES]


class Arguments(unittest.TestCase):
    def setUp(self):
        psql(f"CREATE ROLE {ROLE} LOGIN")
        self.addCleanup(psql, f"DROP OWNED BY {ROLE}; DROP ROLE {ROLE}")
        self.session = Session(PGUSER=ROLE, PGOPTIONS="-c client_min_messages=error")
        self.addCleanup(self.session.close)
        for table, storage in [
            ("plain", "PLAIN"),
            ("external", "EXTERNAL"),
            ("packed", "EXTENDED"),
        ]:
            self.assertEqual(
                self.session.run(arguments.create_table(table, storage, LONG_VALUES)), ""
            )
        self.session.run("\\set VERBOSITY sqlstate\nSET default_transaction_read_only = on")

    def answer(self, statement):
        answer = self.session.run(statement)
        self.assertRegex(answer, r"\A(-?\d*|NULL|ERROR:  [^X]\w{4})\Z", statement)
        return answer

    def test_null_empty_extreme_and_multidimensional_arguments(self):
        answered = 0
        for function in arguments.functions():
            with self.subTest(function.name):
                for values in function.variations(arguments.samples):
                    for statement in function.statements(values):
                        answered += "ERROR" not in self.answer(statement)
        self.assertGreater(answered, 10000)

    def test_toasted_arguments_give_the_same_answer(self):
        sizes = 'SELECT max(pg_column_size("text")) FROM packed'
        self.assertLess(int(self.session.run(sizes)), 100)
        for function in arguments.functions():
            if function.name in ("hive_rand", "hive_uuid"):
                continue
            with self.subTest(function.name):
                for values in function.variations(long_columns)[1:]:
                    ways = [function.statements(values, t) for t in ("plain", "external", "packed")]
                    for statements in zip(*ways, strict=True):
                        answers = {self.answer(statement) for statement in statements}
                        self.assertEqual(len(answers), 1, statements[0])
