"""The string functions."""

import re

from reference.calls import Call, constant


def printable(r):
    """Any primitive that Hive turns into a string."""
    return r.string() if r.chance(0.7) else r.argument()


def concat(r):
    if r.chance(0.1):
        return [r.argument("binary") for _ in range(r.randint(1, 3))]
    return [printable(r) for _ in range(r.randint(1, 4))]


def concat_ws(r):
    pieces = [
        r.argument("array<string>") if r.chance(0.3) else r.string(4)
        for _ in range(r.randint(1, 3))
    ]
    return [("string", r.text(2)), *pieces]


def substr(r):
    subject = r.argument("binary") if r.chance(0.1) else printable(r)
    return [subject] + [("int", r.small()) for _ in range(r.randint(1, 2))]


def padded(r):
    blanks = [r.text(3, "     \t\n\u3000") for _ in range(2)]
    return [("string", blanks[0] + r.text() + blanks[1]) if r.chance(0.8) else printable(r)]


def words(r):
    return [
        ("string", r.choice("  -.\t").join(r.text(5) for _ in range(3)))
        if r.chance(0.6)
        else printable(r)
    ]


def change_case(name):
    """Of a char or varchar, Hive's result has the same type, which SQL has to state."""

    def generate(r):
        args = words(r)
        sized = re.fullmatch(r"(?:var)?char\((\d+)\)", args[0][0])
        return Call(name, args, sql=f"left(hive_{name}({{0}}), {sized[1]})") if sized else args

    return generate


def search(r):
    text = r.text(20)
    return [("string", text), ("string", r.part_of(text))]


def translate(r):
    text = r.text(20)
    characters = ("string", r.text(5, text or "a")), ("string", r.text(5))
    return [("string", text), *(constant(*a) if r.chance(0.1) else a for a in characters)]


def find_in_set(r):
    items = [r.text(2, "ab中") for _ in range(r.randint(1, 6))]
    return [
        ("string", r.choice(items) if r.chance(0.7) else r.text(3, "ab,")),
        ("string", ",".join(items)),
    ]


def levenshtein(r):
    text = other = r.text()
    for _ in range(r.randint(0, 4)):
        other = r.mutate(other, text + "x")
    return [("string", text), ("string", other) if r.chance(0.8) else r.string()]


def soundex(r):
    return [("string", r.text(8, "abcdeghklmprstwyzHWBST -1")) if r.chance(0.8) else r.string()]


CALLS = {
    "length char_length character_length octet_length": lambda r: [
        r.argument("binary") if r.chance(0.1) else r.string(40)
    ],
    "reverse ascii": lambda r: [printable(r)],
    **{name: change_case(name) for name in ("upper", "ucase", "lower", "lcase")},
    "initcap": words,
    "trim ltrim rtrim": padded,
    "concat": concat,
    "concat_ws": concat_ws,
    "substr substring": substr,
    "repeat": lambda r: [printable(r), ("int", r.randint(-2, 9))],
    "space": lambda r: [("int", r.randint(-3, 70))],
    "translate": translate,
    "chr": lambda r: [
        ("int", r.randint(-5, 600)) if r.chance(0.6) else r.argument("bigint", "double")
    ],
    "instr": search,
    "locate": lambda r: search(r)[::-1] + [("int", r.small())] * r.randint(0, 1),
    "lpad rpad": lambda r: [printable(r), ("int", r.randint(-2, 30)), ("string", r.text(3))],
    "replace": lambda r: [*search(r), ("string", r.text(3))],
    "substring_index": lambda r: [*search(r), ("int", r.small(4))],
    "find_in_set": find_in_set,
    "levenshtein": levenshtein,
    "soundex": soundex,
}
