"""Print Hive's value and type of each HiveQL expression: the arguments, or the lines of stdin."""

import sys

from reference.calls import Call, dump
from reference.hive import Hive


def main():
    if sys.argv[1:2] in (["-h"], ["--help"]):
        raise SystemExit(__doc__)
    expressions = sys.argv[1:] or [line.strip() for line in sys.stdin if line.strip()]
    calls = [Call("", [], text.replace("{", "{{").replace("}", "}}")) for text in expressions]
    with Hive() as hive:
        answers = hive.answers(calls)
    for expression, answer in zip(expressions, answers, strict=True):
        if "error" in answer:
            print(f"{expression} -> {answer['exception']}: {answer['error']}")
        else:
            print(f"{expression} -> {dump(answer['want'])} {answer['type']}")


if __name__ == "__main__":
    main()
