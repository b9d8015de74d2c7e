"""The JSON reader against Python's, on generated documents and on damaged ones."""

import json
import random
import unittest

from support import evaluate, psql


def generate(r, depth):
    kind = r.randrange(6 if depth else 4)
    if kind == 0:
        return r.choice([None, True, False])
    if kind == 1:
        return r.choice([r.randint(-(10**25), 10**25), r.randrange(100), r.randint(-999, 999) / 8])
    if kind < 4:
        return "".join(r.choices('abc  "\\\n\x01é中😀{[,:', k=r.choice([0, 3, 15, 16, 17, 40])))
    items = [generate(r, depth - 1) for _ in range(r.randrange(6))]
    return items if kind == 4 else {r.choice(["a", "b", "", 'q"', "中" * 9]): x for x in items}


def documents(seed, count):
    r = random.Random(seed)
    for _ in range(count):
        value = {"a": generate(r, 4)}
        layout = r.choice([{"separators": (",", ":")}, {"indent": "\t"}, {"indent": 9}])
        yield r, value, json.dumps(value, ensure_ascii=r.random() < 0.5, **layout)


def alike(r, count):
    """Documents of a few layouts, with scalars of every kind.  One in eight is damaged."""
    for _ in range(count):
        value = {
            "a": generate(r, 0),
            "items": [{"k": generate(r, 0)} for _ in range(r.randrange(3))],
            "b": {"a" * 40: 1, "c": generate(r, 0)} if r.random() < 0.8 else generate(r, 0),
        }
        text = json.dumps(value, indent=r.choice([None, 2]))
        at = r.randrange(len(text))
        damaged = text[:at] + r.choice(["", *'"{}[],:0-.e x']) + text[at + 1 :]
        yield damaged if r.random() < 0.125 else text


def is_well_formed(text):
    try:
        return isinstance(json.JSONDecoder(strict=False).raw_decode(text.lstrip())[0], dict | list)
    except ValueError:
        return False


class Json(unittest.TestCase):
    def test_documents_survive_printing(self):
        cases = [(value, text) for _, value, text in documents(1, 1000)]
        printed = evaluate("get_json_object(s, '$')", "s text", [(text,) for _, text in cases])
        for (value, text), got in zip(cases, printed, strict=True):
            self.assertEqual(
                got, json.dumps(value, ensure_ascii=False, separators=(",", ":")), text
            )

    def test_damage_is_noticed(self):
        texts = []
        for r, _, text in documents(2, 4000):
            text = text.replace("\\", "")  # Hive allows escapes that Python does not
            at = r.randrange(len(text))
            texts.append(
                text[:at] + r.choice(["", *'"{}[],:0-.eE+ x']) + text[at + r.randrange(2) :]
            )
        found = evaluate("get_json_object(s, '$') IS NOT NULL", "s text", [(t,) for t in texts])
        self.assertEqual(set(found), {True, False})
        for text, got in zip(texts, found, strict=True):
            self.assertEqual(got, is_well_formed(text), text)

    def test_known_layouts_change_no_answer(self):
        """With its own number of leading spaces, no document has the layout of another."""
        paths = "a b b.c items[1].k items.k items[*].k items[0] none a[0]".split()
        rows = [(text,) for text in alike(random.Random(3), 3000)]
        calls = [f"get_json_object(s, '$.{path}')" for path in paths]
        calls += [
            "(SELECT j::text FROM json_tuple(s, 'a', 'none') j(a text, b text))",
            "(SELECT a FROM json_tuple(s, hive_if(ordinality % 99 = 0, 'b', 'a')) j(a text))",
        ]
        for call in calls:
            unique = call.replace("(s, ", "(repeat(' ', ordinality::int) || s, ")
            self.assertEqual(evaluate(call, "s text", rows), evaluate(unique, "s text", rows), call)

    def test_paths_share_a_toasted_document(self):
        answer = psql("""
            CREATE TEMP TABLE t AS
            SELECT json_build_object('n', n, 'pad', CASE n % 3
                WHEN 0 THEN '' WHEN 1 THEN repeat('x', 9000)
                ELSE (SELECT string_agg(md5(k::text), '') FROM generate_series(1, 300) k)
                END)::text s
            FROM generate_series(1, 30) n;
            SELECT sum(get_json_object(a.s, '$.n')::int * get_json_object(b.s, '$.n')::int),
                   sum(length(get_json_object(b.s, '$.pad')))
            FROM t a, t b""")
        self.assertEqual(answer, f"{465 * 465}|{30 * 10 * (9000 + 9600)}")
