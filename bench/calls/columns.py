"""The columns that the calls read, and their seeded values."""

import base64
import itertools
import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from random import Random
from typing import Any


@dataclass(frozen=True)
class Shape:
    name: str = ""
    size: int = 0  # about so many bytes a value
    rows: int = 20_000
    cjk: bool = False

    @property
    def is_toasted(self) -> bool:
        return self.size > 2000


SHORT = Shape("short", 32, 10_000)
LONG = Shape("1 kB", 1000, 1000)
TOASTED = Shape("10 kB", 10_000, 100)
TENFOLD = Shape("100 kB", 100_000, 10)

FIXED = (Shape(),)
SIZED = (SHORT, LONG, TOASTED, TENFOLD)
TEXT = (*SIZED, Shape("short CJK", 32, 10_000, True), Shape("1 kB CJK", 1000, 1000, True))

Maker = Callable[[Random, Shape], Any]


@dataclass(frozen=True)
class Column:
    name: str
    hive: str
    postgres: str
    make: Maker
    shapes: tuple[Shape, ...] = FIXED

    def for_copy(self, value: Any) -> str:
        if self.postgres == "bytea":
            return f"\\\\x{value}"
        if not isinstance(value, list | dict):
            return str(value)
        text = json.dumps(value, ensure_ascii=False)
        return f"{{{text[1:-1]}}}" if self.postgres.endswith("[]") else text

    def for_hive(self, value: Any) -> Any:
        return list(value.items()) if self.hive.startswith("map") else value


@cache
def values(column: Column, shape: Shape) -> list[Any]:
    random = Random(column.name)
    return [column.make(random, shape) for _ in range(shape.rows)]


@cache
def vocabulary(cjk: bool) -> list[str]:
    random = Random(0)
    letters = "数据仓库查询引擎性能测试用户订单商品价格北京上海こんにちは데이터"
    if cjk:
        return ["".join(random.choices(letters, k=random.randint(1, 3))) for _ in range(500)]
    words = ["".join(random.choices("etaoinshrdlucmfwyp", k=2 + n % 7)) for n in range(450)]
    return words + [word.title() for word in words[:30]] + [str(37 * n) for n in range(20)]


def words(random: Random, shape: Shape, bytes_each: int = 7) -> list[str]:
    count = max(2, round(shape.size / bytes_each * random.uniform(0.8, 1.2)))
    return random.choices(vocabulary(shape.cjk), k=count)


def sentence(random: Random, shape: Shape) -> str:
    return " ".join(words(random, shape))


def entries(random: Random, shape: Shape) -> dict[str, str]:
    return {f"k{n}": word for n, word in enumerate(words(random, shape, 14))}


def records(random: Random, shape: Shape) -> list[dict[str, Any]]:
    return [{"id": random.randrange(10**5), "tag": word} for word in words(random, shape, 26)]


def document(random: Random, shape: Shape) -> str:
    return json.dumps({"items": records(random, shape), "id": 7}, ensure_ascii=False)


def markup(random: Random, shape: Shape) -> str:
    items = "".join(f'<b id="{r["id"]}">{r["tag"]}</b>' for r in records(random, shape))
    return f"<a>{items}<c>{random.randrange(1000)}</c></a>"


def pairs(random: Random, shape: Shape) -> str:
    return "&".join(f"{key}={word}" for key, word in entries(random, shape).items())


def address(random: Random, shape: Shape) -> str:
    return f"https://www{random.randrange(99)}.example.com/a/b?{pairs(random, shape)}&q=1#top"


def moment(random: Random, _: Shape) -> str:
    return str(datetime(2000, 1, 1) + timedelta(seconds=random.randrange(8 * 10**8)))


def day(random: Random, shape: Shape) -> str:
    return moment(random, shape)[:10]


def binary(random: Random, shape: Shape) -> str:
    return sentence(random, shape).encode().hex()


def between(low: int, high: int) -> Maker:
    return lambda random, _: random.randint(low, high)


def real(low: float, high: float) -> Maker:
    return lambda random, _: random.uniform(low, high)


def decimal(whole: int, scale: int) -> Maker:
    return lambda r, _: f"{r.randrange(1, 10**whole)}.{r.randrange(10**scale):0{scale}}"


def one_of(*choices: Any) -> Maker:
    return lambda random, _: random.choice(choices)


def string(name: str, make: Maker, shapes: tuple[Shape, ...] = FIXED) -> Column:
    return Column(name, "string", "text", make, shapes)


SERIAL = itertools.count()
ACCENTED = str.maketrans("eosd", "éößд")
PERSON = "struct<id:int,tag:string>"

COLUMNS = {
    column.name: column
    for column in [
        Column("flag", "boolean", "boolean", one_of(True, False)),
        Column("k", "int", "int", between(1, 12)),
        Column("i", "int", "int", between(-(10**6), 10**6)),
        Column("j", "int", "int", between(1, 1000)),
        Column("serial", "int", "int", lambda *_: next(SERIAL)),
        Column("n", "bigint", "bigint", between(0, 10**15)),
        Column("epoch", "bigint", "bigint", between(10**9, 2 * 10**9)),
        Column("r", "float", "real", real(-1000, 1000)),
        Column("x", "double", "float8", real(-1000, 1000)),
        Column("y", "double", "float8", real(1, 100)),
        Column("unit", "double", "float8", real(0, 1)),
        Column("cents", "double", "float8", lambda r, _: r.randrange(10**6) / 100),
        Column("price", "decimal(12,2)", "numeric(12,2)", decimal(5, 2)),
        Column("rate", "decimal(8,4)", "numeric(8,4)", decimal(2, 4)),
        Column("wide", "decimal(38,18)", "numeric(38,18)", decimal(9, 18)),
        Column("d", "date", "date", day),
        Column("d2", "date", "date", day),
        Column("t", "timestamp", "timestamp", moment),
        Column("t2", "timestamp", "timestamp", moment),
        Column("span", "interval_day_time", "interval", lambda r, s: f"3 {moment(r, s)[11:]}"),
        Column("months", "interval_year_month", "interval", one_of("1-6", "0-3", "12-0")),
        string("d_text", day),
        string("t_text", moment),
        string("fine_text", lambda r, s: f"{moment(r, s)}.{r.randrange(10**6):06}"),
        string("log_time", lambda r, s: f"{r.randint(10, 28)}/May/2024:{moment(r, s)[11:]} +0800"),
        string("i_text", lambda r, _: str(r.randrange(10**6))),
        string("k_text", lambda r, _: str(r.randrange(100))),
        string("x_text", lambda r, _: str(r.uniform(0, 1000))),
        string("huge_text", lambda r, _: str(r.uniform(0, 1e30))),
        string("price_text", decimal(5, 2)),
        string("flag_text", one_of("true", "false")),
        string("span_text", lambda r, s: f"{r.randrange(99)} {moment(r, s)[11:]}"),
        string("months_text", lambda r, _: f"{r.randrange(99)}-{r.randrange(12)}"),
        string("word", one_of(*vocabulary(False))),
        string("name", lambda r, _: " ".join(r.choices(vocabulary(False), k=3))),
        string("name2", lambda r, _: " ".join(r.choices(vocabulary(False), k=3))),
        string("regex", one_of(*(f"({letter}[a-z]+) " for letter in "etaoinshrd"))),
        string("rare_regex", lambda r, _: f"(e[a-z]+|{r.randrange(10**9)}) "),
        string("wildcards", one_of(*(f"%{letter}_e%" for letter in "etaoinshrd"))),
        string("letters", one_of("abc", "eta", "oin", "shr")),
        string("layout", one_of("yyyy-MM-dd", "yyyy/MM", "dd.MM.yyyy", "yyyyMMdd")),
        string("zone", one_of("Asia/Shanghai", "America/New_York", "Europe/Berlin", "UTC")),
        string("key", one_of("k0", "k1")),
        string("item", lambda r, _: markup(r, SHORT)),
        string("s", sentence, TEXT),
        string("s2", sentence, TEXT),
        string("european", lambda r, s: sentence(r, s).translate(ACCENTED), SIZED),
        string("quoted", lambda r, s: sentence(r, s).replace(" ", '" '), SIZED),
        string("padded", lambda r, s: f"  {sentence(r, s)}   ", TEXT),
        string("csv", lambda r, s: ",".join(words(r, s)), TEXT),
        string("pairs", pairs, TEXT),
        string("url", address, TEXT),
        string("doc", document, TEXT),
        string("markup", markup, TEXT),
        string("hex", binary, SIZED),
        string("base64", lambda r, s: base64.b64encode(sentence(r, s).encode()).decode(), SIZED),
        Column("bytes", "binary", "bytea", binary, TEXT),
        Column("strings", "array<string>", "text[]", words, SIZED),
        Column(
            "ints",
            "array<int>",
            "int[]",
            lambda r, s: r.choices(range(10**5), k=s.size // 4),
            SIZED,
        ),
        Column(
            "doubles",
            "array<double>",
            "float8[]",
            lambda r, s: [r.random() for _ in range(s.size // 8)],
            SIZED,
        ),
        Column("dict", "map<string,string>", "hive_value", entries, SIZED),
        Column("person", PERSON, "hive_value", lambda r, s: records(r, s)[0]),
        Column("people", f"array<{PERSON}>", "hive_value", records, SIZED),
    ]
}
