"""What the tests share: a way to ask the server."""

import functools
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class SqlError(Exception):
    pass


def psql(script, **environment):
    """The script's rows, unaligned.  Keywords are environment variables, such as PGDATABASE."""
    done = subprocess.run(
        ["psql", "-XAtq", "-v", "ON_ERROR_STOP=1"],
        input=script.encode(),
        capture_output=True,
        env={**os.environ, "PGCLIENTENCODING": "UTF8", **environment},
    )
    if done.returncode:
        raise SqlError(done.stderr.decode(errors="replace"))
    return done.stdout.decode().removesuffix("\n")


@functools.cache
def has_java():
    """Whether the server has Java, the host and Hive's jars.  .ci/run insists that it has."""
    try:
        psql("\\set VERBOSITY verbose\nSELECT hive_reflect('java.lang.Math', 'abs', 1)")
    except SqlError as error:
        if "ERROR:  55000" not in str(error) or os.environ.get("PG_HIVE_REQUIRE_JAVA"):
            raise
        return False
    return True


def quote(value):
    return "NULL" if value is None else "'" + str(value).replace("'", "''") + "'"


def evaluate(expression, columns, rows):
    """The expression's value for each row, through JSON; columns is like 's text, n int'."""
    names = [column.split()[0] for column in columns.split(", ")]
    records = json.dumps([dict(zip(names, row, strict=True)) for row in rows])
    answer = psql(
        f"""SELECT json_agg(json_build_array({expression}) ORDER BY ordinality)
            FROM ROWS FROM (json_to_recordset({quote(records)}) AS ({columns})) WITH ORDINALITY"""
    )
    return [value for (value,) in json.loads(answer)]
