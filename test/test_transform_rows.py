"""The delimited row format on random rows, and memory over many of them."""

import json
import os
import random
import re
import unittest
from pathlib import Path

from sessions import Session
from support import psql, quote

NESTED = "map<string,array<struct<s:string,n:int>>>"


def rows(preparation, call):
    return json.loads(
        psql(f"{preparation}; SELECT json_agg(r) FROM (SELECT * FROM {call}) r").split("\n", 1)[1]
    )


def random_text(generator, alphabet, longest):
    return "".join(generator.choices(alphabet, k=generator.randint(0, longest)))


class TransformRows(unittest.TestCase):
    def test_lines_and_fields_whatever_the_chunks(self):
        generator = random.Random(1)
        pieces = ["\n", "\r", "\r\n", "\t", "\t", "\\N", "a", "é中", "x" * 17]
        text = random_text(generator, pieces, 4000) + "end"
        want = []
        for line in re.split("\r\n|\r|\n", text):
            fields = [None if field == "\\N" else field for field in line.split("\t")]
            want.append(dict(zip("ab", [*fields, None], strict=False)))
        add = f"SELECT hive_add_file('rows', '\\x{text.encode().hex()}')"
        for command in "cat rows", "dd if=rows bs=1", "dd if=rows bs=7":
            with self.subTest(command):
                call = f"transform('SELECT 1', '{command}') AS t(a text, b text)"
                self.assertEqual(rows(add, call), want)

    def test_escaped_rows_come_back_unchanged(self):
        generator = random.Random(2)

        def text():
            return random_text(generator, "\t\n\r\\#,:nrt\2\3\4\5é", 6)

        def items():
            return [
                {"s": text(), "n": generator.randint(-9, 9)} for _ in range(generator.randint(0, 3))
            ]

        want = [
            {"a": text(), "m": {text(): items() for _ in range(generator.randint(0, 3))}}
            for _ in range(500)
        ]
        records = f"json_to_recordset({quote(json.dumps(want))}) AS r(a text, m json)"
        query = f"SELECT a, m::text::hive_value FROM {records}"
        side = f"""{{0}}_collection_delimiter => ',', {{0}}_map_key_delimiter => ':',
            {{0}}_escape => '#', {{0}}_types => ARRAY[NULL, '{NESTED}']"""
        for escape in "false", "true":
            with self.subTest(escape=escape):
                call = f"""transform({quote(query)}, 'cat', escape => {escape}, input_json => false,
                    {side.format("input")}, {side.format("output")}) AS t(a text, m hive_value)"""
                self.assertEqual(rows("SELECT 1", call), want)

    @unittest.skipIf("PG_HIVE_PRELOAD" in os.environ, "a sanitizer holds on to freed memory")
    def test_memory_does_not_grow_with_the_rows(self):
        session = Session()
        self.addCleanup(session.close)
        query = "SELECT repeat('x', 200), ARRAY[generate_series(1, 500000)], 1.5"
        columns = "a text, b int[], c numeric"
        call = f"transform({quote(query)}, 'cat', input_json => false) AS t({columns})"

        def peak_kb():
            status = Path(f"/proc/{session.pid}/status").read_text()
            return int(re.search(r"VmHWM:\s*(\d+)", status)[1])

        before = peak_kb()
        self.assertEqual(session.run(f"SELECT count(*) FROM {call}"), "500000")
        self.assertEqual(session.run(f"SELECT count(t) FROM {call}"), "500000")
        self.assertLess(peak_kb() - before, 36 * 1024)
