"""The source's folders depend on each other one way."""

import json
import re
import subprocess
import unittest

from support import ROOT

SOURCE = ROOT / "src"

# Peers, which the order of the layers alone would allow to include each other.
KEPT_APART = {
    "transform": ("functions",),
    "jvm": ("functions", "transform"),
    "hiveql": ("functions", "transform", "jvm"),
}


def own_includes(path):
    names = re.findall(r'(?m)^#include "(.*)"', path.read_text())
    return [name for name in names if (SOURCE / name).exists()]


class Layout(unittest.TestCase):
    def test_includes_run_one_way(self):
        layers = subprocess.check_output(
            ["make", "-s", "print-LAYERS"], cwd=ROOT, text=True
        ).split()
        for position, layer in enumerate(layers):
            barred = KEPT_APART.get(layer.split("/")[0], ())
            allowed = set(layers[: position + 1]) - set(barred)
            for path in (SOURCE / layer).glob("*.[chly]"):
                for name in own_includes(path):
                    with self.subTest(f"{layer}/{path.name}"):
                        self.assertIn(name.rpartition("/")[0], allowed)

    def test_every_file_gives_the_same_version(self):
        version = re.search("EXTVERSION = (.*)", (ROOT / "Makefile").read_text())[1]
        meta = json.loads((ROOT / "META.json").read_text())
        self.assertEqual({meta["version"], meta["provides"]["pg_hive"]["version"]}, {version})
        for name in ("pg_hive.control", "debian/changelog", "CHANGELOG.md"):
            self.assertEqual(re.search(r"\d+\.\d+\.\d+", (ROOT / name).read_text())[0], version)

    def test_version_tests_are_in_one_file(self):
        files = {p.name for p in SOURCE.rglob("*.[chly]") if "PG_VERSION_NUM" in p.read_text()}
        self.assertEqual(files, {"compat.h"})
