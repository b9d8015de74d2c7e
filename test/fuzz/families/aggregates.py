"""The aggregates."""

import re

from fuzz.source import NUMBER_TYPES, PRIMITIVE_TYPES
from reference.calls import constant


def column(r, type_, count):
    """Values that recur, with some NULLs."""
    if type_ == "string" and r.chance(0.7):
        pool = [r.number_text() for _ in range(count)]
    elif type_ == "double" and r.chance(0.7):
        digits = r.choice([0, 1, 9])
        pool = [round(r.uniform(-100, 300), digits) for _ in range(count)]
    else:
        pool = [r.value(type_) for _ in range(count)]
    return type_, [None if r.chance(0.1) else r.choice(pool) for _ in range(count)]


def numbers(r, count, *other_kinds):
    return column(r, r.type([*NUMBER_TYPES, "double", "double", "timestamp", *other_kinds]), count)


def pairs(r):
    count = r.size(8)
    return [numbers(r, count), numbers(r, count)]


def anything(r, depth):
    return [column(r, r.type([*PRIMITIVE_TYPES, "binary"], depth), r.size(6))]


def comparable(r):
    args = anything(r, r.randint(0, 2))
    return comparable(r) if "map" in args[0][0] else args


def collectable(r):
    """Inside a complex value, whether Hive takes two NaNs or zeros as equal is an accident."""
    depth = r.choice([0, 0, 1, 2])
    args = anything(r, depth)
    return collectable(r) if depth and re.search(r"NaN|-0\.0\b", str(args)) else args


def fractions(r, choices):
    values = [r.choice([*choices, r.random()]) for _ in range(r.randint(1, 4))]
    return constant("double", values[0]) if r.chance(0.5) else constant("array<double>", values)


def percentile(r):
    return [
        column(r, r.choice(["int", "bigint", "tinyint"]), r.size(12)),
        fractions(r, [0, 0.5, 0.9, 1]),
    ]


def sample(r):
    """Sometimes enough to fill several of a histogram's runs, and sometimes in order."""
    type_, values = numbers(r, r.choice([r.size(12), r.size(12), r.randint(100, 600)]))
    if r.chance(0.2) and type_ in ("int", "smallint"):
        values = sorted(value for value in values if value is not None)
    return type_, values


def percentile_approx(r):
    bins = [constant("int", r.choice([1, 2, 5, 40, 150]))] * r.chance(0.8)
    return [sample(r), fractions(r, [0.01, 0.5, 0.95]), *bins]


def text(r):
    """Rarely with so many distinct words that the counts become estimates."""
    large = r.chance(0.03)
    words = ["the", "a", *(r.text(6) for _ in range(4000 if large else r.randint(1, 30)))]

    def sentence():
        return [
            r.choice(words[:2] if r.chance(0.3) else words)
            for _ in range(2000 if large else r.size(8))
        ]

    count = r.randint(0, 4)
    if r.chance(0.5):
        return "array<string>", [None if r.chance(0.1) else sentence() for _ in range(count)]
    return "array<array<string>>", [
        [sentence() for _ in range(r.randint(0, 2))] for _ in range(count)
    ]


def limits(r):
    return [constant("int", r.choice([1, 3, 10, 300]))] + [
        constant("int", r.choice([1, 5]))
    ] * r.chance(0.3)


def context_ngrams(r):
    context = [None, *r.choices([None, "the", "a"], k=r.randint(0, 2))]
    r.shuffle(context)
    return [text(r), constant("array<string>", context), *limits(r)]


CALLS = {
    "sum avg variance var_pop var_samp std stddev stddev_pop stddev_samp": lambda r: [
        numbers(r, r.size(8), "string", "decimal")
    ],
    "corr covar_pop covar_samp regr_slope regr_intercept regr_r2": pairs,
    "regr_sxx regr_sxy regr_syy regr_avgx regr_avgy": pairs,
    "min max": comparable,
    "collect_list": lambda r: anything(r, r.randint(0, 2)),
    "collect_set": collectable,
    "percentile": percentile,
    "percentile_approx": percentile_approx,
    "histogram_numeric": lambda r: [sample(r), constant("int", r.choice([1, 2, 3, 10, 70, 200]))],
    "ngrams": lambda r: [text(r), constant("int", r.randint(0, 3)), *limits(r)],
    "context_ngrams": context_ngrams,
}
