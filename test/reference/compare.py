"""Whether pg_hive's outcome of a call is Hive's answer."""

import math
import re
from decimal import Decimal

from reference.postgres import UNRESOLVED
from reference.values import INTEGER_BITS, interval_amount, parse_type, real_value, to_float32

# Java lets these be one unit in the last place off, so JVMs differ among themselves.
INEXACT = {"acos", "asin", "atan", "cbrt", "cos", "exp", "ln", "log", "log10", "log2"}
INEXACT |= {"pow", "power", "sin", "tan"}

TYPE_REFUSALS = {
    "AmbiguousMethodException",
    "NoMatchingMethodException",
    "SemanticException",
    "UDFArgumentException",
    "UDFArgumentLengthException",
    "UDFArgumentTypeException",
}


def verdict(call, answer, outcome):
    """ "right", "wrong" (another answer, without an error) or "refused"."""
    if "error" in outcome:
        if "error" not in answer or outcome["state"] in ("XX000", "57014"):
            return "refused"
        # A missing function is not Hive's error, unless Hive has none for these types either.
        missing = outcome["state"] in UNRESOLVED and answer.get("exception") not in TYPE_REFUSALS
        return "refused" if missing else "right"
    if "error" in answer:
        return "wrong"
    ours = as_answer(answer["type"], outcome)
    tolerance = 1e-15 if call.fn in INEXACT else 0
    same = "want" in ours and equal(
        parse_type(answer["type"]), answer["want"], ours["want"], tolerance
    )
    return "right" if same else "wrong"


def as_answer(type_text, outcome):
    """An outcome in the form of an answer; one that does not fit the type has "misfit"."""
    if "error" in outcome:
        return {"error": True}
    try:
        return {"type": type_text, "want": decode(parse_type(type_text), outcome["value"])}
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        return {"misfit": repr(outcome["value"])}


def expect(value, *classes):
    if not isinstance(value, classes):
        raise TypeError(value)
    return value


def decode(type_, value):
    """Postgres's JSON for a value, in the form that values.py describes."""
    if value is None:
        return None
    children = type_.children
    match type_.kind:
        case "array":
            return [decode(children[0], item) for item in expect(value, list)]
        case "map":
            return [[decode_key(children[0], k), decode(children[1], v)] for k, v in value.items()]
        case "struct":
            members = zip(type_.fields, children, value.items(), strict=True)
            return {name: decode(child, value[name.lower()]) for name, child, _ in members}
        case "uniontype":
            ((tag, item),) = value.items()
            return [int(tag), decode(children[int(tag)], item)]
    return decode_primitive(type_.kind, value)


def decode_primitive(kind, value):
    if kind in INTEGER_BITS:
        return int(str(expect(value, Decimal)))
    match kind:
        case "boolean":
            return expect(value, bool)
        case "float" | "double":
            special = value in ("NaN", "Infinity", "-Infinity")
            return value if special else real_value(float(expect(value, Decimal)))
        case "decimal":
            return f"{expect(value, Decimal):f}"
        case "binary":
            return re.fullmatch(r"\\x(.*)", value)[1]
        case "date" | "timestamp":
            year, rest, era = re.fullmatch(r"([-+]?\d+)(.*?)( BC)?", value).groups()
            year = 1 - int(year) if era else int(year)
            return (f"{year:04}" if 0 <= year <= 9999 else f"{year:+05}") + rest.replace("T", " ")
        case "interval_year_month" | "interval_day_time":
            return decode_interval(kind, value)
    return expect(value, str)


def decode_key(type_, key):
    if key == "\\N":
        return None
    if type_.kind == "boolean":
        return {"true": True, "false": False}[key]
    if type_.kind in (*INTEGER_BITS, "decimal", "float", "double"):
        return decode(type_, Decimal(key))
    return decode(type_, re.sub(r"\A\\(\\+N)\Z", r"\1", key))


def decode_interval(kind, value):
    """From ISO 8601, or from the number in a hive_value."""
    amount = value
    if isinstance(value, str):
        date, _, time = value.partition("T")
        units = {"Y": 12, "M": 1} if kind == "interval_year_month" else {"D": 86400}
        amount = sum(
            Decimal(number) * scale[unit]
            for text, scale in ((date, units), (time, {"H": 3600, "M": 60, "S": 1}))
            for number, unit in re.findall(r"([-\d.]+)(\w)", text)
        )
    sign, amount = "-" * (amount < 0), abs(amount)
    if kind == "interval_year_month":
        return f"{sign}{amount // 12}-{amount % 12}"
    hours, minutes = int(amount // 3600 % 24), int(amount // 60 % 60)
    return f"{sign}{amount // 86400} {hours:02}:{minutes:02}:{amount % 60:012.9f}"


def equal(type_, a, b, tolerance=0):
    if a is None or b is None:
        return a is b
    children = type_.children
    match type_.kind:
        case "array" | "map" if len(a) != len(b):
            return False
        case "array":
            parts = [(children[0], *pair) for pair in zip(a, b, strict=True)]
        case "map":
            entries = zip(a, b, strict=True)
            parts = [part for pair in entries for part in zip(children, *pair, strict=True)]
        case "struct":
            parts = [(child, a[f], b[f]) for f, child in zip(type_.fields, children, strict=True)]
        case "uniontype":
            return a[0] == b[0] and equal(children[a[0]], a[1], b[1], tolerance)
        case "float":
            return repr(to_float32(float(a))) == repr(to_float32(float(b)))
        case "double":
            close = tolerance and math.isclose(float(a), float(b), rel_tol=tolerance)
            return bool(close) or repr(float(a)) == repr(float(b))
        case "decimal":
            return Decimal(a) == Decimal(b)
        case "interval_year_month" | "interval_day_time":
            return interval_amount(a) == interval_amount(b)
        case "char":
            return a.rstrip(" ") == b.rstrip(" ")
        case _:
            return a == b
    return all(equal(*part, tolerance) for part in parts)
