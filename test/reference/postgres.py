"""pg_hive's side of a call.  An outcome is {"value": JSON} or {"error": message, "state": code}."""

import json
import math
import os
import re
import subprocess
import time
from decimal import Decimal

from reference.calls import TABLE_FUNCTIONS, dump, fill, group_positions
from reference.values import interval_amount, parse_type, rebuild
from support import quote

# The second query is for a function that turns out to need a column definition list.
PRELUDE = """
SET statement_timeout = '10s'; SET timezone = 'UTC'; SET intervalstyle = 'iso_8601'; SET jit = off;
CREATE FUNCTION pg_temp.attempt(query text, otherwise text, inputs json) RETURNS json
LANGUAGE plpgsql AS $$
DECLARE results json;
BEGIN
    EXECUTE query INTO results USING inputs;
    RETURN results;
EXCEPTION WHEN others OR query_canceled THEN
    IF SQLSTATE = '42601' AND otherwise IS NOT NULL THEN
        RETURN pg_temp.attempt(otherwise, NULL, inputs);
    END IF;
    RETURN json_build_object('error', SQLERRM, 'state', SQLSTATE);
END $$;
"""
UNRESOLVED = ("42883", "42725")  # no such function, or more than one
CRASHED = {"error": "the server crashed", "state": "XX000"}


def outcomes(calls, types, write=None, prelude=""):
    """Runs calls of one shape in one query, so that state kept from an earlier row shows.

    "types" has Hive's type of each result, or None.  A query that fails is split until each
    error is one call's.  "write" may stand in for statement(), with a prelude of its own.
    """
    write = write or statement
    results = [None] * len(calls)
    pending = group_positions(zip((call.shape() for call in calls), types, strict=True))
    while pending:
        replies = run(
            [write([calls[n] for n in group], types[group[0]]) for group in pending], prelude
        )
        batch, pending = pending[: len(replies)], pending[len(replies) :]
        for group, reply in zip(batch, replies, strict=True):
            if isinstance(reply, list):
                for position, (value,) in zip(group, reply, strict=True):
                    results[position] = {"value": value}
            elif len(group) == 1 or reply["state"] in UNRESOLVED:
                for position in group:
                    results[position] = reply
            else:
                size = math.ceil(len(group) / 8)
                pending += [group[n : n + size] for n in range(0, len(group), size)]
    return results


def run(statements, prelude):
    """A reply for each statement, up to one that crashes the server."""
    done = subprocess.run(
        ["psql", "-XAtq0", "-v", "ON_ERROR_STOP=1"],
        input=(PRELUDE + prelude + "".join(statements)).encode(),
        capture_output=True,
        env={**os.environ, "PGCLIENTENCODING": "UTF8"},
    )
    replies = [
        json.loads(reply.decode(errors="surrogateescape"), parse_float=Decimal, parse_int=Decimal)
        for reply in done.stdout.split(b"\0")[:-1]
    ]
    if len(replies) == len(statements):
        return replies
    if done.returncode == 3:  # an error outside attempt(), such as a result that is not UTF-8
        return [*replies, {"error": done.stderr.decode(errors="replace"), "state": "XX000"}]
    for _ in range(100):
        time.sleep(0.2)
        if subprocess.run(["pg_isready", "-q"]).returncode == 0:
            return [*replies, CRASHED]
    raise SystemExit(done.stderr.decode(errors="replace"))


def statement(calls, result_type):
    first = calls[0]
    columns = {
        n: parse_type(a.type)
        for n, a in enumerate(first.args)
        if not a.constant and a.type != "void"
    }
    args = [f"c{n}" if n in columns else literal(a.type, a.value) for n, a in enumerate(first.args)]
    expression = fill(first.sql or f"hive_{first.fn}({{args}})", args, type=quote(result_type))
    definitions = ", ".join(f"c{n} {type_.postgres}" for n, type_ in columns.items())
    table = f"json_to_recordset(input) AS t({definitions or 'unused int'})"

    if first.fn in TABLE_FUNCTIONS:
        selects = table_selects(table, expression, result_type)
    else:
        selects = [f"SELECT {expression} FROM {table}"]
    queries = [
        f"""SELECT json_agg(json_build_array(({select})) ORDER BY n)
            FROM json_array_elements($1) WITH ORDINALITY AS inputs(input, n)"""
        for select in selects
    ] + [None]
    inputs = [
        [
            {f"c{n}": input_text(type_, row[n]) for n, type_ in columns.items()}
            for row in call.rows()
        ]
        for call in calls
    ]
    return f"SELECT pg_temp.attempt({', '.join(map(quote, [*queries[:2], dump(inputs)]))});\n"


def table_selects(table, expression, result_type):
    row = parse_type(result_type or "array<struct<col:string>>").children[0]
    names = [f"r{n}" for n in range(len(row.fields))]
    typed = [f"{name} {child.postgres}" for name, child in zip(names, row.children, strict=True)]
    fields = ", ".join(
        f"{quote(field)}, {name}" for field, name in zip(row.fields, names, strict=True)
    )
    return [
        f"""SELECT coalesce(json_agg(json_build_object({fields})), '[]')
            FROM {table}, LATERAL {expression} AS r({", ".join(aliases)})"""
        for aliases in (names, typed)
    ]


def literal(type_text, value):
    type_ = parse_type(type_text)
    return (
        "NULL" if type_.kind == "void" else f"{quote(input_text(type_, value))}::{type_.postgres}"
    )


def input_text(type_, value):
    """What the Postgres type's input function takes."""
    if value is None:
        return None
    if type_.is_hive_value:
        return stored(type_, value)
    if type_.kind == "array":
        items = rebuild(type_, value, lambda *leaf: re.sub(r'["\\]', r"\\\g<0>", input_text(*leaf)))
        return "{" + ",".join("NULL" if item is None else f'"{item}"' for item in items) + "}"
    match type_.kind:
        case "boolean":
            return dump(value)
        case "binary":
            return "\\x" + value
        case "date" | "timestamp":
            year, rest = re.fullmatch(r"([-+]?\d+)(.*)", value).groups()
            return f"{int(year):04}{rest}" if int(year) > 0 else f"{1 - int(year):04}{rest} BC"
        case "interval_year_month":
            return f"{interval_amount(value)} months"
        case "interval_day_time":
            days, seconds = divmod(interval_amount(value), 86400)
            return f"{days} days {seconds:f} seconds"
    return str(value)


def stored(type_, value):
    """A part of a hive_value, as src/value/hive_value.h lays it down."""
    if value is None:
        return "null"
    children = type_.children
    match type_.kind:
        case "array":
            return "[" + ",".join(stored(children[0], item) for item in value) + "]"
        case "map":
            members = [(stored_key(children[0], key), children[1], item) for key, item in value]
        case "struct":
            members = [
                (f, child, value[f]) for f, child in zip(type_.fields, children, strict=True)
            ]
        case "uniontype":
            members = [(str(value[0]), children[value[0]], value[1])]
        case _:
            return stored_primitive(type_, value)
    return "{" + ",".join(f"{dump(key)}:{stored(*rest)}" for key, *rest in members) + "}"


def stored_primitive(type_, value):
    match type_.kind:
        case "float" | "double":
            special = {"NaN": '"NaN"', "Infinity": "1e999", "-Infinity": "-1e999"}
            return special.get(value) or java_text(value)
        case "decimal":
            return value.rstrip("0").rstrip(".") if "." in value else value
        case "interval_year_month" | "interval_day_time":
            return f"{interval_amount(value):f}"
        case "binary":
            return dump("\\x" + value)
        case "char":
            return dump(value.rstrip(" "))
    return dump(value)


def stored_key(type_, key):
    if key is None:
        return "\\N"
    if type_.kind in ("float", "double"):
        return key if isinstance(key, str) else java_text(key)
    text = stored_primitive(type_, key)
    return re.sub(r"\A\\+N\Z", r"\\\g<0>", json.loads(text)) if text[0] == '"' else text


def java_text(number):
    if number == 0 or 1e-3 <= abs(number) < 1e7:
        return repr(float(number))
    digits, exponent = f"{Decimal(repr(number)).normalize():E}".split("E")
    return f"{digits}{'' if '.' in digits else '.0'}E{int(exponent)}"
