"""The vector loops of the string functions against Python, at every length and alignment."""

import random
import re
import unittest
import zlib

from support import evaluate, psql

ALPHABETS = ["abAZ@[`{ ", "aB é中", "aßÿİıж😀\U00010428", "中文，한가é", "ab"]


def samples(seed, count=1500):
    r = random.Random(seed)
    for _ in range(count):
        alphabet = r.choice(ALPHABETS)
        yield r, alphabet, "".join(r.choices(alphabet, k=r.randrange(70)))


def substr(text, position, length):
    start = len(text) + position if position < 0 else max(position - 1, 0)
    return text[start : start + length] if start >= 0 else ""


def like(text, pattern):
    regex = "".join({"%": ".*", "_": "."}.get(c, c) for c in pattern)
    is_simple = "_" not in pattern and "%" not in pattern[1:-1]
    return bool(re.fullmatch(regex, text, re.DOTALL if is_simple else 0))


class Strings(unittest.TestCase):
    def check(self, expression, columns, rows, model):
        for row, got in zip(rows, evaluate(expression, columns, rows), strict=True):
            self.assertEqual(got, model(*row), (expression, row))

    def test_whole_string_functions(self):
        rows = [(text,) for _, _, text in samples(1)]
        self.check("hive_length(s)", "s text", rows, len)
        self.check("hive_reverse(s)", "s text", rows, lambda s: s[::-1])
        self.check("hive_upper(s)", "s text", rows, str.upper)
        self.check("hive_lower(s)", "s text", rows, str.lower)

    def test_substr(self):
        rows = [(text, r.randint(-75, 75), r.randrange(75)) for r, _, text in samples(2)]
        self.check("hive_substr(s, p, n)", "s text, p int, n int", rows, substr)

    def test_hashes(self):
        def java_hash(text):
            signed = [byte - 256 * (byte > 127) for byte in reversed(text.encode())]
            return (sum(byte * 31**n for n, byte in enumerate(signed)) + 2**31) % 2**32 - 2**31

        rows = [(text,) for _, _, text in samples(6)]
        self.check("hive_hash(s)", "s text", rows, java_hash)
        self.check("hive_crc32(s)", "s text", rows, lambda s: zlib.crc32(s.encode()))

    def test_latin1_is_decoded(self):
        rows = [(text,) for _, _, text in samples(7)]
        call = "hive_decode(convert_to(s, 'UTF8'), 'ISO-8859-1')"
        self.check(call, "s text", rows, lambda s: s.encode().decode("latin1"))

    def test_toasted_values_read_as_plain_ones(self):
        """Joining '' has the server fetch a value."""
        r = random.Random(8)
        texts = []
        for _ in range(150):
            alphabet = r.choice(ALPHABETS)
            sizes = r.choices([1, 2, 5, 17, 300], k=r.choice([1, 3, 60]))
            pieces = ["".join(r.choices(alphabet, k=size)) for size in sizes]
            texts.append("".join(r.choices(pieces, k=9000))[: r.randrange(2000, 9000)])
        calls = [
            "hive_concat($, '')",
            "hive_ascii($)",
            "hive_rpad($, 33, '-')",
            "hive_to_varchar($, 700)",
            "hive_like($, left(s, 5) || '%')",
            "hive_like($, left(s, 5))",
            "hive_nullif($, s || '') IS NULL",
        ]
        checks = [f"({c.replace('$', 's')}) = ({c.replace('$', 'plain')})" for c in calls]
        checks += [
            "hive_substr(b, 3, 9) = substr(b, 3, 9)",
            "hive_size(a) = cardinality(a)",
            "hive_concat_ws(' ', a) = s",
        ]
        for storage in "main", "extended", "external":
            outcomes = psql(f"""
                CREATE TEMP TABLE t (s text, b bytea, a text[]);
                ALTER TABLE t ALTER s SET STORAGE {storage}, ALTER a SET STORAGE {storage};
                INSERT INTO t SELECT s, convert_to(s, 'UTF8'), string_to_array(s, ' ')
                FROM unnest(ARRAY{texts}) s;
                SELECT DISTINCT ARRAY[{", ".join(checks)}] FROM t, concat(s, '') plain""")
            self.assertEqual(outcomes, "{" + ",".join("t" * len(checks)) + "}", storage)

    def test_search(self):
        rows = [
            (text * r.choice([1, 1, 20]), "".join(r.choices(alphabet, k=r.randint(1, 9))))
            for r, alphabet, text in samples(3)
        ]
        self.check("hive_instr(s, t)", "s text, t text", rows, lambda s, t: s.find(t) + 1)
        self.check(
            "hive_replace(s, t, 'é')", "s text, t text", rows, lambda s, t: s.replace(t, "é")
        )

    def test_plain_query_key_is_found_as_its_pattern_is(self):
        r = random.Random(9)
        rows = [
            ["".join(r.choices("ab=&é", k=r.randrange(size))) for size in (40, 3)]
            for _ in range(1500)
        ]

        def model(query, key):
            found = re.search(f"(&|^){key}=([^&]*)", query)
            return found and found[2]

        self.check("hive_parse_url('http://h?' || q, 'QUERY', k)", "q text, k text", rows, model)

    def test_translate(self):
        def translate(text, sources, targets):
            return "".join(targets[sources.find(c) :][:1] if c in sources else c for c in text)

        rows = [
            (text, *("".join(r.choices(alphabet, k=r.randrange(5))) for _ in range(2)))
            for r, alphabet, text in samples(4)
        ]
        self.check("hive_translate(s, f, t)", "s text, f text, t text", rows, translate)

        r = random.Random(6)
        rows = [
            ["".join(r.choices("abcdé ./", k=r.randrange(70)))]
            + ["".join(r.choices("abcd./xyz", k=r.randrange(13))) for _ in range(2)]
            for _ in range(2000)
        ]
        self.check("hive_translate(s, f, t)", "s text, f text, t text", rows, translate)

    def test_like(self):
        r = random.Random(5)
        rows = [
            [
                "".join(r.choices("aaa中\n", k=r.randrange(7))),
                "".join(r.choices("aa中\n%%%_", k=r.randrange(6))),
            ]
            for _ in range(6000)
        ]
        self.check("hive_like(s, p)", "s text, p text", rows, like)
