"""Arithmetic, mathematical functions, rounding and number bases."""

from reference.calls import Call, constant

# A tinyint is a smallint here, so it does not wrap where Hive's does.
INTEGERS = ["smallint", "int", "bigint"]
NUMBERS = [*INTEGERS, "float", "double", "decimal"]
SYMBOLS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "mod": "%"}
RESULT_SIZES = r"substring({type}, '\d+')::int, substring({type}, ',(\d+)')::int"


def number(r):
    if r.chance(0.1):
        return "string", r.number_text()
    return ("double", r.uniform(-3, 3)) if r.chance(0.2) else r.argument(*NUMBERS)


def any_decimal(r):
    precision = r.choice([38, r.randint(1, 38)])
    scale = r.randint(0, precision)
    return f"decimal({precision},{scale})", r.decimal(precision, scale)


def operator(name):
    hive = f"{{0}} {SYMBOLS[name]} {{1}}" if name in SYMBOLS else None

    def generate(r):
        if r.chance(0.5):
            sql = f"hive_{name}({{args}}, {RESULT_SIZES})"
            return Call(name, [any_decimal(r), any_decimal(r)], hive, sql)
        first = ("string", r.number_text()) if r.chance(0.1) else r.argument(*NUMBERS[:-1])
        second = r.argument(*(INTEGERS if first[0] == "string" else NUMBERS[:-1]))
        return Call(name, [first, second], hive)

    return generate


def rounding(r):
    if r.chance(0.3):
        value = "double", float(f"{r.integer()}5e{r.randint(-9, 0)}")
    else:
        value = r.argument(*NUMBERS)
    places = r.randint(-40, 40) if r.chance(0.1) else r.randint(-4, 8)
    return [value] + [constant("int", places)] * r.chance(0.8)


def truncation(r):
    """Beyond 22 places Hive's answer depends on how the JVM rounds a power of ten."""
    value, *places = rounding(r)
    return [value] + [place for place in places if abs(place.value) <= 22]


def width_bucket(r):
    type_ = r.type(NUMBERS)
    bounds = [(type_, r.value(type_)) for _ in range(3)]
    return [*bounds, ("int", r.randint(0, 100))]


def conv(r):
    digits = r.text(8, r.choice(["01", "0123456789", "19afF", "zZ7. é"]))[:60].encode()
    text = "-" * r.chance(0.3) + digits[:60].decode(errors="ignore")
    bases = [r.choice([2, 10, 16, 36, r.randint(0, 38)]) for _ in range(2)]
    return [("string", text), ("int", bases[0]), ("int", bases[1] * r.choice([1, -1]))]


CALLS = {name: operator(name) for name in [*SYMBOLS, "pmod"]} | {
    "div": lambda r: Call("div", [r.argument(*INTEGERS), r.argument(*INTEGERS)], "{0} div {1}"),
    "abs sign negative positive floor ceil ceiling degrees radians": lambda r: [number(r)],
    "sqrt cbrt exp ln log10 log2 sin cos tan asin acos atan": lambda r: [number(r)],
    "log": lambda r: [r.argument(*NUMBERS) for _ in range(r.randint(1, 2))],
    "pow power": lambda r: [r.argument(*NUMBERS), r.argument("double", "tinyint")],
    "round bround": rounding,
    "trunc": truncation,
    "factorial": lambda r: [("int", r.small(23))],
    "shiftleft shiftright shiftrightunsigned": lambda r: [
        r.argument(*INTEGERS),
        ("int", r.small(70)),
    ],
    "width_bucket": width_bucket,
    "bin hex": lambda r: [r.argument(*INTEGERS)],
    "conv": conv,
}
