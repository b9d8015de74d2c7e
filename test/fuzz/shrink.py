"""Smaller variants of a call."""

from reference.calls import dump
from reference.values import INTEGER_BITS, parse_type


def smaller_calls(call):
    """Shortest first."""
    variants = list(without_rows(call))
    for n, argument in enumerate(call.args):
        type_ = parse_type(argument.type)
        if call.is_column_of_rows(argument):
            values = with_smaller_item(argument.value, lambda item, t=type_: smaller(t, item))
        else:
            values = smaller(type_, argument.value)
        for value in values:
            variants.append([*call.args[:n], argument._replace(value=value), *call.args[n + 1 :]])
    size = len(dump(call.args))
    sized = sorted(((len(dump(args)), args) for args in variants), key=lambda pair: pair[0])
    return [call.with_args(args) for length, args in sized if length < size]


def without_rows(call):
    for start, end in spans(len(call.rows())):
        yield [
            a._replace(value=a.value[:start] + a.value[end:]) if call.is_column_of_rows(a) else a
            for a in call.args
        ]


def spans(length):
    """Halves, quarters and so on, down to single items; in a short sequence, every short span."""
    width = length
    while width > 6:
        yield from ((start, start + width) for start in range(0, length, width))
        width //= 2
    for short in range(width, 0, -1):
        yield from ((start, start + short) for start in range(length - short + 1))


def shortened(sequence):
    return (sequence[:start] + sequence[end:] for start, end in spans(len(sequence)))


def with_smaller_item(items, shrink):
    for n, item in enumerate(items):
        yield from ([*items[:n], variant, *items[n + 1 :]] for variant in shrink(item))


def smaller(type_, value):
    if value is None:
        return
    children = type_.children
    match type_.kind:
        case "string" | "varchar" | "char":
            yield from shortened(value)
        case "binary":
            yield from (variant.hex() for variant in shortened(bytes.fromhex(value)))
        case kind if kind in INTEGER_BITS:
            yield from (0, 1, int(value / 10))
        case "float" | "double" if not isinstance(value, str):
            yield from (1.0, float(f"{value:.1g}"), float(f"{value:.4g}"))
        case "decimal":
            yield from ("0", value.split(".")[0], value[:-1].rstrip(".-") or "0")
        case "timestamp":
            yield value.split(".")[0]
        case "array":
            yield from shortened(value)
            yield from with_smaller_item(value, lambda item: smaller(children[0], item))
        case "map":
            yield from shortened(value)
            yield from with_smaller_item(
                value, lambda entry: ([entry[0], item] for item in smaller(children[1], entry[1]))
            )
        case "struct":
            for name, child in zip(type_.fields, children, strict=True):
                yield from (value | {name: item} for item in smaller(child, value[name]))
