"""The number parsers, printers and fast paths, against slow and plain models of them."""

import decimal
import math
import random
import re
import struct
import unittest
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal
from fractions import Fraction

from support import evaluate

CASES = 3000
JAVA_DOUBLE = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?[dDfF]?")


def rounded(value, places, mode=ROUND_HALF_UP):
    return value.quantize(Decimal(1).scaleb(-places), mode)


def fitted(value, precision, scale):
    """The text of a decimal(precision, scale), or None."""
    if value is None or abs(rounded(value, scale)) >= 10 ** (precision - scale):
        return None
    return f"{rounded(value, scale) + 0:f}"


def to_38_digits(value):
    whole_digits = max(value.adjusted() + 1, 0) if value else 0
    return rounded(value, 38 - whole_digits) if whole_digits <= 38 else None


def java_text(value):
    if value == 0 or 1e-3 <= abs(value) < 1e7:
        return repr(value)
    number = Decimal(repr(value)).normalize()
    digits = "".join(map(str, number.as_tuple().digits))
    return f"{'-' * (value < 0)}{digits[0]}.{digits[1:] or '0'}E{number.adjusted()}"


class NumberTest(unittest.TestCase):
    def setUp(self):
        self.random = random.Random(self.id())
        self.addCleanup(decimal.setcontext, decimal.getcontext())
        decimal.setcontext(decimal.Context(prec=2000))

    def double(self):
        """Mostly short decimals, ties and their neighbours, where the fast paths could slip."""
        pick = self.random
        short = float(f"{pick.randrange(10 ** pick.randint(1, 15))}5e{pick.randint(-18, 2)}")
        value = pick.choice(
            [
                short,
                math.nextafter(short, pick.choice([0, math.inf])),
                pick.randrange(10**6) / pick.choice([1, 8, 100, 1000]),
                math.ldexp(pick.random(), pick.randint(-1000, 1000)),
            ]
        )
        # Here Java 8 prints more than the shortest digits; the regression test has such numbers.
        return self.double() if 2**53 <= value < 2**63 else value * pick.choice([1, -1])

    def decimal(self):
        digits = self.random.choice([1, 3, 9, 19, 20, 37, 38])
        magnitude = self.random.choice([self.random.randrange(10**digits), 10**digits - 1])
        scale = self.random.choice([0, 2, self.random.randint(0, 38)])
        return Decimal(magnitude * self.random.choice([1, -1])).scaleb(-scale)

    def decimal_type(self):
        precision = self.random.choice([38, self.random.randint(1, 38)])
        return precision, self.random.randint(0, precision)

    def text(self):
        pieces = [*"0159..+-eEd ", "00", "123456789", "922337203685477580", "7", "8"]
        return "".join(self.random.choices(pieces, k=self.random.randint(1, 5)))

    def check(self, expression, columns, make_row, model, read=str):
        rows = [make_row() for _ in range(CASES)]
        sent = [[str(value) for value in row] for row in rows]
        for row, got in zip(rows, evaluate(f"({expression})::text", columns, sent), strict=True):
            self.assertEqual(got if got is None else read(got), model(*row), (expression, row))

    def check_double(self, expression, places, model, read=float):
        def make_row():
            return self.double(), self.random.choice(places)

        self.check(expression, "x float8, n int", make_row, model, read)

    def test_double_is_printed_in_javas_layout(self):
        self.check_double("hive_to_string(x)", [0], lambda x, _: java_text(x), str)

    def test_float_is_printed_with_its_shortest_digits(self):
        def make_row():
            value = self.random.randrange(10**7) / 10 ** self.random.randint(0, 9)
            return struct.unpack("f", struct.pack("f", value))

        same = "hive_to_string(x)::numeric = x::text::numeric AND hive_to_float(x::text) = x"
        self.check(same, "x real", make_row, lambda _: "true")

    def test_double_is_read_as_java_reads_it(self):
        def make_row():
            return [self.random.choice([self.text(), repr(self.double())])]

        def model(text):
            return float(text.rstrip("d ")) if JAVA_DOUBLE.fullmatch(text.strip()) else None

        self.check("hive_to_double(s)", "s text", make_row, model, float)

    def test_integer_is_read_without_its_fraction(self):
        def model(text):
            match = re.fullmatch(r"([+-]?)(?=.)(\d*)(\.\d*)?", text.strip())
            if not match or (len(text) <= 2 and not re.search(r"\d", text)):
                return None
            value = int(match[1] + (match[2] or "0"))
            return value if -(2**63) <= value < 2**63 else None

        self.check("hive_to_bigint(s)", "s text", lambda: [self.text()], model, int)

    def test_decimal_is_fitted_from_text_and_from_numeric(self):
        def make_row():
            value = self.decimal()
            return value, f"{value:f}", *self.decimal_type()

        for source in "x", "t":
            self.check(
                f"hive_to_decimal({source}, p, s)",
                "x numeric, t text, p int, s int",
                make_row,
                lambda x, _, p, s: fitted(x, p, s),
            )

    def test_numeric_survives_the_round_trip(self):
        same = """numeric_send(hive_add(x, 0)) = numeric_send(x) AND hive_to_double(x) = x::float8
                  AND hive_to_string(x) = trim_scale(x)::text"""
        self.check(same, "x numeric", lambda: [self.decimal()], lambda _: "true")

    def test_decimals_are_ordered_as_numerics(self):
        def make_row():
            value = self.decimal()
            return value, self.random.choice([self.decimal(), -value, rounded(value, 3), value * 1])

        same = "numeric_send(hive_greatest(a, b)) = numeric_send(CASE WHEN b > a THEN b ELSE a END)"
        self.check(same, "a numeric, b numeric", make_row, lambda *_: "true")

    def test_long_significand_is_rounded_once(self):
        """Beside and at the ties between two doubles."""

        def make_row():
            pick = self.random
            tie = Decimal(2 * pick.randrange(2**52, 2**53) + 1) * Decimal(2) ** pick.randint(-6, 9)
            places = pick.choice([0, 1, 2, 3, 6, 18])
            return [f"{rounded(tie, places) + Decimal(pick.randint(-1, 1)).scaleb(-places):f}"]

        for value in "s", "s::numeric":
            self.check(f"hive_to_double({value})", "s text", make_row, float, float)

    def test_decimal_arithmetic_is_exact(self):
        operators = {
            "add": lambda a, b: a + b,
            "subtract": lambda a, b: a - b,
            "multiply": lambda a, b: a * b if to_38_digits(a * b) == a * b else None,
            "divide": lambda a, b: rounded(a / b, 38) if b else None,
            "mod": lambda a, b: a % b if b else None,
        }
        for name, operator in operators.items():

            def model(a, b, precision, scale, operator=operator):
                exact = operator(a, b)
                return None if exact is None else fitted(to_38_digits(exact), precision, scale)

            self.check(
                f"hive_{name}(a, b, p, s)",
                "a numeric, b numeric, p int, s int",
                lambda: (self.decimal(), self.decimal(), *self.decimal_type()),
                model,
            )

    def test_quotient_has_38_digits(self):
        def make_row():
            scale = self.random.randint(0, 38)
            sizes = self.random.choices(range(1, 39), k=2)
            return [Decimal(self.random.randrange(1, 10**size)).scaleb(-scale) for size in sizes]

        def model(a, b):
            return to_38_digits(rounded(a / b, 38))

        self.check("hive_divide(a, b)", "a numeric, b numeric", make_row, model, Decimal)

    def test_round_goes_by_the_printed_digits(self):
        for name, mode in ("round", ROUND_HALF_UP), ("bround", ROUND_HALF_EVEN):
            self.check_double(
                f"hive_{name}(x, n)",
                range(-4, 25),
                lambda x, n, mode=mode: float(rounded(Decimal(repr(x)), n, mode)),
            )

    def test_trunc_goes_by_the_exact_value(self):
        def model(x, n):
            whole = int(rounded(Decimal(x).scaleb(n), 0, ROUND_DOWN))
            return float(Decimal((whole + 2**63) % 2**64 - 2**63).scaleb(-n))

        self.check_double("hive_trunc(x, n)", range(-4, 23), model)

    def test_floor_and_ceil_stop_at_the_ends_of_bigint(self):
        for name, function in ("floor", math.floor), ("ceil", math.ceil):
            self.check_double(
                f"hive_{name}(x)",
                [0],
                lambda x, _, function=function: max(-(2**63), min(2**63 - 1, function(x))),
                int,
            )

    def test_cbrt_of_a_cube_is_whole(self):
        def make_row():
            return [self.random.randint(-200000, 200000)]

        self.check("hive_cbrt(n * n * n)", "n bigint", make_row, float, float)

    def test_printf_rounds_the_printed_digits_half_up(self):
        self.check_double(
            "hive_printf('%,.' || n || 'f', x)",
            range(20),
            lambda x, n: f"{rounded(Decimal(repr(x)), n):,f}",
            str,
        )

    def test_format_number_settles_a_tie_by_the_exact_value(self):
        def model(x, n):
            printed = Decimal(repr(x))
            is_tie = Fraction(printed.scaleb(n)).denominator == 2
            if is_tie and abs(printed).scaleb(n) < 1 and abs(x) < 1e-3:
                return f"{rounded(printed, n, ROUND_DOWN):,f}"
            return f"{rounded(Decimal(x) if is_tie else printed, n, ROUND_HALF_EVEN):,f}"

        self.check_double("hive_format_number(x, n)", range(20), model, str)

    def test_conv_goes_there_and_back(self):
        self.check(
            "hive_conv(hive_conv(n, 10, radix), radix, -10)",
            "n bigint, radix int",
            lambda: (self.random.randrange(-(2**63) + 1, 2**63), self.random.randint(2, 36)),
            lambda n, _: str(n),
        )
