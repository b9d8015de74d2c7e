"""The speed sweep leaves no function out."""

import re
import sys
import unittest

from support import ROOT, psql

sys.path.append(str(ROOT / "bench"))

import calls  # noqa: E402


class Sweep(unittest.TestCase):
    def test_every_function_is_timed_or_has_a_reason(self):
        timed, untimed = calls.read()
        called = set(re.findall(r"(\w+)\(", " ".join(call.ours for call in timed)))
        described = psql("""SELECT proname FROM pg_proc
                            WHERE obj_description(oid, 'pg_proc') LIKE '%Example:%'""")

        def short(names):
            return {name.removeprefix("hive_") for name in names}

        self.assertEqual(short(described.split()) - short(called), untimed)
