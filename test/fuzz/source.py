"""Seeded random values, rich in edge cases, in the form that reference/values.py describes."""

import datetime
import math
import random
import struct

from reference.values import INTEGER_BITS, parse_type, real_value, to_float32

# All are in Unicode 6.2, which Java 8 knows.
ALPHABETS = {
    "ascii": "abcxyzABZ019",
    "blank": "   \t\n\r\x0b\x1f\u00a0\u2003\u3000",
    "marks": ",,.;:-_/\\'\"%$*+?|()[]{}<>&=#@^",
    "latin": "éÉñßÿİıſǅﬁ\u0301",
    "greek": "ΣσςΑάΩЯяё",
    "cjk": "数据仓库中文，한글かな",
    "other": "אב٣مहि€\ufeff\ufffd\x7f\x01",
    "wide": "😀😎𠀀𠮷",
}
EDGE_DOUBLES = [0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 1.5, 2.5, 0.1, 1e-3, 9.999e-4, 1e7, 9999999.5]
EDGE_DOUBLES += [2.0**31, -(2.0**31) - 1, 2.0**53, 2.0**63, -(2.0**63), 1e-300, 1e300]
EDGE_DOUBLES += [2.2250738585072014e-308, 1.7976931348623157e308, math.nan, math.inf, -math.inf]
EDGE_DATES = ["0001-01-01", "1582-10-04", "1582-10-15", "1899-12-31", "1900-03-01", "1969-12-31"]
EDGE_DATES += ["1970-01-01", "2000-02-29", "2024-02-29", "2024-12-30", "2038-01-19", "9999-12-31"]
NUMBER_TYPES = [*INTEGER_BITS, "float", "double", "decimal"]
PRIMITIVE_TYPES = [*NUMBER_TYPES, "string", "varchar", "char", "boolean", "date", "timestamp"]


class Source(random.Random):
    def chance(self, probability):
        return self.random() < probability

    def size(self, usual):
        """Up to the usual size, and now and then several times that."""
        return self.randint(0, usual * 8 if self.chance(0.08) else usual)

    def text(self, usual=12, alphabet=None):
        """By default from a few characters of a few scripts, so that they recur."""
        if alphabet is None:
            scripts = self.sample(list(ALPHABETS.values()), self.randint(0, 3))
            pool = "".join(scripts + [ALPHABETS["ascii"]] * (not scripts or self.chance(0.5)))
            alphabet = self.choices(pool, k=self.randint(2, 10))
        return "".join(self.choices(alphabet, k=self.size(usual)))

    def part_of(self, text):
        """Mostly a short piece of the text: something to search for."""
        if not text or self.chance(0.15):
            return self.text(2)
        start = self.randrange(len(text))
        return text[start : start + self.randint(1, 3)]

    def mutate(self, text, alphabet):
        """With one character removed, replaced or added, or its end cut off."""
        place = self.randint(0, len(text))
        added = self.choice(alphabet) if self.chance(0.7) else ""
        return text[:place] + added + text[place + self.choice([0, 0, 1, 1, 1, len(text)]) :]

    def small(self, limit=12):
        """A position or a count, rarely an extreme one."""
        return self.integer() if self.chance(0.04) else self.randint(-limit, limit)

    def integer(self, bits=32):
        limit = 2 ** (bits - 1)
        if self.chance(0.15):
            return self.choice([0, 1, -1, limit - 1, limit - 2, -limit, 1 - limit])
        limit = 2 ** self.randint(1, bits - 1)
        return self.randrange(-limit, limit)

    def double(self):
        match self.randrange(5):
            case 0:
                return real_value(self.choice(EDGE_DOUBLES))
            case 1:
                return real_value(struct.unpack("d", self.randbytes(8))[0])
            case 2:
                return self.uniform(-1, 1) * 10.0 ** self.randint(-8, 18)
        return round(self.uniform(-1000, 1000), self.randint(0, 4))

    def float(self):
        """With the fewest digits that name the same float."""
        number = to_float32(float(self.double()))
        texts = (float(f"{number:.{digits}g}") for digits in range(1, 10))
        return real_value(next((short for short in texts if to_float32(short) == number), number))

    def decimal(self, precision, scale):
        count = precision if self.chance(0.2) else self.randint(1, precision)
        digits = "".join(
            self.choices(self.choice(["0123456789", "0123456789", "9", "05"]), k=count)
        )
        sign = "-" * (int(digits) > 0 and self.chance(0.4))
        whole, fraction = divmod(int(digits), 10**scale)
        return f"{sign}{whole}.{fraction:0{scale}}" if scale else f"{sign}{whole}"

    def number_text(self):
        """Text that is a number, or nearly."""
        text = str(
            self.choice([self.integer(), self.integer(64), self.double(), self.decimal(20, 4)])
        )
        return self.mutate(text, " +-.eEdfLx0\t") if self.chance(0.3) else text

    def date(self):
        if self.chance(0.15):
            return self.choice(EDGE_DATES)
        first, last = (1, 3652059) if self.chance(0.15) else (712000, 745000)
        return datetime.date.fromordinal(self.randint(first, last)).isoformat()

    def timestamp(self):
        parts = [
            self.choice([0, top, self.randint(0, top), self.randint(0, top)])
            for top in (23, 59, 59)
        ]
        fraction = (
            f".{self.randrange(10**6):06}"[: self.choice([0, 0, 2, 4, 7])].rstrip("0").rstrip(".")
        )
        return self.date() + " {:02}:{:02}:{:02}".format(*parts) + fraction

    def date_text(self):
        """Text that is a date or a timestamp, or nearly."""
        text = self.timestamp() if self.chance(0.5) else self.date()
        match self.randrange(8):
            case 0 | 1:
                return self.mutate(text, " -:./T0139Z+")
            case 2:
                return text.replace("-0", "-").replace(":0", ":")
            case 3:
                return text.replace(" ", "T") + self.choice(["", "Z", "+08:00", " UTC"])
        return text

    def type(self, kinds=PRIMITIVE_TYPES, depth=0):
        """One of the kinds, with its sizes; within up to "depth" arrays, maps and structs."""
        if depth and self.chance(0.7):
            inner = [self.type(kinds, depth - 1) for _ in range(self.randint(1, 3))]
            fields = ",".join(f"{name}:{type_}" for name, type_ in zip("bac", inner, strict=False))
            key = self.choice(["string", "string", "int"])
            return self.choice(
                [f"array<{inner[0]}>", f"map<{key},{inner[0]}>", f"struct<{fields}>"]
            )
        match kind := self.choice(kinds):
            case "decimal":
                return "decimal({},{})".format(
                    *self.choice([(10, 0), (5, 2), (18, 4), (38, 0), (38, 18), (6, 6)])
                )
            case "char" | "varchar":
                return f"{kind}({self.choice([1, 5, 20])})"
        return kind

    def value(self, type_text, nulls=0.1):
        """A value of any type.  "nulls" is the share of NULLs inside a complex one."""
        type_ = parse_type(type_text)

        def inner(child):
            return None if self.chance(nulls) else self.value(child.text, nulls)

        match kind := type_.kind:
            case "tinyint" | "smallint" | "int" | "bigint":
                return self.integer(INTEGER_BITS[kind])
            case "boolean":
                return self.chance(0.5)
            case "string":
                return self.text()
            case "char" | "varchar":
                return self.text()[: type_.sizes[0]]
            case "binary":
                return (
                    self.text().encode() if self.chance(0.5) else self.randbytes(self.size(12))
                ).hex()
            case "array":
                return [inner(type_.children[0]) for _ in range(self.randint(0, 5))]
            case "map":
                keys = [self.value(type_.children[0].text) for _ in range(self.randint(0, 4))]
                return [[key, inner(type_.children[1])] for key in dict.fromkeys(keys)]
            case "struct":
                return dict(zip(type_.fields, map(inner, type_.children), strict=True))
            case "uniontype":
                tag = self.randrange(len(type_.children))
                return [tag, inner(type_.children[tag])]
        return getattr(self, kind)(*type_.sizes)

    def argument(self, *kinds):
        """A column of one of these kinds or types; by default of any primitive but binary."""
        type_ = self.type(kinds or PRIMITIVE_TYPES)
        return type_, self.value(type_)

    def string(self, usual=12):
        """A column of text: mostly string, sometimes varchar or char."""
        return (
            ("string", self.text(usual)) if self.chance(0.85) else self.argument("varchar", "char")
        )
