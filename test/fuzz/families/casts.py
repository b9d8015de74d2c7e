"""CAST between primitive types."""

from fuzz.source import PRIMITIVE_TYPES
from reference.calls import Call

WORDS = ["", "0", "false", "FALSE", "Off", "no", "true", "f", " no", "NaN", "-Infinity", "0x1.8p1"]


def text(r, target):
    if target in ("date", "timestamp"):
        return r.date_text()
    if r.chance(0.15):
        return r.mutate(r.choice(WORDS), " +-d")
    if r.chance(0.25):
        return r.text(6, ["0", "5", "9", "9" * 18, "0" * 18, "123456789", *".-+eE "])
    return r.number_text()


def cast_to(target, function=None):
    def generate(r):
        type_ = r.type([target])
        if target == "binary":
            value = r.string()
        elif r.chance(0.4):
            value = "string", text(r, target)
        elif target == "date":
            value = r.argument("date", "timestamp")
        else:
            value = r.argument(
                *(kind for kind in PRIMITIVE_TYPES if kind not in ("char", "varchar"))
            )
        sizes = type_.partition("(")[2].rstrip(")")
        arguments = "{0}, " + sizes if sizes else "{0}"
        name = function or f"to_{target}"
        return Call(name, [value], f"cast({{0}} as {type_})", f"hive_{name}({arguments})")

    return generate


CALLS = {
    f"to_{target}": cast_to(target) for target in [*PRIMITIVE_TYPES, "binary"] if target != "date"
} | {"cast_date": cast_to("date", "cast_date")}
