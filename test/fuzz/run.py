"""Run generated calls on Hive and on pg_hive, and print each disagreement as a small case.

A family is a file in test/fuzz/families whose CALLS maps function names, separated by spaces, to
a generator.  That takes a Source and returns the arguments, or a whole Call.
"""

import argparse
import importlib
import sys
from collections import Counter
from pathlib import Path

from fuzz.shrink import smaller_calls
from fuzz.source import Source
from reference import compiled, postgres
from reference.calls import CASES, Call, dump, make_case, read_cases, write_cases
from reference.compare import TYPE_REFUSALS, as_answer, verdict
from reference.departures import departure
from reference.hive import Hive

FAMILIES = sorted(path.stem for path in (Path(__file__).parent / "families").glob("*.py"))
BATCH = 2000
NULL_SHARE = 0.02
SHRINK_ROUNDS = 25
SHRINK_VARIANTS = 300
NO_ANSWER = {"ThreadDeath", "OutOfMemoryError", "StackOverflowError"}


def generate(source, fn, generator):
    made = generator(source)
    call = made if isinstance(made, Call) else Call(fn, made)
    call.fn = call.fn or fn
    for n, argument in enumerate(call.args):
        if not (argument.constant or call.is_column_of_rows(argument)) and source.chance(
            NULL_SHARE
        ):
            call.args[n] = argument._replace(value=None)
    return call


def trials(calls, hive, ours):
    """For each call: the call, Hive's answer, our outcome, and a word for how they compare."""
    answers = hive.answers(calls)
    answered = [
        pair
        for pair in zip(calls, answers, strict=True)
        if pair[1].get("exception") not in NO_ANSWER
    ]
    outcomes = ours.outcomes([c for c, _ in answered], [a.get("type") for _, a in answered])
    for (call, answer), outcome in zip(answered, outcomes, strict=True):
        if verdict(call, answer, outcome) != "right":
            result = departure(call, answer, outcome, hive) or "disagree"
        elif "error" in answer:
            result = "both refuse" if answer["exception"] in TYPE_REFUSALS else "both fail"
        else:
            result = "agree"
        yield call, answer, outcome, result


def symptom(trial):
    _, answer, outcome, result = trial
    return result, answer.get("exception"), outcome.get("state")


def shrink(trial, hive, ours):
    """The smallest call found that goes wrong in the same way."""
    if trial[2].get("state") in (*postgres.UNRESOLVED, "57014") or trial[2] is postgres.CRASHED:
        return trial
    for _ in range(SHRINK_ROUNDS):
        variants = smaller_calls(trial[0])[:SHRINK_VARIANTS]
        found = next(
            (t for t in trials(variants, hive, ours) if symptom(t) == symptom(trial)), None
        )
        if not found:
            break
        trial = found
    return trial


def show(call, answer, outcome):
    theirs = (
        f"{answer['exception']}: {answer['error']}" if "error" in answer else dump(answer["want"])
    )
    ours = as_answer(answer.get("type", "string"), outcome)
    ours = outcome.get("error") or ours.get("misfit") or dump(ours["want"])
    print(
        f"{call}\n    Hive: {theirs[:500]} {answer.get('type', '')}\n    ours: {ours[:500]}",
        flush=True,
    )


def keep(family, call, answer):
    path = CASES / f"{family}.jsonl"
    cases = read_cases(path) if path.exists() else []
    if (case := make_case(call, answer)) not in cases:
        write_cases(path, [*cases, case])


def fuzz_function(family, fn, generator, count, options, hive):
    source = Source(f"{options.seed} {fn}")
    ours = compiled if options.compiled or family in compiled.FAMILIES else postgres
    tally, shown = Counter(), set()
    for start in range(0, count, BATCH):
        calls = [generate(source, fn, generator) for _ in range(min(BATCH, count - start))]
        for trial in list(trials(calls, hive, ours)):
            tally[trial[3]] += 1
            if trial[3] == "disagree" and tally["disagree"] <= options.show:
                call, answer, outcome, _ = shrink(trial, hive, ours)
                if str(call) not in shown:
                    shown.add(str(call))
                    show(call, answer, outcome)
                    if options.keep:
                        keep(family, call, answer)
    if unanswered := count - tally.total():
        tally["too much for Hive"] = unanswered
    return tally


def summary(tally):
    return ", ".join(f"{count} {result}" for result, count in tally.most_common())


def parse_options():
    parser = argparse.ArgumentParser(prog="scripts/fuzz", description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=", ".join(FAMILIES))
    parser.add_argument("--function", "-f", action="append", help="only this one; may be repeated")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=10000, help="calls in all (default 10000)")
    parser.add_argument("--show", type=int, default=3, help="disagreements to shrink, a function")
    parser.add_argument(
        "--keep", action="store_true", help="add those to the family's recorded cases"
    )
    parser.add_argument(
        "--compiled", action="store_true", help="make the calls in HiveQL, and compare types too"
    )
    options = parser.parse_args()
    if unknown := set(options.families) - set(FAMILIES):
        parser.error(f"no such family: {', '.join(unknown)}")
    return options


def main():
    options = parse_options()
    functions = [
        (family, fn, generator)
        for family in options.families or FAMILIES
        for names, generator in importlib.import_module(f"fuzz.families.{family}").CALLS.items()
        for fn in names.split()
        if not options.function or fn in options.function
    ]
    if not functions:
        sys.exit("no family has such a function")
    total = Counter()
    with Hive() as hive:
        for n, (family, fn, generator) in enumerate(functions):
            count = len(range(n, options.count, len(functions)))
            tally = fuzz_function(family, fn, generator, count, options, hive)
            print(f"{family} {fn}: {summary(tally)}", flush=True)
            total += tally
    print(f"{total.total()} calls with seed {options.seed}: {summary(total)}")
    sys.exit(total["disagree"] > 0)


if __name__ == "__main__":
    main()
