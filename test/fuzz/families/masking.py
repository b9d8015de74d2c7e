"""The mask functions."""

from reference.calls import constant


def subject(r):
    if r.chance(0.5):
        return r.string()
    if r.chance(0.2):
        # SQL has no tinyint to wrap the result in; the compiler does that.
        return r.argument("boolean", "float", "double", "decimal(9,2)", "timestamp", "binary")
    return r.argument("smallint", "int", "bigint", "date", "varchar(6)", "char(6)")


def character(r):
    if r.chance(0.3):
        return constant("int", r.choice([-1, -1, 42, 0x4E2D, None]))
    return constant("string", r.text(2, "*#xé中-1"))


def number(r, low, high):
    value = r.choice([-1, r.randint(low, high), r.randint(low, high)])
    return constant("string", str(value)) if r.chance(0.2) else constant("int", value)


def options(r):
    characters = [character(r) for _ in range(4)]
    numbers = [number(r, -2, 11), number(r, 0, 32), number(r, -2, 12), number(r, 0, 2100)]
    return (characters + numbers)[: r.choice([0, 8, 8, r.randint(0, 8)])]


CALLS = {
    "mask": lambda r: [subject(r), *options(r)],
    "mask_first_n mask_last_n mask_show_first_n mask_show_last_n": lambda r: (
        [subject(r), number(r, -1, 20), *options(r)] if r.chance(0.8) else [subject(r)]
    ),
    "mask_hash": lambda r: [subject(r)],
}
