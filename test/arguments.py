"""Calls of every function of the extension with awkward arguments, made from the catalog."""

import json
from dataclasses import dataclass

from support import psql, quote

# For each type, an ordinary value and then awkward ones.  NULL is added to each.
STRINGS = ["a", "", " ", "1", "-", "\\", "é😀", "2020-01-31 01:02:03", '{"a":[1]}', "array<int>"]
INTEGERS = ["2", "0", "-1"]
REALS = ["0.5", "0", "-0", "NaN", "Infinity", "-Infinity", "3e38", "1e-44"]
TEXT_ARRAYS = ["{a,b}", "{}", "{NULL}", '{""}', "{{a,b},{c,NULL}}", "[-3:-2]={int,int}"]
NUMBER_ARRAYS = ["{0.5}", "{}", "{NULL}", "{NaN}", "{{0,1},{1,NULL}}", "[-3:-2]={0,1}"]
DOCUMENTS = ['{"a":1}', "{}", "[]", "[null]", '[[],{"a":[null]}]', '[{"a":1},{"b":"x"}]', "1"]
TIMES = ["2020-01-31", "infinity", "-infinity", "4713-01-01 BC", "294276-12-31"]
SAMPLES = {
    "text": STRINGS,
    "hive_string": STRINGS,
    "hive_text": STRINGS,
    "character": STRINGS[:3],
    "name": STRINGS[:2],
    "cstring": STRINGS,
    "bytea": ["0123456789abcdef", "", "\\x00", "\\xff"],
    "boolean": ["true", "false"],
    "hive_condition": ["true", "false"],
    "smallint": [*INTEGERS, "32767", "-32768"],
    "integer": [*INTEGERS, "2147483647", "-2147483648"],
    "bigint": [*INTEGERS, "2147483647", "-2147483648", str(2**63 - 1), str(-(2**63))],
    "oid": ["0", "1"],
    "regclass": ["plain", "0", "1", "pg_class", "pg_roles", "pg_class_oid_index"],
    "real": REALS,
    "double precision": [*REALS, "1.7e308", "5e-324"],
    "numeric": ["1.5", "0", "NaN", "Infinity", "-1e38", "1e1000", "1e-1000", "9" * 38],
    "date": [*TIMES, "5874897-12-31"],
    "timestamp without time zone": TIMES,
    "timestamp with time zone": TIMES,
    "time without time zone": ["01:02", "24:00"],
    "interval": ["1 day", "0", "1 mon -1 s", "178000000 years", "-2147483648 days"],
    "hive_value": DOCUMENTS[:-1],
    "json": DOCUMENTS,
    "jsonb": DOCUMENTS,
    "text[]": TEXT_ARRAYS,
    "hive_string[]": TEXT_ARRAYS,
    "bytea[]": TEXT_ARRAYS,
    "bigint[]": ["{1}", "{}", "{NULL}", "{{0,1},{1,NULL}}"],
    "double precision[]": NUMBER_ARRAYS,
    "numeric[]": NUMBER_ARRAYS,
    "hive_value[]": ['{"[1]"}', "{}", "{NULL}", '{{"[]"},{"{}"}}'],
}
FOR_ANY_ARRAY = ["text[]", "double precision[]", "hive_value[]"]
FOR_ANY = ["text", "integer", "double precision", "numeric", "date", "bytea", "hive_value"]
FOR_ANY += ["timestamp without time zone", "interval", "jsonb", *FOR_ANY_ARRAY]
ROW_SAMPLES = ["ROW(1, NULL)", "ROW()", "ARRAY[ROW(1, 'a'::text), NULL]"]


def types_for(declared):
    """The types of the values that a parameter is tried with."""
    if declared in ("anyarray", "anycompatiblearray"):
        return FOR_ANY_ARRAY
    return FOR_ANY if "any" in declared else [declared]


def samples(declared):
    if declared == "record":
        return [*ROW_SAMPLES[:2], "NULL::record"]
    values = [
        f"{quote(value)}::{'bpchar' if name == 'character' else name}"
        for name in types_for(declared)
        for value in [*SAMPLES[name], None]
    ]
    return [*values, *ROW_SAMPLES, "NULL", "''"] if "any" in declared else values


@dataclass
class Function:
    name: str
    types: list
    kind: str
    is_variadic: bool
    needs_columns: bool
    returns_set: bool

    def statements(self, arguments, source="plain"):
        """The ways to make one call.  Each gives one short line."""
        spellings = [arguments]
        if self.is_variadic:
            spellings.append(arguments + arguments[-1:])
        if self.is_variadic and "[]" in arguments[-1]:
            spellings.append([*arguments[:-1], f"VARIADIC {arguments[-1]}"])
        for spelling in spellings:
            call = f"{self.name}({', '.join(spelling)})"
            if self.kind == "p":
                yield f"CALL {call}"
                continue
            queries = [f"SELECT {call}{' OVER ()' * (self.kind == 'w')} AS x FROM {source}"]
            if self.returns_set:
                columns = " AS x(a text, b text)" if self.needs_columns else " AS x"
                queries.append(f"SELECT x FROM {source}, {call}{columns}")
            for query in queries:
                yield f"SELECT sum(hashtext(x::text)) FROM ({query} LIMIT 1000) q"

    def variations(self, values_for):
        """Lists of arguments: one of them awkward and the rest ordinary; then all awkward."""
        ordinary = [samples(name)[0] for name in self.types]
        choices = [values_for(name) for name in self.types]
        found = {tuple(ordinary): None}
        for position, values in enumerate(choices):
            for value in values:
                found[(*ordinary[:position], value, *ordinary[position + 1 :])] = None
        for turn in range(max(map(len, choices), default=0)):
            pairs = zip(choices, ordinary, strict=True)
            found[tuple(c[turn % len(c)] if c else value for c, value in pairs)] = None
        return [list(arguments) for arguments in found]


def functions(**address):
    """All that SQL can call, but for aliases of the same code."""
    rows = psql(
        """SELECT json_agg(json_build_array(
                proname, proargtypes::oid[]::regtype[]::text[], prokind, provariadic <> 0,
                prorettype = 'record'::regtype AND NOT coalesce(proargmodes && '{o,t}', false),
                proretset))
           FROM (SELECT DISTINCT ON (code, proargtypes) p.*
                 FROM pg_proc p
                 JOIN pg_depend d ON d.objid = p.oid AND d.classid = 'pg_proc'::regclass
                 JOIN pg_extension e ON e.oid = d.refobjid AND extname = 'pg_hive',
                 concat(CASE WHEN probin IS NULL THEN proname::text ELSE prosrc END) code
                 WHERE 'internal'::regtype <> ALL (proargtypes)
                 ORDER BY code, proargtypes, proname) f""",
        **address,
    )
    return [Function(*row) for row in json.loads(rows)]


def create_table(name, storage, values, rows=2):
    """A table with a column for each of "values", stored in the given way."""
    columns = ", ".join(f'{value} AS "{column}"' for column, value in values.items())
    options = ", ".join(f'ALTER "{column}" SET STORAGE {storage}' for column in values)
    # Only a row of over 2 kB is toasted at all.
    columns += ", repeat('-', 3000) AS padding"
    return f"""CREATE TEMP TABLE {name} WITH (toast_tuple_target = 128) AS SELECT {columns} LIMIT 0;
               ALTER TABLE {name} {options}, ALTER padding SET STORAGE PLAIN;
               INSERT INTO {name} SELECT {columns} FROM generate_series(1, {rows})"""
