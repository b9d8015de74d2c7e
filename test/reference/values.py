"""Hive's types, and its values as JSON: the form of recorded cases and of generated ones.

boolean, integers   true, 42
float, double       1.5, "NaN", "Infinity", "-Infinity"
decimal             "1.50"
string, char        "text"; in an answer, {"invalid_utf8": hex} if it is not text
binary              hex
date, timestamp     "2024-05-17", "2024-05-17 10:05:03.5"; 1 BC is the year 0000
intervals           "1-2", "1 02:03:04.5"
array, struct       [1, 2], {"field": 1}
map, uniontype      [[key, value], ...], [tag, value]
"""

import json
import math
import re
import struct
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

INTEGER_BITS = {"tinyint": 8, "smallint": 16, "int": 32, "bigint": 64}
COMPLEX = ("array", "map", "struct", "uniontype")
POSTGRES_NAMES = {
    "void": "text",
    "string": "text",
    "double": "float8",
    "float": "float4",
    "binary": "bytea",
    "tinyint": "smallint",
    "interval_year_month": "interval year to month",
    "interval_day_time": "interval",
}


@dataclass(frozen=True)
class Type:
    text: str
    kind: str  # the name without parameters
    sizes: tuple = ()  # precision and scale, or length
    children: tuple = ()
    fields: tuple = ()

    @property
    def is_hive_value(self):
        return self.kind in COMPLEX and (self.kind != "array" or self.children[0].kind in COMPLEX)

    @property
    def postgres(self):
        if self.is_hive_value:
            return "hive_value"
        if self.kind == "array":
            return self.children[0].postgres + "[]"
        return POSTGRES_NAMES.get(self.text, self.text)


@cache
def parse_type(text):
    kind = re.match(r"\w+", text)[0]
    inside = text[len(kind) + 1 : -1]
    if kind not in COMPLEX:
        return Type(text, kind, sizes=tuple(map(int, re.findall(r"\d+", inside))))
    parts, depth = [""], 0
    for character in inside:
        depth += (character in "<(") - (character in ">)")
        if character == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    fields = ()
    if kind == "struct":
        fields, parts = zip(*(part.split(":", 1) for part in parts), strict=True)
    return Type(text, kind, children=tuple(map(parse_type, parts)), fields=fields)


def rebuild(type_, value, leaf):
    """The value with leaf(type, primitive) in the place of each primitive that is not NULL."""
    if value is None:
        return None
    children = type_.children
    match type_.kind:
        case "array":
            return [rebuild(children[0], item, leaf) for item in value]
        case "map":
            return [
                [rebuild(children[0], k, leaf), rebuild(children[1], v, leaf)] for k, v in value
            ]
        case "struct":
            pairs = zip(type_.fields, children, strict=True)
            return {name: rebuild(child, value[name], leaf) for name, child in pairs}
        case "uniontype":
            return [value[0], rebuild(children[value[0]], value[1], leaf)]
    return leaf(type_, value)


def primitives(type_, value):
    found = []
    rebuild(type_, value, lambda *pair: found.append(pair))
    return found


def to_float32(number):
    try:
        return struct.unpack("f", struct.pack("f", number))[0]
    except OverflowError:
        return math.copysign(math.inf, number)


def real_value(number):
    """A Python float as a value."""
    return number if math.isfinite(number) else json.dumps(number)


def interval_amount(text):
    """The months or seconds of an interval in Hive's notation."""
    sign = -1 if text.startswith("-") else 1
    parts = [Decimal(part) for part in re.findall(r"[\d.]+", text)]
    units = (12, 1) if len(parts) == 2 else (86400, 3600, 60, 1)
    return sign * sum(part * unit for part, unit in zip(parts, units, strict=True))
