"""Random HiveQL expressions over typed columns.

A template names the sorts of its operands.  The values are edge cases of the type rules, but keep
clear of the departures from Hive, which could not be recognised deep inside an expression.
"""

import re

# A column's type, its sort, and its values.
COLUMNS = {
    "y": ("tinyint", "int", [0, 1, -1, 2, 7, 127, -128]),
    "h": ("smallint", "int", [0, 1, -3, 2, 200, 32767, -32768]),
    "i": ("int", "int", [0, 1, 2, 3, -1, -7, 10, 16777217, 2147483647, -2147483648]),
    "l": ("bigint", "int", [0, 1, 2, -5, 10, 3000000000, 9007199254740993, -(2**63)]),
    "f": ("float", "num", [0.0, 1.0, 1.1, -2.5, 0.1, 2.0, 1000000.0]),
    "x": ("double", "num", [0.0, 1.0, 1.1, 2.5, -0.5, 2.0, 1e10, 0.001, "NaN", "Infinity"]),
    "d": ("decimal(5,2)", "num", ["0.00", "1.00", "1.10", "2.50", "-0.05", "999.99"]),
    "e": ("decimal(38,18)", "num", ["0", "1", "-2.5", "0.000000000000000001", "123456789.125"]),
    "w": ("decimal(18,0)", "num", ["0", "2", "-7", "999999999999999999"]),
    "s": ("string", "str", ["", "a", "B", "ab", "a ", "é", "1", "01", "1.0", "2.5", "a,b", "true"]),
    "v": ("varchar(4)", "str", ["", "a", "a ", "ab", "B", "1", "10", "abcd"]),
    "c": ("char(3)", "str", ["", "a", "ab", "B", "1", "abc"]),
    "b": ("boolean", "bool", [True, False]),
    "dt": ("date", "date", ["2020-01-01", "2020-02-29", "1969-12-31", "2020-01-31"]),
    "ts": (
        "timestamp",
        "date",
        ["2020-01-01 00:00:00", "2020-02-29 23:59:59.5", "1970-01-01 00:00:02"],
    ),
    "ds": (
        "string",
        "datetext",
        ["2020-01-01", "2020-1-1", "2020-02-29 10:00:00", "2020-01-31T01:02:03", "x"],
    ),
}
COMPLEX_COLUMNS = {
    "ai": ("array<int>", "ints", [[], [1], [3, None, 1], [2, 2]]),
    "ast": ("array<string>", "strs", [[], ["a"], ["b", None, "B"], ["1", ""]]),
    "m": ("map<string,int>", "map", [[], [["a", 1]], [["B", None], ["1", 2]]]),
    "st": ("struct<a:int,b:string>", "struct", [{"a": 1, "b": "a"}, {"a": None, "b": "1"}]),
}

LITERALS = {
    "int": "0 | 1 | 2 | 3 | 10 | (-1) | 100 | 2147483647 | 1Y | 127Y | 2S | 1L | 3000000000",
    "num": "0.0 | 1.0 | 1.1 | 2.50 | 0.05 | (-2.5) | 1.1D | 2D | 1e2 | 10BD | 12345.678",
    "str": "'' | 'a' | 'B' | 'ab' | 'a ' | '1' | '01' | '2.5' | '1.1' | 'abcd'",
    "bool": "true | false",
    "date": "date '2020-01-01' | date '2020-02-29' | timestamp '2020-01-01 00:00:00'",
    "datetext": "'2020-01-01' | '2020-2-29' | '2020-01-01 10:00:00'",
    "ints": "array(1, 2)",
    "strs": "array('b', 'a')",
    "map": "map('a', 1, '1', 2)",
    "struct": "named_struct('a', 2, 'b', 'x')",
}
CHOICES = {
    "small": "0 | 1 | 2 | 3 | -1",
    "divisor": "1 | 2 | -1 | 3L | NULL",
    "arithmetic": "+ | - | * | %",
    "compare": "= | = | <> | < | <= | > | >= | <=>",
    "not": " | NOT",
    "inttype": "tinyint | smallint | int | bigint",
    "numtype": "float | double | decimal | decimal(5,2) | decimal(10,4) | decimal(38,18)",
    "strtype": "string | varchar(2) | varchar(10) | char(2) | char(5)",
    "pattern": r"'a%' | '%b' | '%1%' | '_' | 'a' | '%' | '1%0' | 'a\\_'",
    "months": "interval '1' month | interval '-1-2' year to month | interval 2 years",
    "days": "interval '1' day | interval '1 2:3:4.5' day to second | interval '-90' minute",
    "part": "year | month | day | quarter | weekofyear | dayofweek | hour | minute | second",
}

# "@" is the sort itself.
CHOOSERS = """if({bool}, {@}, {@}) | coalesce({@}, {@}) | nvl({@}, {@})
    | CASE WHEN {bool} THEN {@} WHEN {bool} THEN {@} END | CASE WHEN {bool} THEN {@} ELSE {@} END
    | CASE {any} WHEN {any} THEN {@} ELSE {@} END
    | CASE {int} WHEN 1 THEN {@} WHEN 2 THEN {@} END"""
ORDERED = "greatest({@}, {@}) | least({@}, {@}, {@}) | nullif({@}, {@}) | array({@}, {@})[{small}]"
TEMPLATES = {
    "int": """({int} {arithmetic} {int}) | ({int} {arithmetic} {int}) | ({int} div {divisor})
        | (- {int})
        | ({int} & {int}) | ({int} ^ {int}) | (~ {int}) | pmod({int}, {int}) | abs({int})
        | cast({any} AS {inttype}) | cast({bool} AS {inttype}) | length({str}) | instr({str}, {str})
        | round({int}, {small}) | shiftleft({int}, {small}) | hash({any}, {any}) | hash({ints})
        | {part}({when}) | datediff({when}, {when}) | size({ints}) | size({map}) | {ints}[{small}]
        | {map}[{str}] | {struct}.a | field({any}, {any}, {any}) | murmur_hash({int}, {str})""",
    "num": """({num} {arithmetic} {num}) | ({num} {arithmetic} {num}) | ({any} {arithmetic} {num})
        | ({num} / {num}) | ({int} / {int}) | ({any} / {any}) | (- {any}) | pmod({num}, {num})
        | abs({num}) | round({num}) | round({num}, {small}) | bround({num}, {small}) | floor({num})
        | ceil({any}) | sign({num}) | cast({any} AS {numtype}) | cast({num} AS {numtype}) | {int}
        | greatest({any}, {num}) | map({num}, {num})[{int}] | struct({num}, {any}).col1""",
    "str": """concat({str}, {str}) | concat({any}, {any}) | ({str} || {when}) | upper({str})
        | lower({any}) | trim({str}) | reverse({str}) | hex({any})
        | substr(nvl({str}, ''), {small})
        | concat_ws('-', {str}, {strs}) | cast({any} AS {strtype}) | cast({bool} AS {strtype})
        | cast({date} AS {strtype}) | lpad({str}, 4, {str}) | coalesce({any}, {str})
        | if({bool}, {str}, {date}) | {strs}[{small}] | {struct}.b | elt({small}, {any}, {str})""",
    "bool": """({any} {compare} {any}) | ({any} {compare} {any}) | ({num} {compare} {num})
        | ({str} {compare} {str}) | ({when} {compare} {when}) | ({bool} {compare} {bool})
        | ({bool} {compare} {num}) | ({bool} AND {bool}) | ({bool} OR {bool}) | (NOT {bool})
        | ({any} IS {not} NULL) | ({bool} IS {not} TRUE) | ({bool} IS {not} FALSE)
        | ({num} {not} BETWEEN {num} AND {num}) | ({str} {not} BETWEEN {str} AND {str})
        | ({date} {not} BETWEEN {datetext} AND {datetext}) | ({any} {not} IN ({any}, {any}))
        | ({num} {not} IN (1, 2.5, 0)) | ({any} {not} IN ('1', 'a')) | ({any} IN (1, 2, NULL))
        | ({when} IN ({when}, {when})) | (({int}, {str}) {not} IN ((1, 'a'), (2, '1')))
        | ({any} {not} LIKE {pattern}) | ({str} LIKE ANY ({pattern}, {pattern}))
        | ({str} LIKE ALL ({pattern}, {pattern})) | ({str} RLIKE '^[a1]') | cast({any} AS boolean)
        | ({any} IS {not} DISTINCT FROM {any}) | array_contains({ints}, 1)""",
    "date": """({date} + {months}) | ({date} - {months}) | ({days} + {date}) | ({date} - {days})
        | ({date} + ({date} - {date})) | cast({when} AS date) | cast({when} AS timestamp)
        | date_add({when}, {small}) | to_date({when})""",
    "datetext": "add_months({when}, {small}) | last_day({when}) | trunc({when}, 'MM')",
    "ints": "array(cast({any} AS int), 2) | sort_array({ints}) | map_values({map})",
    "strs": "split({str}, ',') | array('x', {any}) | sort_array({strs}) | map_keys({map})",
    "map": "map(cast({any} AS string), 1, 'a', cast({int} AS int))",
    "struct": "named_struct('a', {int}, 'b', {str}) | array({struct}, {struct})[{small}]",
}
MIXTURES = {"any": ["int", "num", "str"], "when": ["date", "date", "datetext"]}
PRIMITIVE_SORTS = ["int", "num", "num", "str", "bool", "bool", "bool", "date"]


def alternatives(text):
    return [" ".join(part.split()) for part in re.split(r"(?<!\|)\|(?!\|)", text)]


class Expressions:
    def __init__(self, source, columns):
        """The columns are (HiveQL, sort)."""
        self.source = source
        self.columns = columns

    def make(self, sort, depth):
        r = self.source
        if sort in CHOICES:
            return r.choice(alternatives(CHOICES[sort]))
        sort = r.choice(MIXTURES.get(sort, [sort]))
        if depth <= 0:
            return self.leaf(sort)
        templates = TEMPLATES[sort]
        if r.chance(0.2):
            is_ordered = sort in PRIMITIVE_SORTS and r.chance(0.5)
            templates = (ORDERED if is_ordered else CHOOSERS).replace("@", sort)
        return self.fill(r.choice(alternatives(templates)), depth - 1)

    def fill(self, template, depth):
        return re.sub(
            r"\{(\w+)\}", lambda sort: self.make(sort[1], self.source.randint(0, depth)), template
        )

    def leaf(self, sort):
        r = self.source
        names = [name for name, own in self.columns if own == sort]
        if sort in ("int", "num", "str") and r.chance(0.02):
            return "NULL"
        if names and r.chance(0.7):
            return r.choice(names)
        return r.choice(alternatives(LITERALS[sort]))
