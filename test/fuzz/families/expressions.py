"""Nested expressions of mixed types.  They exist only in HiveQL, so they are always compiled."""

import re

from fuzz.hiveql import COLUMNS, COMPLEX_COLUMNS, TEMPLATES, Expressions
from reference.calls import Call

ALL_COLUMNS = COLUMNS | COMPLEX_COLUMNS


def expression(*sorts):
    def generate(r):
        maker = Expressions(r, [(f"<<{name}>>", c[1]) for name, c in ALL_COLUMNS.items()])
        args = []

        def column(name):
            type_, _, values = ALL_COLUMNS[name[1]]
            args.append((type_, None if r.chance(0.1) else r.choice(values)))
            return f"{{{len(args) - 1}}}"

        text = re.sub(r"<<(\w+)>>", column, maker.make(r.choice(sorts), r.randint(1, 3)))
        return Call("", args, hive=text)

    return generate


CALLS = {
    "integer_expression": expression("int"),
    "number_expression": expression("num"),
    "string_expression": expression("str"),
    "predicate": expression("bool"),
    "any_expression": expression(*TEMPLATES),
}
