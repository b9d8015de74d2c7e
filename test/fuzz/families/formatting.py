"""printf and format_number."""

from reference.calls import constant

INTEGERS = ["smallint", "int", "bigint"]
REALS = ["float", "double", "double", "decimal"]
HASHABLE = [*INTEGERS, *REALS, "string", "boolean"]

# The conversions, the flags that mostly suit them, and the types that they take.
CONVERSIONS = [
    ("sSbB", "-", [*HASHABLE, "varchar", "date", "timestamp", "binary"]),
    ("hH", "-", HASHABLE),
    ("d", "-+ 0,(", INTEGERS),
    ("oxX", "-#0", INTEGERS),
    ("f", "-#+ 0,(", REALS),
    ("eE", "-#+ 0(", REALS),
    ("gG", "-+ 0,(", REALS),
    ("aA", "-#+ 0", REALS),
    ("cC", "-", ["int"]),
    ("tT", "-", ["bigint"]),
]
AFFIXES = ["", "", "", "$", " kg", "%", "\u2030", "\u00a4", "\u00a4\u00a4", "'#'", "''", "-", "中"]


def specifier(r):
    """A specifier and a value for it."""
    letters, flags, kinds = r.choice(CONVERSIONS)
    letter = r.choice(letters)
    value = r.argument(*kinds)
    if letter in "cC":
        value = "int", r.choice([r.randint(1, 255), r.randint(0x4E00, 0x9000), -1])
    elif letter in "tT":
        letter += r.choice("HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc")
        value = "bigint", r.integer(r.choice([42, 48, 64]))
    width = str(r.randint(1, 25)) * r.chance(0.6)
    chosen = "".join(flag for flag in flags if r.chance(0.2) and (width or flag not in "-0"))
    precision = f".{r.size(6)}" * (letter in "sSbBhHfeEgGaA" and r.chance(0.6))
    return f"%{chosen}{width}{precision}{letter}", value


def printf(r):
    pieces = [specifier(r) for _ in range(r.randint(1, 2))]
    text = r.choice(["", " ", "é", "%%", "%n"]).join(piece for piece, _ in pieces)
    text += r.choice(["", "", "", "%<s", "%1$s", "%0$s", "%1$5b"])
    if r.chance(0.1):
        text = r.mutate(text, "%$<-0.,sd")
    return [("string", text), *(value for _, value in pieces)]


def pattern(r):
    whole = r.choice(["#,##0", "#,###", "#,##,##00", "#" * r.randint(0, 3) + "0" * r.randint(0, 3)])
    fraction = r.choice(["", "." + "0" * r.randint(0, 3) + "#" * r.randint(0, 3)])
    number = whole + fraction + r.choice(["", "", "", "E0", "E00"]) or "0"
    text = r.choice(AFFIXES) + number + r.choice(AFFIXES)
    text += r.choice(["", "", "", f";({number})", ";-#", ";", f";{number}-"])
    return r.mutate(text, "#0,.;E'") or "0" if r.chance(0.1) and text.isascii() else text


def format_number(r):
    if r.chance(0.4):
        value = "double", float(f"{r.integer(r.choice([2, 8, 32]))}5e{r.randint(-6, 1)}")
    else:
        value = r.argument("int", "bigint", *REALS)
    return [value, constant("string", pattern(r)) if r.chance(0.6) else ("int", r.randint(-1, 9))]


CALLS = {"printf": printf, "format_number": format_number}
