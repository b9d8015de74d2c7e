"""Seeded properties of the HiveQL scanner and grammar, seen through hive_to_sql."""

import random
import re
import time
import unittest

from support import SqlError, evaluate, psql, quote

# Loosest first.
LEVELS = [["|"], ["&"], ["+", "-"], ["*", "%", "div"], ["^"]]

STATEMENTS = [
    "select distinct a , count ( * ) over ( partition by b order by a desc rows 1 preceding ) c"
    " from parsed t where a not in ( 1 , 2 ) and b like 'x%' order by a limit 1 , 2",
    "with q as ( select a from parsed ) select a from q union all select 1 sort by a",
    "from parsed lateral view outer explode ( array ( a , 2 ) ) v as x select x , b cluster by x",
    "select case when a is null then cast ( b as decimal ( 5 , 2 ) ) else - 1.5 end from parsed",
    "select a from parsed x left semi join parsed y on x . b <=> y . b group by x . a with rollup",
    "select date '2024-02-29' + interval '1' day , map ( 1 , 2 ) [ 1 ] , ( 1 , 2 ) . col1",
    "create table made ( a array < struct < x : int > > comment 'c' ) partitioned by ( d string )"
    " row format delimited fields terminated by '\\t' stored as textfile",
    "insert overwrite table parsed select transform ( a ) using 'cat' as ( a int , b string )"
    " from parsed",
    "alter table parsed add columns ( c map < string , int > )",
]


def setUpModule():
    psql(
        """CREATE TABLE parsed (a int, b text);
           CREATE FUNCTION try_hiveql(script text) RETURNS text LANGUAGE plpgsql AS $$
           DECLARE
               place text;
           BEGIN
               RETURN hive_to_sql(script);
           EXCEPTION WHEN others THEN
               GET STACKED DIAGNOSTICS place = PG_EXCEPTION_CONTEXT;
               RETURN format('ERROR %s %s %s', SQLSTATE, SQLERRM, place);
           END $$"""
    )


def tearDownModule():
    psql("DROP TABLE parsed; DROP FUNCTION try_hiveql")


def translate(scripts):
    return evaluate("try_hiveql(script)", "script text", [[script] for script in scripts])


def arithmetic(r, depth):
    """An expression's level, its text with only the parentheses it needs, and with all of them."""
    if depth == 0 or r.random() < 0.2:
        leaf = r.choice(["a", "- a", "~ a", "7"])
        return len(LEVELS), leaf, f"({leaf})"
    level = r.randrange(len(LEVELS))
    operator = r.choice(LEVELS[level])
    left_level, left, full_left = arithmetic(r, depth - 1)
    right_level, right, full_right = arithmetic(r, depth - 1)
    left = f"({left})" if left_level < level else left
    right = f"({right})" if right_level <= level else right
    return level, f"{left} {operator} {right}", f"({full_left} {operator} {full_right})"


def spell(r, character):
    """One of the ways to write the character inside single quotes."""
    units = character.encode("utf-16-be").hex()
    ways = ["".join(f"\\u{units[i : i + 4]}" for i in range(0, len(units), 4))]
    if character < "\x80":
        ways.append(f"\\{ord(character):03o}")
    if character not in "'\\":
        ways.append(character)
    if character not in "bnrtuZ%_01":
        ways.append("\\" + character)
    return r.choice(ways)


class Parser(unittest.TestCase):
    def assert_same(self, pairs):
        results = translate(script for pair in pairs for script in pair)
        for pair, first, second in zip(pairs, results[::2], results[1::2], strict=True):
            self.assertFalse(first.startswith("ERROR"), first)
            self.assertEqual(first, second, pair)

    def assert_same_expressions(self, pairs):
        self.assert_same([[f"select {text} from parsed" for text in pair] for pair in pairs])

    def test_arithmetic_precedence(self):
        r = random.Random(1)
        self.assert_same_expressions([arithmetic(r, 4)[1:] for _ in range(300)])

    def test_other_precedence_and_shorthands(self):
        self.assert_same_expressions(
            [
                ("not a = 1 or a = 2 and a = 3", "(not (a = 1)) or ((a = 2) and (a = 3))"),
                ("a < 1 = a > 2", "(a < 1) = (a > 2)"),
                ("true = a is null", "true = (a is null)"),
                ("- a is null", "(- a) is null"),
                ("a between 1 and 2 and true", "(a between 1 and 2) and true"),
                ("b || a + 1 || b", "concat(b, (a + 1), b)"),
                ("a is distinct from 1", "! (a <=> 1)"),
                ("a == 1 and b regexp 'x'", "a = 1 and b rlike 'x'"),
                ("current_date + 1 days", "current_date() + interval (1) day"),
                ("current_date + (1) day", "current_date + interval 1 day"),
                ("count(1) days", "count(1) as days"),
                ("extract(week from b)", "weekofyear(b)"),
                ("a limit, a sort, a 7d_cnt", "a as `LIMIT`, a as `sort`, a as `7d_cnt`"),
                ("'it''s' \"x\"", "'itsx'"),
                ("_UTF-8 0xC3A9", "'é'"),
                ("1.50, 007, 2147483648", "1.5BD, 7, 2147483648L"),
            ]
        )

    def test_layout_changes_nothing(self):
        r = random.Random(2)
        gaps = [" ", "\n", "\r\n", "\t", " -- it's; so\n", "/* ; /* ' */ */", " /*+ hint */ "]

        def scramble(statement):
            words = re.findall(r"'[^']*'|\S+", statement)
            words = [
                word.upper() if word[0] != "'" and r.random() < 0.5 else word for word in words
            ]
            return "".join(word + r.choice(gaps) for word in words)

        self.assert_same([(text, scramble(text)) for text in STATEMENTS for _ in range(20)])

    def test_every_spelling_of_a_string(self):
        r = random.Random(3)
        alphabet = "abnu01 '\"\\;-/*%_`\t\n\x01é中😀"
        strings = ["".join(r.choices(alphabet, k=r.randrange(8))) for _ in range(500)]
        literals = ["'" + "".join(spell(r, c) for c in string) + "'" for string in strings]
        (query,) = translate([f"select array({', '.join(literals)}) as strings"])
        self.assertEqual(evaluate(f"({query})", "n int", [[1]]), [strings])

    def test_damaged_statements_fail_cleanly(self):
        r = random.Random(4)
        words = " ".join(STATEMENTS).split() + list("'\"`\\;é{$\x01") + ["/*", "--", "${x}", "1e"]
        scripts = []
        for _ in range(4000):
            script = r.choice(STATEMENTS).split()
            for _ in range(r.randint(1, 3)):
                at = r.randrange(len(script))
                script[at : at + r.randint(0, 2)] = r.choices(words, k=r.randint(0, 2))
            scripts.append(" ".join(script))

        errors = [
            (script, result)
            for script, result in zip(scripts, translate(scripts), strict=True)
            if result.startswith("ERROR")
        ]
        self.assertGreater(len(errors), 3000)
        for script, error in errors:
            self.assertRegex(error, r"(?s)^ERROR [^X].*HiveQL line 1, column \d+", script)

    def test_long_lists_are_not_nesting(self):
        for script in [
            f"select a in ({', '.join(map(str, range(100_000)))}) from parsed",
            f"select case a {' '.join(f'when {n} then a' for n in range(10_000))} end from parsed",
            f"select {' or '.join(f'a = {n}' for n in range(10_000))} from parsed",
            " union all ".join(f"select {n} as a" for n in range(10_000)[-500:]),
        ]:
            self.assertIn("9999", psql(f"SELECT hive_to_sql({quote(script)})"))

    def test_nesting_is_limited(self):
        deep = 100_000
        for error in translate(
            [
                "select " + "(" * deep,
                "select " + "not " * deep + "true",
                "select " + "case when true then " * deep,
                "select 1" + " + 1" * deep,
                "select a" + ".a" * deep,
                "select 1 from parsed" + " join parsed" * deep,
                "select 1" + " union select 1 union all select 1" * deep,
                "create table t (a " + "array<" * deep,
            ]
        ):
            self.assertIn("nested more than 2000 levels", error)

    def test_variables_cannot_grow_without_end(self):
        (error,) = translate(["set hivevar:a=x${a}; select '${a}'"])
        self.assertIn("more than 40 levels", error)

    def test_cancel(self):
        start = time.monotonic()
        with self.assertRaisesRegex(SqlError, "statement timeout"):
            psql("SET statement_timeout = 200; SELECT hive_to_sql(repeat('select 1;', 5000000))")
        self.assertLess(time.monotonic() - start, 10)
