"""Each file of sql/ as a test, through make installcheck."""

import subprocess
import unittest

from support import ROOT


class Regress(unittest.TestCase):
    def check(self, name):
        command = ["make", "-s", "installcheck", f"REGRESS={name}"]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        if done.returncode:
            diffs = ROOT / "regression.diffs"
            self.fail(done.stdout + done.stderr + (diffs.read_text() if diffs.exists() else ""))


for path in (ROOT / "sql").glob("*.sql"):
    setattr(Regress, f"test_{path.stem}", lambda self, name=path.stem: self.check(name))
