"""Complex values, conditionals and hash codes."""

from fuzz.source import NUMBER_TYPES, PRIMITIVE_TYPES
from reference.calls import Call, constant
from reference.values import parse_type

ALL_TYPES = [*PRIMITIVE_TYPES, "binary"]
KEY_TYPES = ["string", "string", "int", "bigint", "boolean", "date", "timestamp", "decimal", "char"]

# Postgres has no tinyint.  Hive's murmur_hash of a binary column reads on into its buffer.
MURMUR_TYPES = [kind for kind in PRIMITIVE_TYPES if kind != "tinyint"]


def of_type(r, type_):
    return type_, r.value(type_)


def alike(r, type_, count):
    """Values of one type, some of them equal and some NULL."""
    pool = [r.value(type_) for _ in range(count)] + [None] * r.chance(0.3)
    return [(type_, r.choice(pool)) for _ in range(count)]


def numbers(r, count):
    """No two decimals need more than 38 digits together, where Hive would round and we do not."""
    types = [r.type(NUMBER_TYPES).replace("(38,", "(30,") for _ in range(count)]
    return [of_type(r, type_.replace("(30,18)", "(20,8)")) for type_ in types]


def mixable(r, count):
    """Values that Hive converts to a common type."""
    match r.randrange(5):
        case 0:
            return numbers(r, count)
        case 1:
            return [r.argument("date", "timestamp") for _ in range(count)]
        case 2:
            rest = [r.argument("int", "double", "decimal", "date", "string") for _ in range(count)]
            values = [("string", r.number_text()), *rest[1:]]
            return values[::-1] if count == 2 and r.chance(0.5) else values
    return alike(r, r.type(ALL_TYPES), count)


def choices(r, count):
    return alike(r, r.type(depth=2), count) if r.chance(0.2) else mixable(r, count)


def comparable(r):
    if r.chance(0.15):
        return r.sample([("string", r.number_text()), r.argument(*NUMBER_TYPES)], 2)
    count = r.randint(2, 4)
    if r.chance(0.3):
        return numbers(r, count)
    return alike(r, r.type(ALL_TYPES), count)


def nullif(r):
    if r.chance(0.3):
        kinds = [r.choice(["smallint", "int", "bigint", "double", "float"]) for _ in range(2)]
        return [
            (k, r.randint(0, 4) / 2 if k in ("double", "float") else r.randint(0, 2)) for k in kinds
        ]
    return alike(r, r.type(ALL_TYPES), 2)


def field(r):
    values = alike(r, r.type(MURMUR_TYPES), r.randint(2, 5))
    return values + [r.argument(*MURMUR_TYPES)] * r.chance(0.3)


def elt(r):
    n = ("int", r.small(4)) if r.chance(0.7) else r.argument("double", "bigint", "decimal")
    text = r.mutate(r.choice(["1", "2.5"]), " +-.e0x\t")
    return [("string", text) if r.chance(0.3) else n] + [r.argument() for _ in range(3)]


def make_map(r):
    count = r.randint(1, 4)
    keys = alike(r, r.type(KEY_TYPES), count)
    return [part for pair in zip(keys, choices(r, count), strict=True) for part in pair]


def fields(r):
    return [of_type(r, r.type(ALL_TYPES, r.randint(0, 2))) for _ in range(r.randint(1, 3))]


def named_struct(r):
    pairs = zip(r.sample(["a", "b", "id", "x_1"], 3), fields(r), strict=False)
    return [part for name, value in pairs for part in (constant("string", name), value)]


def create_union(r):
    values = fields(r)
    return [constant("int", r.randrange(len(values))), *values]


def str_to_map(r):
    delimiters = [r.choice([",", ":", "=", "&", "[,;]", "\\\\", "", ":+", " *, *"]) for _ in "12"]
    text = r.text(20, ',,,::=&;ab \\N"中')
    return [("string", text), *(("string", d) for d in delimiters[: r.randint(0, 2)])]


def any_map(r):
    return of_type(r, f"map<{r.type(KEY_TYPES)},{r.type(ALL_TYPES, r.randint(0, 1))}>")


def any_array(r, kinds=ALL_TYPES):
    return of_type(r, f"array<{r.type(kinds, r.randint(0, 2))}>")


def structs(r, kinds=ALL_TYPES):
    return of_type(r, f"array<struct<a:{r.type(['boolean'])},b:{r.type(kinds)},c:array<int>>>")


def inline(r):
    """Without NULL structs, which Hive's function passes on as no row of values at all."""
    type_, items = structs(r)
    return [(type_, [item for item in items if item])]


def witness(type_text):
    return f"NULL::{parse_type(type_text).postgres}"


def index(r):
    type_text, value = any_map(r) if r.chance(0.6) else any_array(r)
    type_ = parse_type(type_text)
    key = ("int", r.randint(-1, 4))
    if type_.kind == "map":
        key_type = type_.children[0].text
        key = key_type, r.choice([k for k, _ in value] + [r.value(key_type)])
    result = f", {witness(type_.children[-1].text)}" * type_.is_hive_value
    return Call("index", [(type_text, value), key], "{0}[{1}]", f"hive_index({{args}}{result})")


def map_part(name, child):
    def generate(r):
        argument = any_map(r)
        result = witness(f"array<{parse_type(argument[0]).children[child].text}>")
        return Call(name, [argument], sql=f"hive_{name}({{0}}, {result})")

    return generate


def array_field(r):
    argument, name = structs(r), r.choice("abc")
    struct = parse_type(argument[0]).children[0]
    result = witness(f"array<{struct.children[struct.fields.index(name)].text}>")
    return Call(
        "array_field", [argument], f"{{0}}.{name}", f"hive_array_field({{0}}, '{name}', {result})"
    )


def extract_union(r):
    alternatives = [r.type(ALL_TYPES, 1) for _ in range(r.randint(1, 3))]
    type_ = f"uniontype<{','.join(alternatives)}>"
    if r.chance(0.5):
        type_ = r.choice(["{}", "array<{}>", "map<int,{}>", "struct<u:{}>"]).format(type_)
        # Hive fails on a NULL array or map.
        value = r.value(type_, nulls=0 if "array" in type_ or "map" in type_ else 0.2)
        return Call("extract_union", [(type_, value)], sql=f"hive_extract_union({{0}}, '{type_}')")
    tag = r.randrange(len(alternatives))
    sql = f"hive_extract_union({{args}}, {witness(alternatives[tag])})"
    return Call("extract_union", [of_type(r, type_), constant("int", tag)], sql=sql)


def array_contains(r):
    """A hive_value compares digits, and the runner's for a real are not always Java's."""
    inner = r.type([kind for kind in ALL_TYPES if kind not in ("float", "double")])
    element = r.choice([r.type(ALL_TYPES), inner, f"array<{inner}>", f"struct<a:{inner}>"])
    type_, items = of_type(r, f"array<{element}>")
    return [(type_, items), (element, r.choice([*items, r.value(element)]))]


def sort_array(r):
    argument = any_array(r)
    stated = f", '{argument[0]}'" * ("map" in argument[0])
    return Call("sort_array", [argument], sql=f"hive_sort_array({{0}}{stated})")


def sort_array_by(r):
    names = r.sample("aBc", r.randint(1, 2)) + r.choice([[], ["desc"], [" ASC"]])
    return [structs(r), *(constant("string", name) for name in names)]


def interval(r):
    sign = r.choice(["", "-"])
    if r.chance(0.5):
        return "interval_year_month", f"{sign}{r.randrange(500)}-{r.randrange(12)}"
    return "interval_day_time", f"{sign}{r.randrange(50000)} {r.timestamp().split()[1]}"


def hash_code(name, kinds, stated_kinds):
    def generate(r):
        if r.chance(0.05):
            return [interval(r)]
        if r.chance(0.05):
            return Call(name, [r.argument("binary")], f"{name}(unhex(hex({{0}})))")
        if r.chance(0.6):
            types = [r.choice(["{}", "{}", "array<{}>"]).format(r.type(kinds)) for _ in "123"]
            return [of_type(r, type_) for type_ in types[: r.choice([1, 1, 2, 3])]]
        type_ = r.type(stated_kinds, 2)
        if r.chance(0.1):
            type_ = f"uniontype<int,{type_}>"
        return Call(name, [of_type(r, type_)], sql=f"hive_{name}_as({{0}}, '{type_}')")

    return generate


def stack(r):
    rows = r.randint(1, 3)
    columns = [alike(r, r.type(ALL_TYPES, r.randint(0, 1)), rows) for _ in range(r.randint(1, 3))]
    return [constant("int", rows), *(cell for row in zip(*columns, strict=True) for cell in row)]


CALLS = {
    "array coalesce": lambda r: choices(r, r.randint(1, 3)),
    "nvl": lambda r: choices(r, 2),
    "if": lambda r: [r.argument("boolean"), *choices(r, 2)],
    "greatest least": comparable,
    "nullif": nullif,
    "isnull isnotnull": lambda r: choices(r, 1),
    "assert_true": lambda r: [("boolean", r.chance(0.9))],
    "field": field,
    "elt": elt,
    "map": make_map,
    "struct": fields,
    "named_struct": named_struct,
    "create_union": create_union,
    "str_to_map": str_to_map,
    "size explode": lambda r: [any_map(r) if r.chance(0.5) else any_array(r)],
    "posexplode": lambda r: [any_array(r)],
    "inline": inline,
    "stack": stack,
    "index": index,
    "map_keys": map_part("map_keys", 0),
    "map_values": map_part("map_values", 1),
    "array_field": array_field,
    "extract_union": extract_union,
    "array_contains": array_contains,
    "sort_array": sort_array,
    "sort_array_by": sort_array_by,
    "hash": hash_code("hash", ALL_TYPES, ALL_TYPES),
    "murmur_hash": hash_code("murmur_hash", MURMUR_TYPES, PRIMITIVE_TYPES),
}
