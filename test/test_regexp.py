"""Properties of the regular expression, URL, XPath and sentence functions."""

import random
import re
import time
import unittest

from support import SqlError, evaluate, psql, quote

# Each takes a path that skips PCRE2, and means the same to Python.
SIMPLE_PATTERNS = [
    ",",
    r"\.",
    "[,;]",
    "[^a-c]",
    ",+",
    "[0-9]+",
    "[^,]+",
    "[a-c0-9;]",
    "ab",
    "中",
    ",中",
]


def subjects(seed, count):
    """Of every length around the sizes of a vector and of a block."""
    r = random.Random(seed)
    alphabets = ["abc,.;01", "a,中😀", "a" * 40 + ",1", ",", "ab1"]
    return ["".join(r.choices(r.choice(alphabets), k=r.randint(0, 270))) for _ in range(count)]


def mutations(seed, texts, alphabet, count):
    r = random.Random(seed)
    for _ in range(count):
        text = r.choice(texts)
        for _ in range(r.randint(1, 4)):
            at = r.randint(0, len(text))
            text = text[:at] + r.choice(["", r.choice(alphabet)]) + text[at + r.randint(0, 2) :]
        yield text


def error_states(expression, texts):
    """The SQLSTATE of the expression over each text x; 00000 for success."""
    script = f"""
        CREATE FUNCTION pg_temp.state(x text) RETURNS text LANGUAGE plpgsql AS $body$
        BEGIN PERFORM {expression}; RETURN '00000'; EXCEPTION WHEN OTHERS THEN RETURN SQLSTATE; END
        $body$;
        SELECT DISTINCT pg_temp.state(x) FROM unnest(ARRAY[{", ".join(map(quote, texts))}]) x"""
    return set(psql(script).split())


class FastPaths(unittest.TestCase):
    rows = [(s, p) for s in subjects(1, 200) for p in SIMPLE_PATTERNS]

    def check(self, expression, expected):
        for pattern in ("p", "'(?:' || p || ')'"):
            answers = evaluate(expression.format(pattern), "s text, p text", self.rows)
            for (s, p), answer in zip(self.rows, answers, strict=True):
                self.assertEqual(answer, expected(s, p), (s, p, pattern))

    def test_split(self):
        self.check("hive_split(s, {})", lambda s, p: re.split(p, s))

    def test_replace(self):
        self.check("hive_regexp_replace(s, {}, '<$0>')", lambda s, p: re.sub(p, r"<\g<0>>", s))

    def test_split_string_changes_the_case_of_each_piece(self):
        rows = [(s.replace("b", "B") + "x",) for s in subjects(8, 300)]
        call = "(SELECT json_agg(ARRAY[upper, lower]) FROM split_string(s, ','))"
        want = [[[piece.upper(), piece.lower()] for piece in s.split(",")] for (s,) in rows]
        self.assertEqual(evaluate(call, "s text", rows), want)

    def test_lookbehind_tries_every_length(self):
        r = random.Random(9)

        def case():
            counts = ["", "", "", "{2}", "?", "{0,3}", "{1,4}?"]
            units = r.choices(["a", "b", "中", ".", "[^a]"], k=r.randint(1, 4))
            body = "".join(unit + r.choice(counts) for unit in units)
            text = "".join(r.choices(r.choice(["ab", "ab中"]), k=r.randrange(14)))
            return text, r.choice("=!"), body, r.choice(["a", "[b中]", "."])

        def marked(text, sign, body, after):
            def holds(end):
                return any(re.fullmatch(body, text[start:end]) for start in range(end + 1))

            return re.sub(after, lambda m: "#" if holds(m.start()) == (sign == "=") else m[0], text)

        rows = [case() for _ in range(3000)]
        call = "hive_regexp_replace(s, '(?<' || sign || body || ')' || after, '#')"
        answers = evaluate(call, "s text, sign text, body text, after text", rows)
        for row, answer in zip(rows, answers, strict=True):
            self.assertEqual(answer, marked(*row), row)

    def test_split_pads_as_the_server_does(self):
        same = "ROW(hive_split(s, ','))::record *= ROW(regexp_split_to_array(s, ','))::record"
        self.assertTrue(all(evaluate(same, "s text", [(s,) for s in subjects(2, 500)])))


class Variants(unittest.TestCase):
    def test_patterns_that_are_used_once_match_alike(self):
        """The comment makes each row's pattern a new one."""
        patterns = [
            r"(a)|(b)(c)?",
            r"\b(\w)\w+",
            r"(?<=a+,?)(b)",
            r"((a|b|,)*)*1",
            r"(.)(?:c?){2}",
            r"(中)?(?>a*)b",
        ]
        rows = [(s[:12], p, n) for n, s in enumerate(subjects(4, 300)) for p in patterns]
        answers = [
            evaluate(f"hive_regexp_replace(s, {p}, '<$0|$1>')", "s text, p text, n int", rows)
            for p in ("p", "p || '(?x)#' || n")
        ]
        self.assertEqual(answers[0], answers[1])

    def test_long_and_non_ascii_subjects_match_alike(self):
        """The text after the tilde chooses the compiled variant, and must not matter."""
        patterns = [r"\b\w+\b", r"(a|ab)(c|bc)*?,", r"(?<=a{1,3}|^,)b", r"(?i)(A)\1+", r"(?>a*)b++"]
        rows = [(s, p) for s in subjects(3, 100) if s.isascii() for p in patterns]
        call = "hive_regexp_replace(s || '~' || {}, p, '<$0>')"
        answers = [
            evaluate(f"split_part({call.format(tail)}, '~', 1)", "s text, p text", rows)
            for tail in ("''", "'中'", "repeat('~', 2000)", "repeat('—', 2000)")
        ]
        for other in answers[1:]:
            self.assertEqual(other, answers[0])


class DamagedInput(unittest.TestCase):
    def test_patterns(self):
        patterns = [r"(?x)(?<n>[a-z&&[^\Q]\E]]{1,2})+\k<n>#", r"(?<=\p{L}?|(\x{41}))\u4e2d\0101\cA"]
        damaged = mutations(4, patterns, "\\()[]{}?*+|^$&-<=!QE19中", 3000)
        self.assertEqual(error_states("hive_split('ab中', x)", damaged), {"00000", "2201B"})

    def test_documents(self):
        documents = [
            '<!DOCTYPE a [<!ENTITY e "<b>1</b>">]><a k="&#65;"><![CDATA[x]]>&e;<?t d?></a>'
        ]
        damaged = mutations(5, documents, '<>&;"/%中', 2000)
        self.assertEqual(error_states("hive_xpath(x, '//node()')", damaged), {"00000", "2200M"})

    def test_paths(self):
        paths = ["sum(//b[@k > 1 or position() = last()]/..) div 2", "(a | */text())[1] != 'x'"]
        damaged = mutations(6, paths, "/[]()@*-.:'中 ", 2000)
        states = error_states("hive_xpath_int('<a><b k=\"2\">1</b></a>', x)", damaged)
        self.assertEqual(states - {"42804"}, {"00000", "22023"})

    def test_urls(self):
        urls = ["http://u@[::1.2.3.4%e]:80/p?q=1#r", "jar:file:/a!/b?c#d"]
        damaged = mutations(7, urls, ":/?#@[]中", 2000)
        self.assertEqual(error_states("hive_parse_url(x, 'HOST')", damaged), {"00000"})


class Cancelling(unittest.TestCase):
    def test_endless_work_obeys_the_timeout(self):
        for call in (
            "hive_rlike(repeat('a', 60) || '!b', '(a+)+b$')",
            "hive_rlike(repeat('a', 60), repeat('(?:a|a)', 59) || '[bc]')",
            "hive_rlike(repeat('a', 60), repeat('a?', 60) || 'a{59}[bc]')",
            "hive_rlike(repeat('a', 1000000), '(?:\\w|-)*\\d')",
            "hive_rlike(repeat('a', 10000000), '[ab]{60000}[cd]')",
            "hive_rlike(repeat('é', 1000000), '.*.*(?<=x.{0,999999})')",
            "hive_xpath('<r>' || repeat('<a/>', 10000) || '</r>', '//a[//a[//a[//b]]]')",
            "hive_sentences(repeat('. (', 1000000))",
        ):
            with self.subTest(call):
                start = time.monotonic()
                with self.assertRaisesRegex(SqlError, "statement timeout"):
                    psql(f"SET statement_timeout = '100ms'; SELECT {call}")
                self.assertLess(time.monotonic() - start, 10)
