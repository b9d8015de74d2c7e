"""Hive's recorded answers: each file of calls as a test, and each job where hiveql is installed."""

import shutil
import unittest

from reference.calls import CASES
from reference.score import misses, score_calls, score_job
from support import has_java


class Conformance(unittest.TestCase):
    def check(self, verdicts):
        if missed := misses(verdicts):
            self.fail("\n".join([f"{len(missed)} missed", *missed[:40]]))


def add_test(name, score, path):
    def test(self):
        if name.startswith("job_reflect") and not has_java():
            self.skipTest("the server has no Java")
        self.check(score(path))

    setattr(Conformance, f"test_{name.replace('-', '_')}", test)


for path in CASES.glob("*.jsonl"):
    add_test(f"calls_{path.stem}", score_calls, path)
if shutil.which("hiveql"):
    for path in (CASES.parent / "jobs").iterdir():
        add_test(f"job_{path.name}", score_job, path)
