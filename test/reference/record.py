"""Fill in Hive's answers: in a .jsonl file of calls, or as want.txt in a job's folder.

A new call needs only "fn" and "args".  Prints each answer that changed.
"""

import argparse
import subprocess
from pathlib import Path

from reference import compiled, postgres
from reference.calls import Call, dump, make_case, read_cases, write_cases
from reference.compare import as_answer, verdict
from reference.departures import departure
from reference.hive import LAUNCHER, Hive


def record_calls(path, hive, find_departures):
    old = read_cases(path)
    calls = [Call.from_json(case) for case in old]
    answers = hive.answers(calls)
    new = [make_case(*pair) for pair in zip(calls, answers, strict=True)]
    for call, before, after in zip(calls, old, new, strict=True):
        was, now = (dump(case.get("want", "an error")) for case in (before, after))
        if was != now and ("want" in before or "error" in before):
            print(f"{path.name}: {call}: was {was}, is {now}")
        after |= {key: before[key] for key in ("departure", "ours") if key in before}

    if find_departures:
        ours = compiled if path.stem in compiled.FAMILIES else postgres
        outcomes = ours.outcomes(calls, [answer.get("type") for answer in answers])
        for call, case, answer, outcome in zip(calls, new, answers, outcomes, strict=True):
            if verdict(call, answer, outcome) == "right":
                case.pop("departure", None)
                case.pop("ours", None)
            elif name := departure(call, answer, outcome, hive):
                case |= {"departure": name, "ours": our_answer(answer, outcome)}
                print(f"{path.name}: {call}: {name}, ours is {dump(case['ours'])}")
    write_cases(path, new)


def our_answer(answer, outcome):
    """Where Hive gave no type, the first that fits."""
    types = [answer["type"]] if "type" in answer else []
    types += ["string", "boolean", "bigint", "double", "array<string>"]
    candidates = [as_answer(type_, outcome) for type_ in types]
    return next((ours for ours in candidates if "misfit" not in ours), candidates[0])


def record_job(folder):
    done = subprocess.run([LAUNCHER, "-f", "job.hql"], cwd=folder, capture_output=True)
    if done.returncode:
        raise SystemExit(f"{folder}: {done.stderr.decode(errors='replace')}")
    want = folder / "want.txt"
    if want.exists() and want.read_bytes() != done.stdout:
        print(f"{folder.name}: changed")
    want.write_bytes(done.stdout)


def main():
    parser = argparse.ArgumentParser(prog="scripts/record", description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument(
        "--departures",
        action="store_true",
        help="also run the calls here, and record our answer where it is a listed departure",
    )
    options = parser.parse_args()
    with Hive() as hive:
        for path in options.paths:
            if path.is_dir():
                record_job(path)
            else:
                record_calls(path, hive, options.departures)


if __name__ == "__main__":
    main()
