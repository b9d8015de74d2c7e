"""The calls that bench/sweep times, as calls.txt lists them."""

import re
from dataclasses import dataclass
from pathlib import Path

from calls.columns import COLUMNS, Column, Shape

UNTIMED = "untimed"
NONE = "-"
GROUP_KEY = "j"

# Strings are matched too, so that no name is found inside one.
NAME_OR_STRING = re.compile(r"'[^']*'|\b\w+\b(?!\()")


@dataclass(frozen=True)
class Call:
    kind: str
    ours: str
    postgres: str | None
    hiveql: str | None

    def columns(self) -> list[Column]:
        """A call that reads none still needs rows, and groups need their key."""
        names = NAME_OR_STRING.findall(f"{self.ours} {self.postgres}")
        if self.kind == "grouped" or COLUMNS.keys().isdisjoint(names):
            names.append(GROUP_KEY)
        return [column for name, column in COLUMNS.items() if name in names]

    def sides(self) -> list[str]:
        return ["ours", "postgres"] if self.postgres else ["ours"]

    def shapes(self) -> tuple[Shape, ...]:
        return max((column.shapes for column in self.columns()), key=len)

    def hiveql_by_position(self) -> str:
        """With the columns named c0, c1, ..."""
        names = {column.name: f"c{position}" for position, column in enumerate(self.columns())}
        return NAME_OR_STRING.sub(lambda name: names.get(name[0], name[0]), self.hiveql or "")


def to_hiveql(sql: str) -> str:
    sql = re.sub(r"hive_|, NULL::[\w\[\]]+| AS \(.*\)$", "", sql)
    return re.sub(r"ARRAY\[(.*?)\]", r"array(\1)", sql).replace("\\", "\\\\")


def parse(kind: str, line: str) -> list[Call]:
    shared = re.match(r"([\w ]+): (.*)", line)
    if shared:
        return [c for f in shared[1].split() for c in parse(kind, shared[2].replace("$f", f))]
    ours, postgres, hiveql = [*line.split(" | "), ""][:3]
    hiveql = hiveql or (NONE if kind in ("grouped", "window") else to_hiveql(ours))
    return [Call(kind, ours, *(None if text == NONE else text for text in (postgres, hiveql)))]


def read() -> tuple[list[Call], set[str]]:
    """The calls, and the names of the functions that are listed as untimed."""
    calls: list[Call] = []
    untimed: set[str] = set()
    kind = ""
    text = Path(__file__).with_name("calls.txt").read_text("utf-8")
    for line in re.sub(r"\n +", " ", text).splitlines():
        if line.startswith("["):
            kind = line.strip("[]")
        elif not line or line.startswith("#"):
            continue
        elif kind == UNTIMED:
            untimed.update(line[: line.index(": ")].split())
        else:
            calls += parse(kind, line)
    return calls, untimed
