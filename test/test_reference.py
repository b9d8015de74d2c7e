"""The function reference is complete, current and true."""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import ROOT, SqlError, has_java, psql

PAGES = ROOT / "docs" / "functions"
BARE_NAMES = {"explode", "get_json_object", "json_tuple", "posexplode", "split_string", "transform"}
NEEDS_JAVA = re.compile("hive_(reflect|java_|create_function)")


def read_pages(folder):
    return {page.name: page.read_text() for page in folder.glob("*.md")}


def extension_functions():
    return json.loads(
        psql("""SELECT json_agg(json_build_object('name', proname, 'parallel', proparallel,
                                                  'comment', obj_description(p.oid, 'pg_proc')))
                FROM pg_proc p JOIN pg_depend ON objid = p.oid AND deptype = 'e'
                JOIN pg_extension e ON e.oid = refobjid AND extname = 'pg_hive'""")
    )


class Reference(unittest.TestCase):
    def test_pages_are_current(self):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([ROOT / "scripts" / "write-reference", folder], check=True)
            self.assertTrue(
                read_pages(Path(folder)) == read_pages(PAGES), "run scripts/write-reference"
            )

    def test_every_hive_name_is_built_and_described(self):
        names = set((ROOT / "test" / "hive_function_names.txt").read_text().split())
        self.assertEqual(len(names), 226)
        text = "".join(read_pages(PAGES).values())
        described = set(re.findall(r"(?m)^## (\w+)$", text))
        built = {function["name"] for function in extension_functions()}
        self.assertLessEqual(described, built)

        native = set(re.findall(r"`(\w+)`", re.search(r"(?s)Use Postgres's own.*?\n\n", text)[0]))
        in_postgres = set(psql("SELECT proname FROM pg_proc").split()) | {"grouping"}
        missing = {name for name in names if f"hive_{name}" not in described}
        self.assertEqual(missing - (native & in_postgres), {"matchpath"})
        self.assertIn("`matchpath` is not supported", text)
        with self.assertRaisesRegex(SqlError, "matchpath.* not supported"):
            psql("SELECT hive_matchpath(1)")

    def test_only_six_names_lack_the_prefix(self):
        names = {function["name"] for function in extension_functions()}
        self.assertEqual({name for name in names if not name.startswith("hive_")}, BARE_NAMES)

    def test_examples_give_their_results(self):
        comments = "\n".join({function["comment"] or "" for function in extension_functions()})
        examples = re.findall(r"(?m)^Example: (.*) => (.*)$", comments)
        examples = [pair for pair in examples if has_java() or not NEEDS_JAVA.search(pair[0])]
        script = "\\pset null NULL\n\\pset fieldsep ', '\n\\pset recordsep '; '\n"
        for call, _ in examples:
            query = call if call.startswith("SELECT") else f"SELECT ({call})::text"
            script += f"{query};\n\\echo @@\n"
        answers = psql(script).split("@@")[:-1]
        self.assertGreater(len(examples), 200)
        for (call, want), got in zip(examples, answers, strict=True):
            with self.subTest(call):
                self.assertEqual(got.strip("\n") or "''", want)
