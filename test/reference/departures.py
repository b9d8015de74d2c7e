"""Recognises the listed departures from Hive.

Each rule says what our answer must be instead, so that a fault cannot hide behind it.
"""

import re
import unicodedata
from decimal import Decimal

from reference.compare import TYPE_REFUSALS, as_answer, verdict
from reference.values import parse_type, primitives, rebuild, to_float32

STRINGS = ("string", "varchar", "char")

# The functions in which Hive counts UTF-16 units.
COUNT_UNITS = {"substr", "substring", "lpad", "rpad", "instr", "locate", "levenshtein", "replace"}
COUNT_UNITS |= {
    "regexp_replace",
    "regexp_extract",
    "split",
    "rlike",
    "regexp",
    "str_to_map",
    "like",
    "substring_index",
}
COUNT_UNITS |= {"lower", "lcase", "initcap"}  # in finding the word around a sigma
COUNT_UNITS |= {"printf", "mask", "mask_first_n", "mask_last_n"}
COUNT_UNITS |= {"mask_show_first_n", "mask_show_last_n"}

NARROW_DECIMALS = {"to_boolean", "to_double", "to_float", "to_string", "sign", "sqrt", "exp"}
NARROW_DECIMALS |= {"ln", "log", "log10", "log2", "sin", "cos", "tan", "atan", "degrees", "radians"}

HIVE_FAULTS = {
    "ArithmeticException",
    "ArrayIndexOutOfBoundsException",
    "NegativeArraySizeException",
    "NullPointerException",
    "StringIndexOutOfBoundsException",
}


def accepted_types(call, answer, outcome, hive):
    """Hive's planner refuses the arguments, so the query never ran there."""
    return answer.get("exception") in TYPE_REFUSALS and not answer["planned"] and "value" in outcome


def hive_fault(call, answer, outcome, hive):
    return answer.get("exception") in HIVE_FAULTS and outcome == {"value": None}


def null_array_fault(call, answer, outcome, hive):
    """extract_union gives its copy of a NULL array the length -1."""
    return "Illegal Capacity: -1" in str(answer.get("error")) and outcome == {"value": None}


def not_text(call, answer, outcome, hive):
    """Hive's answer has a NUL or invalid UTF-8, and ours is a data error."""
    return (
        "want" in answer
        and outcome.get("state", "").startswith(("22", "54"))
        and any(
            type_.kind in STRINGS and (isinstance(value, dict) or "\0" in value)
            for type_, value in primitives(parse_type(answer["type"]), answer["want"])
        )
    )


def microseconds(call, answer, outcome, hive):
    def truncate(type_, value):
        if type_.kind in ("timestamp", "interval_day_time") and "." in value:
            return re.sub(r"(\.\d{6})\d+", r"\1", value).rstrip("0").rstrip(".")
        return value

    return "want" in answer and agrees(call, rewrite(answer, truncate), outcome)


def distant_year(call, answer, outcome, hive):
    """Text names a date in a year that Postgres cannot hold, and ours is NULL."""
    texts = (a.value for a in call.args if a.type == "string" and isinstance(a.value, str))
    dates = (re.match(r"\s*([-+]?\d{4,10})--?\d\d?--?\d", text) for text in texts)
    return outcome == {"value": None} and any(d and not -4713 < int(d[1]) < 294276 for d in dates)


def shortest_digits(call, answer, outcome, hive):
    """The texts differ only where Java 8 prints a number with other digits than the shortest."""
    ours = as_answer(answer.get("type", "string"), outcome)
    if not isinstance(answer.get("want"), str) or not isinstance(ours.get("want"), str):
        return False
    number = re.compile(r"(\d+\.\d+(?:E-?\d+)?)")
    theirs, ours = number.split(answer["want"]), number.split(ours["want"])
    if answer["type"].startswith("char"):
        theirs[-1], ours[-1] = theirs[-1].rstrip(), ours[-1].rstrip()
    has_float = any("float" in a.type for a in call.args)
    return (
        parse_type(answer["type"]).kind in STRINGS
        and theirs[::2] == ours[::2]
        and all(a == b or is_shorter(a, b, has_float) for a, b in zip(theirs, ours, strict=True))
    )


def is_shorter(theirs, ours, may_be_float):
    same = float(theirs) == float(ours)
    same |= may_be_float and to_float32(float(theirs)) == to_float32(float(ours))
    digits = [len(Decimal(text).normalize().as_tuple().digits) for text in (theirs, ours)]
    return same and Decimal(theirs) != Decimal(ours) and digits[1] <= digits[0]


def code_points(call, answer, outcome, hive):
    """Ours is what Hive answers when narrow characters stand in for those of two UTF-16 units."""
    text = str(call)
    wide = sorted({c for c in text if c > "\uffff"})
    if call.fn not in COUNT_UNITS or not wide:
        return False
    symbols = (chr(n) for n in range(0x2600, 0x2660) if chr(n) not in text)
    letters = (chr(n) for n in range(0xA000, 0xA400) if chr(n) not in text)
    narrow = [next(letters if unicodedata.category(c)[0] == "L" else symbols) for c in wide]

    def translator(before, after):
        table = str.maketrans("".join(before), "".join(after))
        return lambda type_, value: value.translate(table) if isinstance(value, str) else value

    there, back = translator(wide, narrow), translator(narrow, wide)
    args = [a._replace(value=rebuild(parse_type(a.type), a.value, there)) for a in call.args]
    (stand_in,) = hive.answers([call.with_args(args)])
    return agrees(call, rewrite(stand_in, back) if "want" in stand_in else stand_in, outcome)


def wide_decimal(call, answer, outcome, hive):
    """Row by row, these functions see a decimal as a decimal(38,18).  Vectorized, they do not."""
    decimals = [a.value for a in call.args if a.type.startswith("decimal") and a.value]
    return (
        call.fn in NARROW_DECIMALS
        and answer.get("want", "") is None
        and any(Decimal(value).adjusted() >= 20 for value in decimals)
        and outcome.get("value") is not None
    )


def wide_decimal_result(call, answer, outcome, hive):
    """The same, where the decimal that is cast is the result of arithmetic."""
    return (
        bool(re.fullmatch(r"cast\(.* AS (float|double)\)", call.hive or ""))
        and any(a.type.startswith("decimal") for a in call.args)
        and answer.get("want", "") is None
        and isinstance(outcome.get("value"), Decimal)
        and outcome["value"].adjusted() >= 20
    )


def refused_type_or_pattern(call, answer, outcome, hive):
    """Hive's planner fails on a decimal(38,0) here, and on a bad pattern even beside NULL."""
    if answer.get("exception") == "PatternSyntaxException":
        return call.args[0].value is None and outcome == {"value": None}
    if answer.get("exception") != "IllegalArgumentException" or "value" not in outcome:
        return False
    if call.fn in ("floor", "ceil", "ceiling"):
        return call.args[0].type == "decimal(38,0)"
    return call.fn == "format_number" and call.args[0].value is None


def loose_block_name(call, answer, outcome, hive):
    """ICU ignores spaces and hyphens in the name of a Unicode block, and Java refuses them."""
    return "Unknown character block name" in answer.get("error", "") and "value" in outcome


def cutover_month_end(call, answer, outcome, hive):
    """In 1582 Java's calendar misjudges a month's length, and runs over into the next month."""
    theirs, ours = str(answer.get("want")), str(outcome.get("value"))
    return (
        call.fn == "add_months"
        and theirs[:9] in {f"1582-{m:02}-0" for m in range(1, 13)}
        and ours[:5] == "1582-"
    )


def refused_cast(call, answer, outcome, hive):
    """Hive fails on any date that it casts to a decimal, but only once a row has one."""
    is_null_date = call.fn == "to_decimal" and call.args[0][:2] == ("date", None)
    return is_null_date and outcome.get("state") == "42804"


def conv_overflow(call, answer, outcome, hive):
    """Hive's unsigned division is wrong for some bases, and leaves a NUL for the last digit."""
    if call.fn != "conv" or "\0" not in (answer.get("want") or "") or not outcome.get("value"):
        return False
    (in_hex,) = hive.answers([call.with_args([*call.args[:2], ("int", 16)])])
    return int(outcome["value"], abs(call.args[2].value)) % 2**64 == int(in_hex["want"], 16)


def timestamp_range(call, answer, outcome, hive):
    """A cast gives NULL for a year that Postgres cannot hold, and where Hive's seconds overflow."""
    if call.fn != "to_timestamp" or not answer.get("want") or outcome != {"value": None}:
        return False
    source = call.args[0]
    overflows = (
        source.type.startswith(("float", "double", "decimal")) and abs(float(source.value)) > 9e15
    )
    return overflows or not -4713 < int(re.match(r"[-+]?\d+", answer["want"])[0]) < 294277


def groups_that_may_linger(pattern):
    """The groups in a lookaround, an atomic group, a possessive repeat or a repeated group."""
    tokens = r"\\Q.*?\\E|\\.|(\((?:\?(?:<?[=!]|>|<\w+>)?)?)|(\)(?:(?:[*+?]|\{[\d,]+\})\+?)?)"
    count, open_groups, lingering = 0, [], set()
    for opening, closing in re.findall(tokens, pattern, re.DOTALL):
        if opening:
            count += opening == "(" or opening[-2].isalnum()
            open_groups.append((opening, count))
        elif closing and open_groups:
            opening, last_outside = open_groups.pop()
            if closing not in (")", ")?") or opening in ("(?=", "(?!", "(?<=", "(?<!", "(?>"):
                lingering.update(range(last_outside + 1, count + 1))
            if len(closing) > 2 and closing[-1] == "+" and opening[-1] != "?":
                lingering.add(last_outside)
    return lingering


def abandoned_captures(call, answer, outcome, hive):
    """The call reads a group in which Java can leave text from an attempt that it gave up."""
    if call.fn not in ("regexp_extract", "regexp_replace", "split", "rlike", "regexp"):
        return False
    pattern, *rest = (a.value for a in call.args[1:])
    read = {int(n) for n in re.findall(r"\\(?:k<g)?(\d)", pattern or "")}
    if call.fn == "regexp_extract":
        read.add(rest[0] if rest else 1)
    elif call.fn == "regexp_replace":
        read.update(int(n) for n in re.findall(r"\$(?:\{g)?(\d)", rest[0] or ""))
    both_answer = "want" in answer and "value" in outcome
    return both_answer and bool(read & groups_that_may_linger(pattern or ""))


def rewrite(answer, leaf):
    return answer | {"want": rebuild(parse_type(answer["type"]), answer["want"], leaf)}


def agrees(call, answer, outcome):
    return verdict(call, answer, outcome) == "right"


RULES = [
    accepted_types,
    hive_fault,
    null_array_fault,
    not_text,
    microseconds,
    distant_year,
    shortest_digits,
    code_points,
]
RULES += [wide_decimal, refused_type_or_pattern, conv_overflow, timestamp_range]
RULES += [
    wide_decimal_result,
    loose_block_name,
    cutover_month_end,
    refused_cast,
    abandoned_captures,
]


def departure(call, answer, outcome, hive):
    """The name of the departure that explains a disagreement, or None."""
    for rule in RULES:
        if rule(call, answer, outcome, hive):
            return rule.__name__.replace("_", " ")
    return None
