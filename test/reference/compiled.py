"""pg_hive's side of a call by way of the HiveQL compiler, which also has to get its type right.

The evaluator in hive.py is Hive without its optimizer, so the compiler is told the same.
"""

from reference import postgres
from reference.calls import TABLE_FUNCTIONS, Call, dump, fill
from reference.values import COMPLEX, parse_type
from support import quote

FAMILIES = {"expressions"}  # whose calls exist only in HiveQL

# The SQL for hash() spells out its argument's type, and that for ORDER BY shows whether the
# compiler thinks that the value can be NULL.
PRELUDE = r"""
CREATE FUNCTION pg_temp.last_statement(script text) RETURNS text
RETURN split_part(hive_to_sql(script), E';\n\n', -1);
CREATE FUNCTION pg_temp.attempt_compiled(setup text, query text, types text, wrapper text,
                                         inputs json) RETURNS json
LANGUAGE plpgsql AS $$
DECLARE
    sql text;
    ours text;
    results json;
BEGIN
    sql := pg_temp.last_statement(setup || query);
    ours := substring(
        pg_temp.last_statement(format('%s SELECT hash(struct(*)) FROM (%s) s', setup, query)),
        '''(struct<[^'']*)''');
    EXECUTE replace(wrapper, '@query', sql) INTO results USING inputs;
    IF ours <> types THEN
        RAISE internal_error USING MESSAGE = 'the type is ' || ours;
    END IF;
    IF EXISTS (SELECT FROM json_array_elements(results) r WHERE json_typeof(r -> 0) = 'null')
        AND pg_temp.last_statement(format('%s SELECT * FROM (%s) s ORDER BY 1', setup, query))
            !~ 'NULLS FIRST\s*$' AND types !~ 'void' THEN
        RAISE internal_error USING MESSAGE = 'it is taken for never NULL';
    END IF;
    RETURN results;
EXCEPTION WHEN others OR query_canceled THEN
    RETURN json_build_object('error', SQLERRM, 'state', SQLSTATE);
END $$;
"""


def outcomes(calls, types):
    return postgres.outcomes(calls, types, statement, PRELUDE)


def string_literal(text):
    return "'" + "".join(f"\\u{ord(c):04x}" if c in "\\';$" or c < " " else c for c in text) + "'"


def literal(type_, value):
    if type_.kind == "void":
        return "NULL"
    if value is None:
        return f"CAST(NULL AS {type_.text})"
    if type_.kind == "binary":
        return f"unhex('{value}')"
    text = string_literal(dump(value) if type_.kind == "boolean" else str(value))
    return text if type_.kind == "string" else f"CAST({text} AS {type_.text})"


def without_intervals(call):
    """No column can hold an interval, so each is made from its text."""
    is_interval = [a.type.startswith("interval") for a in call.args]
    if not any(is_interval):
        return call
    pairs = list(enumerate(zip(call.args, is_interval, strict=True)))
    names = [f"{a.type}({{{n}}})" if made else f"{{{n}}}" for n, (a, made) in pairs]
    args = [a._replace(type="string") if made else a for _, (a, made) in pairs]
    return Call(call.fn, args, fill(call.hive or f"`{call.fn}`({{args}})", names))


def statement(calls, result_type):
    calls = [without_intervals(call) for call in calls]
    first = calls[0]
    types = [parse_type(a.type) for a in first.args]
    columns = {
        n: type_
        for n, (a, type_) in enumerate(zip(first.args, types, strict=True))
        if type_.kind != "void" and (not a.constant or type_.kind in COMPLEX)
    }
    tables = [
        [
            {
                f"c{n}": postgres.input_text(type_, a.value if a.constant else row[n])
                for n, type_ in columns.items()
                for a in [call.args[n]]
            }
            for row in call.rows()
        ]
        for call in calls
    ]
    declarations = [
        f"c{n} {type_.text}"
        + " NOT NULL" * all(row[f"c{n}"] is not None for rows in tables for row in rows)
        for n, type_ in columns.items()
    ]
    setup = f"""SET hive.cbo.enable=false;
        CREATE TABLE inputs ({", ".join(declarations) or "unused int"});"""
    args = [
        f"c{n}" if n in columns else literal(types[n], a.value) for n, a in enumerate(first.args)
    ]
    query = f"SELECT {fill(first.hive or f'`{first.fn}`({{args}})', args)} FROM inputs"

    is_table = first.fn in TABLE_FUNCTIONS
    result = result_type and parse_type(result_type)
    row = result and (result.children[0].children if is_table else [result])
    fields = result.children[0].fields if result and is_table else None
    wanted = row and "struct<{}>".format(",".join(f"col{n}:{t.text}" for n, t in enumerate(row, 1)))
    texts = [setup, query, wanted, wrapper(columns, row, fields, is_table), dump(tables)]
    return f"SELECT pg_temp.attempt_compiled({', '.join(map(quote, texts))});\n"


def wrapper(columns, row, fields, is_table):
    """Runs the query on each input, and fails unless its columns have the right Postgres types."""
    definitions = ", ".join(f"c{n} {type_.postgres}" for n, type_ in columns.items())
    names = [f"r{n}" for n in range(len(row or [None]))]
    checks = [
        f"1 / (pg_typeof({name}) = {quote(type_.postgres)}::regtype)::int = 1"
        for name, type_ in zip(names, row or [], strict=False)
    ]
    pairs = ", ".join(f"{quote(f)}, {name}" for f, name in zip(fields or [], names, strict=False))
    value = f"coalesce(json_agg(json_build_object({pairs})), '[]')" if is_table else "r0"
    return f"""SELECT json_agg(json_build_array((
            WITH inputs AS MATERIALIZED (
                SELECT * FROM json_to_recordset(input) AS t({definitions or "unused int"}))
            SELECT {value} FROM (@query) AS r({", ".join(names)})
            WHERE {" AND ".join(checks) or "true"})) ORDER BY n)
        FROM json_array_elements($1) WITH ORDINALITY AS i(input, n)"""
