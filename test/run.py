"""Runs the tests of this folder on the server that PG* names; scripts/test provides one.

With --slow first, it runs those of slow_*.py instead.
"""

import sys
import unittest
from pathlib import Path

slow = sys.argv[1:2] == ["--slow"]
loader = unittest.TestLoader()
loader.testNamePatterns = [f"*{pattern}*" for pattern in sys.argv[1 + slow :]] or None
suite = loader.discover(str(Path(__file__).parent), "slow_*.py" if slow else "test_*.py")
result = unittest.TextTestRunner(stream=sys.stdout, verbosity=2).run(suite)

# A test counts once, however many of its subtests fail.
failed = len({getattr(test, "test_case", test) for test, _ in result.failures + result.errors})
skipped = len(result.skipped)
summary = f"{max(result.testsRun - failed - skipped, 0)} passed, {failed} failed"
print(f"{summary}, {skipped} skipped" if skipped else summary)
sys.exit(failed > 0 or result.testsRun == 0)
