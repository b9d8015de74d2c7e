"""The date, pattern, zone and interval functions."""

from datetime import datetime, timedelta

from reference.calls import Call, constant

# Systems agree on the history of these.
REGIONS = """UTC GMT GMT0 Asia/Shanghai Asia/Kolkata Asia/Kathmandu Asia/Tehran Europe/London
    Europe/Dublin Europe/Berlin Europe/Moscow America/New_York America/Los_Angeles America/Sao_Paulo
    America/St_Johns Australia/Lord_Howe Pacific/Apia Africa/Casablanca PRC Japan US/Pacific
    Asia/Calcutta Etc/GMT+8 Etc/GMT-14""".split()
OTHER_ZONES = """PST CST IST BST CTT JST AET EST MST HST PDT CEST Z UT ROC Factory Asia posix/PRC
    asia/shanghai utc SystemV/EST5 Etc/GMT+13 AAA3BBB""".split()
LABELS = "UTC GMT gmt PST PDT CST EST edt CET CEST WET IST JST BST MSK AEST NZDT SGT ChST".split()
LABELS += ["China Standard Time", "Pacific Daylight Time", "Coordinated Universal Time"]
NAMES = {
    "G": ["AD", "AD", "bc"],
    "a": ["AM", "pm"],
    "E": ["Sunday", "mon", "Wed", "thursday", "SAT"],
    "M": ["January", "feb", "MARCH", "Apr", "May", "Sept", "December"],
}
PATTERNS = [
    *"yyyy-MM-dd yyyyMMdd yyyyMMddHHmmss YYYY-MM-dd yyyy-ww yyyy年MM月dd日".split(),
    "yyyy-MM-dd HH:mm:ss",
    "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
    "dd/MMM/yyyy:HH:mm:ss Z",
    "EEE MMM dd HH:mm:ss zzz yyyy",
    "M/d/yyyy h:mm a",
]
LITERALS = {text: text for text in ["", " ", "-", ":", "/", "年"]}
LITERALS |= {"''": "'", "'T'": "T", "'o''c'": "o'c"}
ODD_NUMBERS = ["-1", "-0", "1E2", "15E-1", "∞", "٣٢", " 7", "4294967297", "9" * 20]
ODD_YEARS = [2, 4, 100, 1500, 1581, 1582, 1582, 1583, 1899, 1900, 1969, 2038, 9998]
UNITS = ["year", "month", "day", "hour", "minute", "second"]


def sometimes_mutated(r, text, probability):
    while r.chance(probability):
        text = r.mutate(text, "0123456789--++::..  \tTtZE/٣年")
    return text


def moment(r):
    """Often at the turn of a month or year, or in the night that clocks change."""
    year = r.choice([r.choice(ODD_YEARS), r.randint(2, 9998), *r.sample(range(1960, 2040), 6)])
    start = datetime(year, r.choice([1, 3, 10, 11, r.randint(1, 12), r.randint(1, 12)]), 1)
    return start + timedelta(
        days=r.choice([r.randint(-3, 3), r.randint(0, 30)]),
        seconds=r.choice([0, r.randrange(8) * 1800, r.randrange(86400)]),
        microseconds=r.choice([0, 0, 500000, r.randrange(10**6)]),
    )


def offset(r):
    hours = str(r.choice([0, 5, 8, 14, 18, 19, 24])).zfill(r.randint(1, 2))
    return r.choice("+-") + hours + r.choice(["", "00", "30", ":00", ":30", ":60", ":00:30"])


def zone(r):
    custom = r.choice(["GMT", "GMT", "UTC", "UT", ""]) + offset(r)
    name = r.choice([*r.sample(REGIONS, 3), r.choice(OTHER_ZONES), custom])
    return sometimes_mutated(r, name, 0.1)


def date_text(r):
    t = moment(r)
    overflowing = f"{t.year:04}-{r.randint(0, 13):02}-{r.choice([0, 29, 30, 31, 32]):02}"
    days = [f"{t.year}-{t.month}-{t.day}", overflowing, "0000-00-00"]
    times = [f"{t:%H:%M}", f"{t.hour}:{t.minute}:{t.second}", "24:00:00", "25:61:61"]
    times.append(f"{t:%H:%M:%S}.{r.randrange(10 ** r.randint(1, 12))}")
    text = r.choice(days) if r.chance(0.4) else str(t.date())
    if r.chance(0.75):
        text += r.choice("  T") + (r.choice(times) if r.chance(0.4) else str(t.time()))
    if r.chance(0.3):
        text += r.choice(["", " "]) + zone(r)
    return sometimes_mutated(r, text, 0.2)


def when(r):
    return ("string", date_text(r)) if r.chance(0.6) else r.argument("date", "timestamp")


def pattern_parts(r):
    """Runs of a letter, each with the literal after it."""
    letters = r.choices("GyyyYMMMLwWDddFEuaHHkKhmsSzZX", k=r.randint(1, 6))
    return [(c * r.choice([1, 2, 2, 2, 3, 4, 5]), r.choice(list(LITERALS))) for c in letters]


def pattern(r):
    text = r.choice(PATTERNS) if r.chance(0.3) else "".join(map("".join, pattern_parts(r)))
    return sometimes_mutated(r, text, 0.1)


def field_text(r, run):
    letter = run[0]
    if letter in "zZX":
        return r.choice([r.choice(LABELS), offset(r), offset(r), "GMT" + offset(r), "Z"])
    if letter in "GaE" or run.startswith("MMM"):
        return r.choice(NAMES[letter])
    if r.chance(0.05):
        return r.choice(ODD_NUMBERS)
    is_year = letter in "yY" and len(run) != 2
    return str(moment(r).year if is_year else r.randint(0, r.choice([7, 12, 31]))).zfill(len(run))


def unix_timestamp(r):
    if r.chance(0.25):
        return [when(r)] + [("string", r.choice(PATTERNS))] * r.randint(0, 1)
    parts = pattern_parts(r)
    text = "".join(field_text(r, run) + LITERALS[literal] for run, literal in parts)
    return [("string", sometimes_mutated(r, text, 0.15)), ("string", "".join(map("".join, parts)))]


def from_unixtime(r):
    seconds = int((moment(r) - datetime(1970, 1, 1)).total_seconds())
    seconds = ("bigint", seconds) if r.chance(0.8) else ("bigint", abs(r.integer(54)))
    return [seconds] + [("string", pattern(r))] * r.chance(0.8)


def add_months(r):
    months = r.randint(-14, 14) if r.chance(0.7) else r.randint(-20000, 10**6)
    return [when(r), ("int", months)] + [constant("string", r.choice(PATTERNS))] * r.chance(0.3)


def shift(r):
    numbers = [("int", r.integer()), ("bigint", r.integer(44)), r.argument("decimal(12,3)")]
    numbers.append(("double", round(r.uniform(-2e9, 2e9), 3)))
    return [when(r) if r.chance(0.85) else r.choice(numbers), ("string", zone(r))]


def year_month_text(r):
    return f"{r.choice(['', '', '-', '+'])}{r.size(60)}-{r.randint(0, 11)}"


def day_time_text(r):
    time = f"{r.randint(0, 23)}:{r.randint(0, 59)}:{r.size(59)}{r.choice(['', '.5', '.00012'])}"
    return f"{r.choice(['', '', '-', '+'])}{r.size(40)} {time}"


def interval_text(r):
    kind, text = r.choice([("year_month", year_month_text(r)), ("day_time", day_time_text(r))])
    return Call(
        f"interval_{kind}",
        [("string", r.mutate(text, "019-+|: ") if r.chance(0.4) else text)],
        hive=f"concat(interval_{kind}({{0}}))",
        sql=f"hive_{kind}_text(hive_interval_{kind}({{0}}))",
    )


def interval(r):
    unit = r.choice(UNITS)
    amount = r.choice([r.argument("int"), ("string", str(r.small(99))), r.argument("decimal(5,2)")])
    return Call("interval", [amount], f"interval ({{0}}) {unit}", f"hive_interval({{0}}, '{unit}')")


def interval_part(r):
    unit = r.choice(UNITS)
    kind, text = (
        ("year_month", year_month_text) if unit in UNITS[:2] else ("day_time", day_time_text)
    )
    return Call(
        unit,
        [("string", text(r))],
        hive=f"`{unit}`(interval_{kind}({{0}}))",
        sql=f"hive_{unit}(hive_interval_{kind}({{0}}))",
    )


def interval_arithmetic(r):
    start = r.argument("date", "timestamp")
    match r.randrange(3):
        case 0:
            sql = "hive_add_year_month({0}, hive_interval_year_month({1}))"
            args = [start, ("string", year_month_text(r))]
            return Call("add_year_month", args, "{0} + interval_year_month({1})", sql)
        case 1:
            sql = "{0} - hive_interval_day_time({1})"
            args = [start, ("string", day_time_text(r))]
            return Call("subtract_day_time", args, "{0} - interval_day_time({1})", sql)
    args = [start, r.argument("date", "timestamp")]
    return Call("subtract_timestamps", args, hive="{0} - {1}")


CALLS = {
    "year quarter month weekofyear day dayofmonth dayofweek": lambda r: [when(r)],
    "hour minute second to_date last_day": lambda r: [when(r)],
    "floor_year floor_quarter floor_month floor_week": lambda r: [r.argument("timestamp")],
    "floor_day floor_hour floor_minute floor_second": lambda r: [r.argument("timestamp")],
    "date_add date_sub": lambda r: [when(r), ("int", r.integer(20))],
    "datediff": lambda r: [when(r), when(r)],
    "months_between": lambda r: [when(r), when(r), constant("boolean", False)][: r.randint(2, 3)],
    "next_day": lambda r: [when(r), ("string", r.choice(NAMES["E"])[: r.choice([2, 3, 4, 9])])],
    "trunc": lambda r: [
        when(r),
        ("string", r.choice("MM MON MONTH Q QUARTER YY YYYY YEAR mm".split())),
    ],
    "add_months": add_months,
    "date_format": lambda r: [when(r), constant("string", pattern(r))],
    "from_unixtime": from_unixtime,
    "unix_timestamp to_unix_timestamp": unix_timestamp,
    "from_utc_timestamp to_utc_timestamp": shift,
    "interval": interval,
    "interval_text": interval_text,
    "interval_part": interval_part,
    "interval_arithmetic": interval_arithmetic,
}
