"""The JSON reader against Python's, on generated documents and on damaged ones."""

import json
import random
import unittest

from support import evaluate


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
