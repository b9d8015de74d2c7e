"""Huge arguments obey a cancel, and input past a limit is refused, under a cap on memory."""

import os
import select
import signal
import subprocess
import unittest
from pathlib import Path

import arguments
from sessions import Server, Session
from support import quote

MB = 1024 * 1024
SIZE = int(os.environ.get("PG_HIVE_HUGE_MB", 32)) * MB
MEMORY_CAP = 3072 * MB


def filled(piece):
    return f"repeat({quote(piece)}, {SIZE // len(piece.encode())})"


LIST = f"'[' || repeat('1,', {SIZE // 2}) || '1]'"
HUGE = {
    "text": [*map(filled, ["a", "9", " ", "É ß. ", "[(<a>", "%a,b:\\"]), LIST],
    "bytea": [f"{filled('a')}::bytea"],
    "hive_value": [
        f"({LIST})::hive_value",
        f"(SELECT json_object_agg(n, n) FROM generate_series(1, {SIZE // 20}) n)::hive_value",
    ],
    "json": [f"({LIST})::json"],
    "jsonb": [f"to_jsonb(array_fill(1, ARRAY[{SIZE // 12}]))"],
    "text[]": [f"ARRAY(SELECT hashint4(n)::text FROM generate_series(1, {SIZE // 16}) n)"],
    "double precision[]": [f"array_fill(0.5::float8, ARRAY[{SIZE // 8}])"],
    "numeric": ["repeat('9', 131000)::numeric"],
}
COLUMNS = {f"{name} {n}": value for name, values in HUGE.items() for n, value in enumerate(values)}


def huge_values(declared):
    if declared in ("integer", "bigint"):
        return [f"'{SIZE}'::{declared}"]
    names = [name.replace("hive_string", "text").replace("hive_text", "text")
             for name in arguments.types_for(declared)]  # fmt: skip
    return [f'"{column}"' for column in COLUMNS if column.rpartition(" ")[0] in names]


def nested(opening, middle, closing, depth=1000000):
    parts = (
        f"repeat({quote(opening)}, {depth})",
        quote(middle),
        f"repeat({quote(closing)}, {depth})",
    )
    return f"({' || '.join(parts)})"


def compiled(*parts):
    return f"hive_to_sql({' || '.join(parts)})"


DOUBLING_MACROS = "create temporary macro m0(x int) x + x;" + "".join(
    f"create temporary macro m{n + 1}(x int) m{n}(m{n}(x));" for n in range(9)
)
DOUBLING_CTES = "with c0 as (select 1 a)" + "".join(
    f", c{n + 1} as (select * from c{n} union all select * from c{n})" for n in range(40)
)
DOUBLING_VARIABLES = "set hivevar:v0=x;" + "".join(
    f"set hivevar:v{n + 1}=${{v{n}}}${{v{n}}}${{v{n}}}${{v{n}}};" for n in range(30)
)
PAST_A_LIMIT = [
    "hive_repeat('ab', 1000000000)",
    "hive_space(2000000000)",
    "hive_lpad('a', 2000000000, 'é')",
    "hive_printf('%2000000000s', 'a')",
    f"get_json_object({nested('[', '', ']')}, '$[0]')",
    f"{nested('[', '', ']')}::hive_value",
    f"hive_is('[]'::hive_value, {nested('array<', 'int', '>')})",
    f"hive_rlike('a', {nested('(', 'a', ')')})",
    f"hive_rlike('a', {nested('[', 'a', ']')})",
    f"hive_xpath_string({nested('<a>', '', '</a>')}, 'a')",
    f"hive_xpath_string('<a/>', {nested('(', 'a', ')')})",
    "hive_date_format('2020-01-31', repeat('y-', 1000000))",
    compiled("'select '", nested("(", "1", ")")),
    compiled("'select '", nested("- ", "1", "")),
    compiled("'select '", nested("", "1", "+1")),
    compiled("'select * from '", nested("(select * from ", "t", ") q", 100000)),
    compiled("'create table t(a '", nested("array<", "int", ">"), "')'"),
    compiled("'select '", "repeat(' ', 70000000)", "'1'"),
    compiled(quote(DOUBLING_VARIABLES)),
]
ENDLESS = [
    "hive_rlike(repeat('a', 5000) || '!', '^(a|aa|a?)+\\1$')",
    "hive_like(repeat('a', 10000000), '%' || repeat('a_', 100000) || 'b%')",
    "hive_xpath_int('<r>' || repeat('<a/>', 5000) || '</r>', 'count(//a[count(//a[//a[//b]])])')",
    compiled(quote(DOUBLING_MACROS + "select m9(relpages) from pg_catalog.pg_class")),
    compiled(quote(DOUBLING_CTES + " select * from c40")),
    compiled("'select 1 '", "repeat('union all select 1 ', 1000000)"),
    compiled("'select 0 in (1'", "repeat(', 1', 10000000)", "')'"),
    compiled("repeat('select 1;', 5000000)"),
]


class Limits(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.server = Server()
        cls.addClassCleanup(cls.server.remove)

    def setUp(self):
        self.session = Session(**self.server.address, PGOPTIONS="-c client_min_messages=error")
        self.addCleanup(self.session.close)
        self.session.run("\\set VERBOSITY sqlstate\nSET jit = off")
        # A sanitizer reserves terabytes.
        if "PG_HIVE_PRELOAD" not in os.environ:
            cap = ["prlimit", f"--pid={self.session.pid}", f"--as={MEMORY_CAP}"]
            subprocess.run(cap, check=True, **self.server.account)

    def timed(self, statement, budget):
        """Cancels after the budget.  Gives the answer and the seconds that the statement took.

        Time is the processor's, which a busy machine does not add to.
        """
        counter = Path(f"/proc/{self.session.pid}/schedstat")

        def clock():
            return int(counter.read_text().split()[0]) / 1e9

        start = clock()
        self.session.send(statement)
        while not select.select([self.session.client.stdout], [], [], 0.005)[0]:
            if clock() - start > budget:
                os.kill(self.session.pid, signal.SIGINT)
        answer = self.session.answer()
        self.assertRegex(answer, r"\A(-?\d*|NULL|ERROR:  [^X]\w{4})\Z", statement)
        self.assertNotIn("53200", answer, f"out of memory: {statement}")
        return answer, clock() - start

    def test_huge_arguments_obey_a_cancel(self):
        """Within a second for 32 MB, and in proportion for another PG_HIVE_HUGE_MB."""
        allowed = SIZE / (32 * MB)
        self.assertEqual(
            self.session.run(arguments.create_table("plain", "EXTERNAL", COLUMNS, 1)), ""
        )
        self.session.run("CREATE ROLE caller; GRANT SELECT ON plain TO caller; SET ROLE caller")
        self.session.run("SET default_transaction_read_only = on")
        for function in arguments.functions(**self.server.address):
            with self.subTest(function.name):
                for values in function.variations(huge_values)[1:]:
                    statement = next(function.statements(values))
                    _, seconds = self.timed(statement, allowed / 8)
                    self.assertLess(seconds - allowed / 8, allowed, statement)

    def test_endless_work_obeys_a_cancel(self):
        for call in ENDLESS:
            for budget in (0.1, 1):
                with self.subTest(call[:100]):
                    _, seconds = self.timed(f"SELECT hashtext(({call})::text)", budget)
                    self.assertLess(seconds - budget, 1)

    def test_input_past_a_limit_is_refused_quickly(self):
        for call in PAST_A_LIMIT:
            with self.subTest(call[:100]):
                answer, _ = self.timed(f"SELECT hashtext(({call})::text)", 3)
                self.assertRegex(answer, "ERROR:  (54|22023)")
