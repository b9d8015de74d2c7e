"""Run generated queries on Hive and through hiveql, and print those whose types or rows differ.

Expressions are selected from a table, many at a time, so that Hive's optimizer sees them.
"""

import argparse
import re
import sys
from collections import Counter

from fuzz import queries
from fuzz.run import summary
from fuzz.source import Source
from reference.session import HiveSession, our_result, run_ours

BATCH = 12
SUFFIXED = re.compile(r"\d[YSL]\b")
NULL_SAFE_CASE = re.compile(r"(<=>|DISTINCT FROM) CASE|END (<=>|IS (NOT)? DISTINCT)")
DOUBLE = re.compile(r"-?\d+\.\d+(?:E-?\d+)?")


def normal_cell(cell, type_):
    """The last digits of a sum, and whether a value is padded, depend on Hive's plan."""
    if type_ in ("double", "float") and DOUBLE.fullmatch(cell):
        return f"{float(cell) + 0:.9g}"
    if type_.startswith("decimal") and "." in cell:
        return cell.rstrip("0").rstrip(".")
    return cell.rstrip(" ") if type_.startswith("char") else cell


def normal_rows(result):
    return sorted(
        list(map(normal_cell, row.split("\t"), result["types"])) for row in result["rows"]
    )


def same(theirs, ours):
    if "error" in theirs or "error" in ours:
        return "error" in theirs and "error" in ours
    return theirs["types"] == ours["types"] and normal_rows(theirs) == normal_rows(ours)


def as_ints(result):
    return result | {"types": [re.sub("tiny|small|big", "", type_) for type_ in result["types"]]}


def judge(query, theirs, ours, hive):
    if "error" in theirs:
        return "both refuse" if "error" in ours else "only Hive fails"
    if same(theirs, ours):
        return "agree"
    if same(hive.run(query, optimizes=False), our_result(query, optimizes=False)):
        return "agree without the optimizer"
    if "rows" in ours and SUFFIXED.search(query) and same(as_ints(theirs), as_ints(ours)):
        return "Hive makes a literal an int"
    # Hive moves a comparison into the branches of a CASE, as if <=> were =.
    return "Hive folds <=> wrongly" if NULL_SAFE_CASE.search(query) else "disagree"


def show(verdict, query, theirs, ours):
    print(f"{verdict}: {query}")
    both = "rows" in theirs and "rows" in ours
    for name, result, other in (("Hive", theirs, ours), ("ours", ours, theirs)):
        rows = Counter(result.get("rows", [])) - Counter(other["rows"] if both else [])
        text = result.get("error") or f"{result['types']} {sorted(rows.elements())[:4]}"
        print(f"    {name}: {text[:400]}", flush=True)


class Trials:
    def __init__(self, hive, shown):
        self.hive = hive
        self.shown = shown
        self.tally = Counter()

    def record(self, query, theirs, ours):
        verdict = judge(query, theirs, ours, self.hive)
        self.tally[verdict] += 1
        if verdict in self.shown:
            show(verdict, query, theirs, ours)

    def query(self, query):
        self.record(query, self.hive.run(query), our_result(query))

    def expressions(self, texts):
        query = f"SELECT id, {', '.join(texts)} FROM t1"
        theirs, ours = self.hive.run(query), our_result(query)
        if len(texts) == 1:
            self.record(query, theirs, ours)
        elif "error" not in theirs and same(theirs, ours):
            self.tally["agree"] += len(texts)
        else:
            self.expressions(texts[: len(texts) // 2])
            self.expressions(texts[len(texts) // 2 :])


def parse_options():
    parser = argparse.ArgumentParser(prog="scripts/fuzz-queries", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--expressions", type=int, default=600, help="default 600")
    parser.add_argument("--queries", type=int, default=50, help="default 50")
    parser.add_argument(
        "--all", action="store_true", help="also print where Hive fails, or differs from itself"
    )
    return parser.parse_args()


def main():
    options = parse_options()
    source = Source(options.seed)
    shown = ["disagree"] + ["only Hive fails", "agree without the optimizer"] * options.all
    run_ours("".join(f"DROP TABLE {table};" for table in queries.TABLES))
    with HiveSession() as hive:
        for statement in queries.setup(source):
            for result in (hive.run(statement), run_ours(statement)):
                if "error" in result:
                    sys.exit(result["error"])
        trials = Trials(hive, shown)
        for start in range(0, options.expressions, BATCH):
            count = min(BATCH, options.expressions - start)
            trials.expressions([queries.expression(source) for _ in range(count)])
        for _ in range(options.queries):
            trials.query(queries.Queries(source).query()[0])
    print(f"{trials.tally.total()} with seed {options.seed}: {summary(trials.tally)}")
    sys.exit(trials.tally["disagree"] > 0)


if __name__ == "__main__":
    main()
