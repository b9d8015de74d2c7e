"""Whole statements on either side.  A result is {"types", "rows"} or {"error"}."""

import re
import subprocess

from reference.hive import Process
from reference.values import parse_type
from support import SqlError, psql, quote

# Hive's row-by-row evaluator is the reference, and a join in the reducer starts fewer tasks.
SETTINGS = {
    "hive.vectorized.execution.enabled": "false",
    "hive.auto.convert.join": "false",
    "hive.strict.checks.cartesian.product": "false",
}


class HiveSession(Process):
    options = ("--session",)

    def run(self, statement, optimizes=True):
        settings = SETTINGS | {"hive.cbo.enable": str(optimizes).lower()}
        return self.ask({"statement": statement, "settings": settings})


def run_ours(script):
    done = subprocess.run(["hiveql", "-S", "-e", script], capture_output=True)
    if done.returncode:
        return {"error": done.stderr.decode(errors="replace")}
    return {"rows": done.stdout.decode().split("\n")[:-1]}


def our_result(query, optimizes=True):
    """The SQL for hash() spells out the types of its arguments."""
    setting = f"SET hive.cbo.enable={optimizes};"
    result = run_ours(setting + query)
    if "error" in result:
        return result
    try:
        probe = f"{setting} SELECT hash(struct(*)) FROM ({query}) q"
        sql = psql(f"SELECT hive_to_sql({quote(probe)})")
    except SqlError as error:
        return {"error": str(error)}
    row = parse_type(re.search(r"'(struct<[^']*)", sql)[1])
    return result | {"types": [column.text for column in row.children]}
