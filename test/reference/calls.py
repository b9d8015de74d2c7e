"""A call of a Hive function, and the files that keep calls beside Hive's answers.

An answer is {"type", "want"} or {"error": message, "exception": class, "planned": bool}.
"""

import json
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from support import ROOT

CASES = ROOT / "test/conformance/calls"

TABLE_FUNCTIONS = {"explode", "posexplode", "inline", "stack", "json_tuple", "parse_url_tuple"}
AGGREGATES = set(
    """avg collect_list collect_set context_ngrams corr count covar_pop covar_samp
    histogram_numeric max min ngrams percentile percentile_approx regr_avgx regr_avgy regr_count
    regr_intercept regr_r2 regr_slope regr_sxx regr_sxy regr_syy std stddev stddev_pop stddev_samp
    sum var_pop var_samp variance""".split()
)


class Argument(NamedTuple):
    type: str
    value: Any  # in an aggregate, a column has a list of values, one a row
    constant: bool = False


def constant(type_, value):
    """An argument that both sides get as a literal; any other comes from a column."""
    return Argument(type_, value, True)


@dataclass
class Call:
    """fn(args) in Hive and hive_fn(args) here, unless a template like '{0} + {1}' says otherwise.

    "{args}" is all the arguments, and "{type}" Hive's type of the result, in quotes.
    """

    fn: str
    args: list
    hive: str | None = None
    sql: str | None = None

    def __post_init__(self):
        self.args = [
            Argument(type_, value, bool(mark and mark[0])) for type_, value, *mark in self.args
        ]

    def with_args(self, args):
        return Call(self.fn, args, self.hive, self.sql)

    def is_column_of_rows(self, argument):
        return self.fn in AGGREGATES and not argument.constant

    def rows(self):
        """The input table.  Constants are NULL in it."""
        columns = [a.value for a in self.args if self.is_column_of_rows(a)]
        if self.fn not in AGGREGATES:
            return [[None if a.constant else a.value for a in self.args]]
        return [
            [None if a.constant else a.value[n] for a in self.args] for n in range(len(columns[0]))
        ]

    def shape(self):
        """Calls of one shape differ only in their rows, and so can share a plan."""
        args = [a if a.constant else a.type for a in self.args]
        return json.dumps([self.fn, self.hive, self.sql, args])

    def to_json(self):
        args = [
            [a.type, a.value, "constant"] if a.constant else [a.type, a.value] for a in self.args
        ]
        templates = {"hive": self.hive, "sql": self.sql}
        return {"fn": self.fn, "args": args} | {k: v for k, v in templates.items() if v}

    @classmethod
    def from_json(cls, case):
        return cls(case["fn"], case["args"], case.get("hive"), case.get("sql"))

    def __str__(self):
        args = [f"{'constant ' * a.constant}{a.type} {dump(a.value)}" for a in self.args]
        return fill(self.hive or self.fn + "({args})", args)


def fill(template, args, **names):
    return template.format(*args, args=", ".join(args), **names)


def group_positions(keys):
    groups = defaultdict(list)
    for position, key in enumerate(keys):
        groups[key].append(position)
    return list(groups.values())


def dump(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def make_case(call, answer):
    """A line of a recorded file.  Error messages are left out, as they may name addresses."""
    if "error" in answer:
        return call.to_json() | {"error": True, "exception": answer["exception"]}
    return call.to_json() | answer


def read_cases(path):
    return [json.loads(line) for line in path.read_bytes().split(b"\n") if line.strip()]


def write_cases(path, cases):
    path.write_bytes("".join(dump(case) + "\n" for case in cases).encode())
