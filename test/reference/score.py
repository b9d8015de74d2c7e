"""Scores the installed pg_hive against recorded answers, without Java.

Each function yields (verdict, detail), where the verdict is "right", "wrong" or "refused".
"""

import os
import re
import subprocess
from itertools import zip_longest

from reference import compiled, postgres
from reference.calls import Call, dump, read_cases
from reference.compare import verdict
from support import psql

LONG_FRACTION = re.compile(r"-?\d+\.\d{10,}(?:E-?\d+)?")


def score_calls(path):
    """A call must be right from columns, where rows share a plan, from literals and in HiveQL."""
    cases = read_cases(path)
    answers = [case.get("ours", case) for case in cases]
    types = [
        case.get("type") or answer.get("type") for case, answer in zip(cases, answers, strict=True)
    ]
    calls = [Call.from_json(case) for case in cases]
    literal_calls = [with_literals(call) for call in calls]
    ways = [(compiled, calls, [case.get("type") for case in cases])]
    if path.stem not in compiled.FAMILIES:
        ways += [(postgres, calls, types), (postgres, literal_calls, types)]
    runs = [zip(run, way.outcomes(run, known), strict=True) for way, run, known in ways]
    for answer, *attempts in zip(answers, *runs, strict=True):
        judged = [(verdict(call, answer, outcome), call, outcome) for call, outcome in attempts]
        result, call, outcome = next((j for j in judged if j[0] != "right"), judged[0])
        want = dump(answer["want"]) if "want" in answer else "an error"
        yield result, f"{call}: want {want}, got {outcome}"


def with_literals(call):
    return call.with_args(
        [a if call.is_column_of_rows(a) else a._replace(constant=True) for a in call.args]
    )


def score_job(folder):
    """Runs job.hql in a database of its own."""
    database = f"job_{os.getpid()}"
    psql(f"CREATE DATABASE {database} TEMPLATE template0 ENCODING 'UTF8'")
    try:
        psql("CREATE EXTENSION pg_hive", PGDATABASE=database)
        done = subprocess.run(
            ["hiveql", "-S", "-f", "job.hql"],
            cwd=folder,
            capture_output=True,
            env={**os.environ, "PGDATABASE": database, "PGTZ": "UTC"},
            timeout=120,
        )
    finally:
        psql(f"DROP DATABASE {database} WITH (FORCE)")

    if done.returncode:
        yield "refused", f"{folder.name}: {done.stderr.decode(errors='replace').strip()}"
        return
    rows = zip_longest(
        rounded_lines((folder / "want.txt").read_bytes()), rounded_lines(done.stdout)
    )
    for n, (want, got) in enumerate(rows, 1):
        if want != got:
            yield "wrong", f"{folder.name}: row {n}: want {want!r}, got {got!r}"
            return
    yield "right", folder.name


def rounded_lines(output):
    """The order of a floating-point sum is the engine's choice: compare ten digits."""
    text = output.decode(errors="replace")
    return LONG_FRACTION.sub(lambda number: f"{float(number[0]):.9e}", text).split("\n")


def misses(verdicts):
    return [
        f"{result}: {detail}"[:400].replace("\n", "\\n")
        for result, detail in verdicts
        if result != "right"
    ]
