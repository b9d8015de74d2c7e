"""The calendar, the parsers and their fast paths, against Postgres, Python and each other."""

import random
import re
import unittest
from datetime import datetime, timedelta

from support import evaluate, psql

# Every day of two 400-year cycles, each at another time.
TIMES = """SELECT timestamp '1600-01-01' + n * interval '1 day 0.293017 s' AS t
           FROM generate_series(0, 292194) n"""


def mutate(rng, text):
    place = rng.randrange(len(text) + 1)
    insert = rng.choice(["", *"0123456789-:. /;,EZ", "é", "٣"])
    return text[:place] + insert + text[place + rng.randrange(2) :]


def random_time(rng):
    return datetime(1500, 1, 1) + timedelta(seconds=rng.randrange(3 * 10**10))


class DateTest(unittest.TestCase):
    def assert_always(self, rows, *conditions):
        tests = ", ".join(f"count(*) FILTER (WHERE ({c}) IS NOT TRUE)" for c in conditions)
        total, *misses = psql(f"SELECT count(*), {tests} FROM ({rows}) r").split("|")
        self.assertGreater(int(total), 0)
        self.assertEqual([c for c, n in zip(conditions, misses, strict=True) if n != "0"], [])

    def test_calendar_agrees_with_postgres(self):
        self.assert_always(
            TIMES,
            "t::hive_string::text = t::text",
            "hive_to_timestamp(t::text) = t",
            "hive_to_date(t::text) = t::date",
            "hive_datediff(t::text, '2023-2-30') = t::date - '2023-03-02'",
            "hive_datediff('2023-2-30', t) = '2023-03-02' - t::date",
            "hive_datediff(t, (t - interval '3 days')::text) = 3",
            "hive_datediff(t, 'soon') IS NULL",
            "hive_weekofyear(t) = date_part('week', t)",
            "hive_dayofweek(t) = date_part('dow', t) + 1",
            "hive_floor_week(t) = date_trunc('week', t)",
            "hive_floor_quarter(t) = date_trunc('quarter', t)",
            "hive_add_year_month(t, '13 months') = t + '13 months'",
            "hive_date_format(t, 'yyyy DDD hh a EEE MMM') = to_char(t, 'YYYY DDD HH AM Dy Mon')",
        )

    def test_what_is_printed_reads_back(self):
        patterns = [
            "yyyyMMddHHmmss G",
            "G yyy D H m s",
            "G yyy M W E K a m s",
            "G yyy MMMM F u k m s",
        ]
        self.assert_always(
            "SELECT generate_series(-70000000000, 9000000000, 4000037) AS s",
            *(f"hive_unix_timestamp(hive_from_unixtime(s, '{p}'), '{p}') = s" for p in patterns),
        )

    def test_dates_are_what_the_grammar_says(self):
        rng = random.Random(1)
        texts = [mutate(rng, mutate(rng, str(random_time(rng)))) for _ in range(20000)]
        field = r"([0-9]{1,2}|-(?:0?[1-9]|[1-9][0-9]))"
        answers = evaluate("hive_to_date(s)", "s text", [[text] for text in texts])
        for text, answer in zip(texts, answers, strict=True):
            match = re.fullmatch(rf"(-?[0-9]+)-{field}-{field}( .*)?", text.strip())
            if not match:
                self.assertIsNone(answer, text)
            elif 20 < int(match[1]) < 9980:
                years, month = divmod(int(match[2]) - 1, 12)
                first = datetime(int(match[1]) + years, month + 1, 1)
                self.assertEqual(answer, str((first + timedelta(int(match[3]) - 1)).date()), text)

    def test_full_width_text_reads_like_any_other(self):
        """A leading blank keeps text off the fast path."""
        rng = random.Random(2)
        rows = [[mutate(rng, f"{random_time(rng)}{rng.choice(['', '.5'])}")] for _ in range(20000)]
        pair = "ARRAY[hive_to_timestamp(s), hive_to_timestamp(' ' || s)]"
        for row, (fast, slow) in zip(rows, evaluate(pair, "s text", rows), strict=True):
            self.assertEqual(fast, slow, row)

    def test_fixed_width_patterns_work_like_any_other(self):
        """A long literal keeps a pattern off the fast path."""
        rng = random.Random(3)
        rows = []
        for _ in range(10000):
            fields = rng.choices(["yyyy", "MM", "dd", "HH", "mm", "ss"], k=rng.randint(1, 5))
            pattern = "".join(f + rng.choice(["", "-", " ", "1", "'E'", "年", "٣"]) for f in fields)
            text = re.sub("[yMdHms]", lambda _: rng.choice("00112589"), pattern).replace("'", "")
            text = rng.choice([text, mutate(rng, text)])
            rows.append([pattern, text, rng.randrange(-2 * 10**10, 3 * 10**11), "#" * 40])
        results = evaluate(
            """json_build_array(
                   hive_from_unixtime(n, p), substr(hive_from_unixtime(n, pad || p), 41),
                   hive_unix_timestamp(s, p), hive_unix_timestamp(pad || s, pad || p))""",
            "p text, s text, n bigint, pad text",
            rows,
        )
        for row, (fast_text, slow_text, fast_time, slow_time) in zip(rows, results, strict=True):
            self.assertEqual((fast_text, fast_time), (slow_text, slow_time), row)

    def test_zones_agree_with_postgres(self):
        self.assert_always(
            """SELECT name, t, t AT TIME ZONE 'UTC' AT TIME ZONE name AS local
               FROM pg_timezone_names,
                    generate_series(timestamp '1880-01-01', '2100-01-01', '421 days 7 hours') t
               WHERE name ~ '^[A-Z].*/'""",
            "hive_from_utc_timestamp(t, name) = local",
            "hive_to_utc_timestamp(local, name) <= t",
            "hive_from_utc_timestamp(hive_to_utc_timestamp(local, name), name) = local",
        )

    def test_two_digit_years_fall_around_today(self):
        self.assert_always(
            """SELECT generate_series(current_date - interval '79 years 360 days',
                                      current_date + interval '19 years 360 days', '3 d') AS t""",
            "hive_unix_timestamp(to_char(t, 'YY-MM-DD'), 'yy-MM-dd') = hive_unix_timestamp(t)",
        )

    def test_interval_text_reads_back(self):
        self.assert_always(
            """SELECT n * interval '7 months' AS months,
                      n * interval '1 day' - n * n * interval '100.000003 s' AS time
               FROM generate_series(-5000, 5000) n""",
            "hive_interval_year_month(hive_year_month_text(months)) = months",
            "hive_interval_day_time(hive_day_time_text(time)) = time",
        )
