"""Random whole queries over small tables.  Their results do not depend on the order of rows."""

from dataclasses import dataclass

from fuzz.hiveql import (
    COLUMNS,
    COMPLEX_COLUMNS,
    PRIMITIVE_SORTS,
    TEMPLATES,
    Expressions,
    alternatives,
)
from reference.compiled import literal
from reference.values import COMPLEX, parse_type

ALL_COLUMNS = COLUMNS | COMPLEX_COLUMNS
TABLES = {"t1": 9, "t2": 6}  # and their rows

AGGREGATES = {
    "int": """count(*) | count({any}) | count(DISTINCT {any}) | count(DISTINCT {int}, {str})
        | sum({int}) | sum(DISTINCT {int}) | max({int}) | size(collect_set({str}))""",
    "num": """sum({num}) | avg({int}) | avg({num}) | min({num}) | sum({str})
        | percentile({int}, 0.5)""",
    "str": "max({str}) | min({str}) | concat_ws(',', sort_array(collect_list(string({any}))))",
    "date": "max({date}) | min({date})",
    "bool": "max({bool}) | min({bool})",
}
FRAMED = """count(*) | count({any}) | sum({int}) | sum({num}) | avg({int}) | avg({num}) | max({str})
    | min({num}) | max({date})"""
RANKS = "rank() | dense_rank() | percent_rank() | cume_dist() | count(DISTINCT {int})"
BY_POSITION = """row_number() | ntile(3) | lag({any}) | lead({str}, 2) | lag({int}, 1, 0)
    | first_value({any}) | last_value({any}) | last_value({num}, true) | first_value({str}, true)"""
ROW_FRAMES = """ROWS 1 PRECEDING | ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING
    | ROWS UNBOUNDED PRECEDING
    | ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING | ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING"""
PEER_FRAMES = " | RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING"
# Only with NULL in its default place: elsewhere Hive gives a NULL key the whole partition.
OFFSET_FRAMES = "RANGE 2 PRECEDING | RANGE BETWEEN 1 PRECEDING AND 1 FOLLOWING"
VIEWS = {
    "explode({ints})": ["int"],
    "explode({strs})": ["str"],
    "posexplode({strs})": ["int", "str"],
    "explode({map})": ["str", "int"],
    "inline(array({struct}))": ["int", "str"],
    "stack(2, 'k', {num}, 'j')": ["str", "num"],
    "json_tuple(concat('{\"a\":', {int}, '}'), 'a', 'b')": ["str", "str"],
}
JOINS = "JOIN | LEFT JOIN | RIGHT JOIN | FULL JOIN | LEFT SEMI JOIN"
SET_OPERATORS = "UNION ALL | UNION ALL | UNION | INTERSECT | EXCEPT | EXCEPT ALL | INTERSECT ALL"


def value_text(type_, value):
    children = type_.children
    if type_.kind not in COMPLEX:
        return literal(type_, value)
    if type_.kind == "struct" and value is not None:
        fields = zip(type_.fields, children, strict=True)
        return f"named_struct({', '.join(f'{f!r}, {literal(t, value[f])}' for f, t in fields)})"
    if not value:
        sample = next(c[2][1] for c in COMPLEX_COLUMNS.values() if c[0] == type_.text)
        return f"if(false, {value_text(type_, sample)}, NULL)"
    items = [[item] for item in value] if type_.kind == "array" else value
    parts = (literal(*part) for item in items for part in zip(children, item, strict=True))
    return f"{type_.kind}({', '.join(parts)})"


def setup(source):
    """The statements that make the tables."""
    definitions = ", ".join(f"{name} {column[0]}" for name, column in ALL_COLUMNS.items())
    for table, count in TABLES.items():
        rows = [
            f"{n}, "
            + ", ".join(
                value_text(
                    parse_type(type_), None if source.chance(0.15) else source.choice(values)
                )
                for type_, _, values in ALL_COLUMNS.values()
            )
            for n in range(count)
        ]
        yield f"CREATE TABLE {table} (id int, {definitions})"
        yield f"INSERT INTO {table} " + "\nUNION ALL ".join(f"SELECT {row}" for row in rows)


@dataclass
class Relation:
    text: str
    columns: list  # of (HiveQL, sort)
    key: str | None = None  # a column that is unique and never NULL


def select_list(items):
    return ", ".join(f"{text} AS k{n}" for n, (text, _) in enumerate(items))


class Queries:
    """A query is (HiveQL, the sorts of its columns k0, k1, ...)."""

    def __init__(self, source):
        self.source = source
        self.aliases = 0

    def pick(self, text):
        return self.source.choice(alternatives(text))

    def alias(self):
        self.aliases += 1
        return f"q{self.aliases}"

    def fill(self, relation, template, depth=1):
        return Expressions(self.source, relation.columns).fill(template, depth)

    def column(self, relation, sorts=PRIMITIVE_SORTS):
        """Mostly a plain column, as keys are."""
        found = [column for column in relation.columns if column[1] in sorts]
        if found and self.source.chance(0.85):
            return self.source.choice(found)
        sort = self.source.choice(sorts)
        return self.fill(relation, f"coalesce({{{sort}}}, {{{sort}}})", 0), sort

    def table(self):
        alias = self.alias()
        columns = [(f"{alias}.{name}", column[1]) for name, column in ALL_COLUMNS.items()]
        return Relation(f"{self.source.choice(list(TABLES))} {alias}", columns, f"{alias}.id")

    def derived(self, query):
        alias = self.alias()
        return Relation(
            f"({query[0]}) {alias}", [(f"{alias}.k{n}", sort) for n, sort in enumerate(query[1])]
        )

    def lateral_view(self):
        left, alias = self.table(), self.alias()
        call, sorts = self.source.choice(list(VIEWS.items()))
        names = [f"{alias}_{n}" for n in range(len(sorts))]
        view = f"LATERAL VIEW {self.pick(' | OUTER')} {self.fill(left, call, 0)} {alias}"
        columns = left.columns + list(zip(names, sorts, strict=True)) * 4
        return Relation(f"{left.text} {view} AS {', '.join(names)}", columns)

    def join(self, depth):
        left = self.table()
        right = self.derived(self.query(depth - 1)) if depth > 0 else self.table()
        both = Relation("", left.columns + right.columns)
        kind, key = self.pick(JOINS), self.column(right)
        equals = "<=>" if self.source.chance(0.15) else "="
        condition = f"{self.column(left, [key[1]])[0]} {equals} {key[0]}"
        if self.source.chance(0.3):
            condition += self.fill(right if "SEMI" in kind else both, " AND {bool}")
        columns = left.columns if "SEMI" in kind else both.columns
        return Relation(f"{left.text} {kind} {right.text} ON {condition}", columns)

    def relation(self, depth):
        match self.source.randrange(6):
            case 0:
                return self.lateral_view()
            case 1 | 2:
                return self.join(depth - self.source.randrange(2))
            case 3 if depth > 0:
                return self.derived(self.query(depth - 1))
        return self.table()

    def subquery_test(self, outer):
        inner, (value, sort) = self.table(), self.column(outer)
        other, negation = self.column(inner, [sort])[0], self.pick(" | NOT")
        source = self.fill(inner, f"FROM {inner.text} WHERE {{bool}}")
        return self.source.choice(
            [
                f"{value} {negation} IN (SELECT {other} {source})",
                f"{negation} EXISTS (SELECT 1 {source} AND {other} = {value})",
                f"{value} <= (SELECT max({other}) {source})",
            ]
        )

    def rows_of(self, relation):
        if self.source.chance(0.12):
            return f"FROM {relation.text} WHERE {self.subquery_test(relation)}"
        condition = self.fill(relation, " WHERE {bool}", 2) if self.source.chance(0.35) else ""
        return f"FROM {relation.text}{condition}"

    def projection(self, depth, sorts=None):
        relation = self.relation(depth)
        sorts = sorts or self.source.choices(PRIMITIVE_SORTS, k=3)
        items = [(self.fill(relation, f"{{{sort}}}"), sort) for sort in sorts]
        distinct = "DISTINCT " * self.source.chance(0.15)
        return f"SELECT {distinct}{select_list(items)} {self.rows_of(relation)}", sorts

    def grouping(self, depth):
        r, relation = self.source, self.relation(depth)
        keys = list(dict(self.column(relation) for _ in range(r.randrange(3))).items())
        items = keys + [
            (self.fill(relation, self.pick(AGGREGATES[sort]), 0), sort)
            for sort in r.choices(list(AGGREGATES), k=3)
        ]
        names = [text for text, _ in keys]
        clause = f" GROUP BY {', '.join(names)}" * bool(keys)
        if keys and "DISTINCT" not in str(items) and r.chance(0.35):
            sets = f"GROUPING SETS (({names[0]}), ({names[-1]}, {names[0]}), ())"
            clause += " " + r.choice(["WITH ROLLUP", "WITH CUBE", sets])
            items += [("grouping__id", "int"), (f"grouping({names[0]})", "int")]
        if keys and r.chance(0.25):
            clause += self.fill(Relation("", items), " HAVING {bool} OR count(*) > 2")
        query = f"SELECT {select_list(items)} {self.rows_of(relation)}{clause}"
        return query, [sort for _, sort in items]

    def window_call(self, table):
        partition = f"PARTITION BY {self.column(table)[0]} " * self.source.chance(0.6)
        key = self.column(table, ["int", "num", "str", "date"])[0]
        # For these, Hive's distance between two keys does not overflow, and it stops at a NULL.
        near = f"{table.key[:-2]}{self.pick('y | i | x | d | dt | ts')}"
        order = f"ORDER BY {key} {self.pick(' | DESC | NULLS LAST | DESC NULLS FIRST')}"
        function, window = self.source.choice(
            [
                (FRAMED, ""),
                (FRAMED, f"{order} {self.pick(PEER_FRAMES)}"),
                (FRAMED, f"ORDER BY {near} {self.pick(' | DESC')} {self.pick(OFFSET_FRAMES)}"),
                (FRAMED, f"{order}, {table.key} {self.pick(ROW_FRAMES)}"),
                (RANKS, order),
                (BY_POSITION, f"{order}, {table.key}"),
            ]
        )
        return f"{self.fill(table, self.pick(function), 0)} OVER ({partition}{window})"

    def windows(self):
        table = self.table()
        items = [(table.key, "int")] + [(self.window_call(table), "other") for _ in range(2)]
        return f"SELECT {select_list(items)} {self.rows_of(table)}", [sort for _, sort in items]

    def set_operation(self):
        sorts = self.source.choices(["int", "num", "str", "bool", "date"], k=2)
        left, right = (self.projection(0, sorts)[0] for _ in range(2))
        # The others exist only in the optimizer, which takes no lateral view.
        operator = self.pick("UNION ALL | UNION" if "LATERAL" in left + right else SET_OPERATORS)
        return f"{left} {operator} {right}", sorts

    def top_rows(self):
        table = self.table()
        items = [self.column(table), (table.key, "int")]
        order = f"k0 {self.pick(' | DESC | NULLS LAST')}, k1"
        query = f"SELECT {select_list(items)} FROM {table.text} ORDER BY {order} LIMIT 3"
        return query, [sort for _, sort in items]

    def query(self, depth=1):
        match self.source.randrange(9):
            case 0 | 1 | 2:
                return self.grouping(depth)
            case 3 | 4:
                return self.windows()
            case 5:
                return self.set_operation()
            case 6:
                return self.top_rows()
        return self.projection(depth)


def expression(source):
    """One to select from t1."""
    maker = Expressions(source, [(name, column[1]) for name, column in ALL_COLUMNS.items()])
    return maker.make(source.choice(PRIMITIVE_SORTS * 2 + list(TEMPLATES)), source.randint(1, 3))
