"""The vector loops of the string functions against Python, at every length and alignment."""

import random
import re
import unittest

from support import evaluate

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

    def test_search(self):
        rows = [
            (text * r.choice([1, 1, 20]), "".join(r.choices(alphabet, k=r.randint(1, 9))))
            for r, alphabet, text in samples(3)
        ]
        self.check("hive_instr(s, t)", "s text, t text", rows, lambda s, t: s.find(t) + 1)
        self.check(
            "hive_replace(s, t, 'é')", "s text, t text", rows, lambda s, t: s.replace(t, "é")
        )

    def test_translate(self):
        def translate(text, sources, targets):
            return "".join(targets[sources.find(c) :][:1] if c in sources else c for c in text)

        rows = [
            (text, *("".join(r.choices(alphabet, k=r.randrange(5))) for _ in range(2)))
            for r, alphabet, text in samples(4)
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
