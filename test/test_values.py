"""hive_value and Hive's type text, against plain models of them."""

import json
import random
import struct
import unittest
from decimal import Decimal

from support import SqlError, evaluate, psql, quote

CASES = 1500
CHARACTERS = 'ab N\\"\n\x01\x1f/,:[]{}é中😀'
PRIMITIVES = ["int", "string", "double", "decimal(5,2)", "varchar(3)", "date", "binary", "void"]


class Number(str):
    """A number's text, which must survive as it is."""


def random_string(r):
    return "".join(r.choices(CHARACTERS, k=r.choice([0, 1, 2, 3, 40])))


def random_number(r):
    whole = r.choice(["0", "1", "10", "9", "15", "9007199254740993"])
    fraction = r.choice(["", "", ".0", ".5", ".50", ".015"])
    return Number(r.choice(["", "-"]) + whole + fraction + r.choice(["", "", "e1", "E-1", "e+02"]))


def random_value(r, depth):
    """An object is a tuple of pairs, so that it can repeat a key."""
    kind = r.randrange(6 if depth else 4)
    count = r.choice([0, 1, 1, 2, 3, 20 if depth == 1 else 2])
    if kind == 4:
        return [random_value(r, depth - 1) for _ in range(count)]
    if kind == 5:
        return tuple((random_string(r), random_value(r, depth - 1)) for _ in range(count))
    if kind == 0:
        return r.choice([None, True, False])
    return random_string(r) if kind == 1 else random_number(r)


def written(value, stored=False):
    """As a user may write it, or as it is stored."""
    comma = "," if stored else " ,\n"
    if isinstance(value, list):
        return "[" + comma.join(written(item, stored) for item in value) + "]"
    if isinstance(value, tuple):
        pairs = dict(value).items() if stored else value
        return (
            "{" + comma.join(f"{written(k, stored)}:{written(v, stored)}" for k, v in pairs) + "}"
        )
    if isinstance(value, Number):
        return value
    text = json.dumps(value, ensure_ascii=not stored)
    return text.replace("\\u001f", "\\u001F") if stored else text


def order_key(value):
    if isinstance(value, list):
        return 4, [order_key(item) for item in value]
    if isinstance(value, tuple):
        pairs = dict(value).items()
        return 5, [(len(written(k, True).encode()), k.encode(), order_key(v)) for k, v in pairs]
    if isinstance(value, Number):
        return 2, Decimal(value)
    if isinstance(value, str):
        return 3, value.encode()
    return (0,) if value is None else (1, value)


def random_type(r, depth):
    kind = r.randrange(5) if depth else 0
    children = [random_type(r, depth - 1) for _ in range(r.randint(1, 3) * (kind > 0))]
    if kind == 1:
        return f"array<{children[0]}>"
    if kind == 2:
        return f"map<{r.choice(PRIMITIVES)},{children[0]}>"
    if kind == 3:
        names = ["a", "`b ``c`", "_1"]
        return "struct<" + ",".join(f"{n}:{c}" for n, c in zip(names, children, strict=False)) + ">"
    return f"uniontype<{','.join(children)}>" if kind else r.choice(PRIMITIVES)


def error_messages(expression, texts):
    """For each text, the error of the expression in "input", or None."""
    return json.loads(
        psql(f"""CREATE FUNCTION pg_temp.attempt(input text) RETURNS text LANGUAGE plpgsql AS $$
                 BEGIN PERFORM {expression}; RETURN NULL;
                 EXCEPTION WHEN others THEN RETURN SQLERRM; END $$;
                 SELECT json_agg(pg_temp.attempt(t))
                 FROM json_array_elements_text({quote(json.dumps(texts))}) t""")
    )


class Values(unittest.TestCase):
    def setUp(self):
        self.r = random.Random(1)

    def arrays(self, depth):
        return [[random_value(self.r, depth), random_value(self.r, 0)] for _ in range(CASES)]

    def test_input_is_normalised(self):
        values = self.arrays(3)
        got = evaluate("v::hive_value::text", "v text", [[written(v)] for v in values])
        self.assertEqual(got, [written(v, stored=True) for v in values])

    def test_the_casts_of_jsonb_agree_with_its_text(self):
        values = [[written(v)] for pair in self.arrays(3) for v in pair if v is not None]
        for start, end in [("hive_value", "jsonb"), ("jsonb", "hive_value")]:
            both = f"ARRAY[v::{start}::{end}::text, v::{start}::text::{end}::text]"
            for ours, theirs in evaluate(both, "v text", values):
                self.assertEqual(ours, theirs)

    def test_escapes_at_every_place_in_a_vector(self):
        alphabets = [CHARACTERS, "a" * 30 + '"\\\x1f', "\x01"]
        texts = [
            "".join(self.r.choices(self.r.choice(alphabets), k=size))
            for size in [*range(100), 1000, 70000] * 4
        ]
        got = evaluate("hive_to_value(s)::text", "s text", [[text] for text in texts])
        self.assertEqual(got, [written(text, stored=True) for text in texts])

    def test_reader_finds_each_member(self):
        r = self.r
        objects = [
            tuple((random_string(r), random_value(r, 2)) for _ in range(r.randint(1, 4)))
            for _ in range(CASES)
        ]
        # A key of backslashes and N is stored as another.
        rows = [(o, k) for o in objects for k in dict(o) if k.lstrip("\\") != "N"]
        got = evaluate(
            "(v::hive_value->k)::text || hive_size(v::hive_value)",
            "v text, k text",
            [[written(o), k] for o, k in rows],
        )
        want = [
            None if dict(o)[k] is None else written(dict(o)[k], True) + str(len(dict(o)))
            for o, k in rows
        ]
        self.assertEqual(got, want)

    def test_search_for_a_key_is_not_misled_by_its_text_elsewhere(self):
        r = self.r
        keys = ["a", "b", "", ",", ":", '"', ',"a":', "a,", "{", "long" * 20, *"cdefgh"]

        def value():
            return r.choice([*keys, Number("1"), [r.choice(keys)] * 2, members(2, Number("2"))])

        def members(count, fixed=None):
            return tuple((key, fixed or value()) for key in r.sample(keys, count))

        rows = [(members(r.randrange(12)), r.choice(keys)) for _ in range(2 * CASES)]
        got = evaluate(
            "(v::hive_value->k)::text", "v text, k text", [[written(o), k] for o, k in rows]
        )
        self.assertEqual(
            got, [written(dict(o)[k], True) if k in dict(o) else None for o, k in rows]
        )

    def test_keys_and_values_of_a_map_of_strings(self):
        r = self.r
        texts = ["", "a", "é中", "x" * 16, "y" * 17, "[,{"]
        maps = [
            {key: r.choice([*texts * 9, None, '"']) for key in r.sample(texts, r.randrange(6))}
            for _ in range(CASES)
        ]
        got = evaluate(
            "json_build_array(hive_map_keys(m::hive_value), hive_map_values(m::hive_value))",
            "m text",
            [[json.dumps(m)] for m in maps],
        )
        self.assertEqual(got, [[list(m), list(m.values())] for m in maps])

    def test_order_and_hash(self):
        values = sorted(self.arrays(0) + self.arrays(2), key=order_key)
        pairs = [*zip(values, values[1:], strict=False)]
        pairs += [self.r.sample(values, 2) for _ in range(CASES)]
        got = evaluate(
            """json_build_array(sign(hive_value_cmp(a::hive_value, b::hive_value)),
               hive_value_hash_extended(a::hive_value, 7) =
               hive_value_hash_extended(b::hive_value, 7))""",
            "a text, b text",
            [[written(a), written(b)] for a, b in pairs],
        )
        keys = [(order_key(a), order_key(b)) for a, b in pairs]
        self.assertEqual(got, [[(a > b) - (a < b), a == b] for a, b in keys])

    def test_primitives_come_back_as_keys_and_values(self):
        r = self.r
        infinities = ["infinity", "-infinity"]
        doubles = [repr(struct.unpack("d", r.randbytes(8))[0]) for _ in range(300)]
        days = [
            f"J{r.choice([r.randrange(10**8), r.randrange(1720000, 2500000)])}" for _ in range(300)
        ]
        samples = {
            "text": [random_string(r) for _ in range(300)] + ["\\N", "\\\\N", "NaN", "null"],
            "bytea": ["\\x" + r.randbytes(r.randrange(9)).hex() for _ in range(100)],
            "bigint": [str(n) for n in (0, 2**63 - 1, -(2**63))],
            "float8": [*doubles, "-0", "NaN", "5e-324", *infinities],
            "float4": [f"{r.uniform(-9, 9)}e{r.randint(-44, 37)}" for _ in range(300)] + ["NaN"],
            "numeric": ["0.001", "-12.5", "1" + "0" * 60, "0." + "3" * 60, "NaN", *infinities],
            "date": [*days, "5874897-12-31", *infinities],
            "timestamp": [f"{day} {r.randrange(24)}:07:59.{r.randrange(10**6)}" for day in days]
            + infinities,
            "interval": ["14 mons", "-1 days -00:00:00.000001", "00:00:00", "2147483647 days"],
        }
        for type_, texts in samples.items():
            with self.subTest(type_):
                stored = f"hive_map(v::{type_}, v::{type_})::text::hive_value"
                got = evaluate(
                    f"""ARRAY[v::{type_}, (hive_map_keys({stored}, NULL::{type_}[]))[1],
                              hive_index({stored}, v::{type_}, NULL::{type_})]::text[]""",
                    "v text",
                    [[text] for text in texts],
                )
                self.assertEqual(got, [[row[0]] * 3 for row in got])

    def test_sort_array_of_strings(self):
        r = self.r
        arrays = [
            ["prefix: " * r.randrange(2) + random_string(r) for _ in range(r.randrange(30))]
            for _ in range(300)
        ]
        got = evaluate("hive_sort_array(a)", "a text[]", [[a] for a in arrays])
        self.assertEqual(got, [sorted(a, key=str.encode) for a in arrays])

    def test_sort_array_of_doubles_is_stable(self):
        special = ["0", "-0", "NaN", "Infinity", "-Infinity", "5e-324", "-5e-324"]
        arrays = [
            self.r.choices(special + [str(self.r.uniform(-9, 9)) for _ in range(9)], k=count)
            for count in range(100)
        ]
        same = """hive_sort_array(a)::text =
                  ARRAY(SELECT x FROM unnest(a) WITH ORDINALITY t(x, n) ORDER BY x, n)::text"""
        self.assertEqual(set(evaluate(same, "a float8[]", [[a] for a in arrays])), {True})

    def test_elements_are_those_of_postgres(self):
        checks = " AND ".join(
            f"""hive_index({a}, p) IS NOT DISTINCT FROM {a}[p + 1]
                AND hive_size({a}) = cardinality({a})"""
            for a in "abcde"
        )
        outcomes = psql(f"""
            CREATE TEMP TABLE t AS
            SELECT a, a::int2[] b, a::float8[] c, a::text[] d, a::bool[] e
            FROM unnest('{{0,1,9,40,9000}}'::int[]) size, unnest('{{-1,3}}'::int[]) gap,
                 LATERAL (SELECT ARRAY(SELECT nullif(n % 77, gap) FROM generate_series(1, size) n)
                          AS a) arrays;
            SELECT DISTINCT {checks} FROM t, unnest('{{-1,0,2,8,9,39,700,8999,9000}}'::int[]) p""")
        self.assertEqual(outcomes, "t")

    def test_type_text_is_printed_as_it_is_read(self):
        types = [t for t in (random_type(self.r, 2) for _ in range(CASES)) if len(t) < 55]
        got = error_messages(
            "hive_cast(true, input)", [t.upper().replace(",", " , ") for t in types]
        )
        self.assertEqual(got, [f"type boolean does not hold Hive's {t}" for t in types])

    def test_damaged_text_is_refused_or_read(self):
        r = self.r

        def damaged(text):
            place = r.randrange(len(text))
            return (
                text[:place]
                + r.choice(["", *'<>(),:`"\\[]{}0e'])
                + text[place + r.choice([1, 99]) :]
            )

        types = [damaged(random_type(r, 3)) for _ in range(CASES)]
        for message in filter(None, error_messages("hive_is(1, input)", types)):
            self.assertRegex(message, "^invalid Hive type")
        values = [damaged(written(v)) for v in self.arrays(2)]
        again = "1 / (input::hive_value::text::hive_value = input::hive_value)::int"
        for message in filter(None, error_messages(again, values)):
            self.assertRegex(message, "^invalid input syntax")

    def test_latin1_database(self):
        psql("CREATE DATABASE values_latin1 TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'")
        self.addCleanup(psql, "DROP DATABASE values_latin1")
        got = psql(
            """CREATE EXTENSION pg_hive;
               SELECT hive_map('é', 'ü'), '{"\\u00e9":"ü"}'::hive_value->>'é', hive_hash('é')""",
            PGDATABASE="values_latin1",
        )
        self.assertEqual(got, '{"é":"ü"}|ü|' + psql("SELECT hive_hash('é')"))
        with self.assertRaisesRegex(SqlError, "no equivalent"):
            psql("""SELECT hive_size('["\\u4e2d"]'::hive_value)""", PGDATABASE="values_latin1")

    def test_binary_copy(self):
        got = psql("""CREATE TEMP TABLE t AS SELECT hive_map('é', ARRAY[1.5]) v;
                      SELECT current_setting('data_directory') || '/values.copy' AS file \\gset
                      COPY t TO :'file' (FORMAT binary);
                      COPY t FROM :'file' (FORMAT binary);
                      SELECT v, count(*) FROM t GROUP BY v""")
        self.assertEqual(got, '{"é":[1.5]}|2')
