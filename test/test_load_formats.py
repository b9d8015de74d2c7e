"""The formats that Hive's own classes read.  Its writers make the files from one text file."""

import bz2
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from loading import COMMAS, FileTest, compile_java, write_files
from support import ROOT, has_java

COLUMNS = {
    "i": "int",
    "b": "bigint",
    "f": "float",
    "d": "double",
    "money": "decimal(10,2)",
    "yes": "boolean",
    "s": "string",
    "c": "char(4)",
    "v": "varchar(5)",
    "day": "date",
    "moment": "timestamp",
    "bytes": "binary",
    "a": "array<int>",
    "m": "map<string,int>",
    "nested": "array<struct<p:int,q:string>>",
}
DECLARED = ", ".join(f"`{name}` {kind}" for name, kind in COLUMNS.items())
LINES = [
    "1|2|1.5|2.5|1.25|true|é|ab|abc|2020-01-02|2020-01-02 03:04:05.123|aGkh|1;2|a=1;b=2|1=x;2=y",
    r"-2147483648|-9|NaN|-1e300|-99999999.99|false||x|x|"
    r"1900-01-01|1970-01-01 00:00:00|eHl6|\N;3|k=\N|\N",
    "|".join([r"\N"] * len(COLUMNS)),
]
TEXT = "\n".join(LINES * 700).translate(str.maketrans("|;=", "\1\2\3"))

CODEC = "mapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress."
BLOCKS = ["compress=true", "mapreduce.output.fileoutputformat.compress.type=BLOCK"]
COLUMNAR = "serialization.lib=org.apache.hadoop.hive.serde2.columnar.LazyBinaryColumnarSerDe"
FILES = {
    "orc.zlib": [],
    "orc.snappy": ["orc.compress=SNAPPY"],
    "orc.lz4": ["orc.compress=LZ4"],
    "orc.lzo": ["orc.compress=LZO"],
    "parquet.plain": [],
    "parquet.snappy": ["parquet.compression=SNAPPY"],
    "parquet.gzip": ["parquet.compression=GZIP"],
    "avro.plain": [],
    "avro.snappy": ["compress=true", "avro.output.codec=snappy"],
    "avro.deflate": ["compress=true"],
    "avro.bzip2": ["compress=true", "avro.output.codec=bzip2"],
    "sequencefile.plain": [],
    "sequencefile.bzip2": [*BLOCKS, CODEC + "BZip2Codec"],
    "sequencefile.zlib": [*BLOCKS, CODEC + "DefaultCodec"],
    "sequencefile.gzip": [*BLOCKS, CODEC + "GzipCodec"],
    "sequencefile.gzip_records": ["compress=true", CODEC + "GzipCodec"],
    "sequencefile.snappy": [*BLOCKS, CODEC + "SnappyCodec"],
    "rcfile.plain": [COLUMNAR],
    "rcfile.zlib": [COLUMNAR, "compress=true"],
    "rcfile.gzip": [COLUMNAR, "compress=true", CODEC + "GzipCodec"],
    "rcfile.snappy": [COLUMNAR, "compress=true", CODEC + "SnappyCodec"],
    "textfile.snappy": ["compress=true", CODEC + "SnappyCodec"],
}


def load(path, stored_as, columns=DECLARED):
    return f"""drop table if exists t; create table t({columns}) stored as {stored_as};
               load data local inpath '{path}' into table t; select * from t;"""


class Formats(FileTest):
    @classmethod
    def setUpClass(cls):
        if not has_java():
            raise unittest.SkipTest("Java is not there")
        cls.files = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.files / "text").write_text(TEXT, "utf-8")
        write_files(
            (cls.files / "text", cls.files / name, name.split(".")[0], COLUMNS, properties)
            for name, properties in FILES.items()
        )

    def test_each_format_gives_the_rows_that_were_written(self):
        expected = self.rows(load(self.files / "text", "textfile"))
        loads = [load(self.files / name, name.split(".")[0]) + "select 'end';" for name in FILES]
        found = iter(self.rows("".join(loads)))
        for name in FILES:
            with self.subTest(name):
                self.assertEqual(list(iter(found.__next__, "end")), expected)

    def test_columns_are_matched_by_name(self):
        names = ["orc.zlib", "parquet.snappy", "avro.plain"]
        columns = "S string, extra int, i bigint, f double"
        script = "".join(load(self.files / name, name.split(".")[0], columns) for name in names)
        self.assertEqual(self.rows(script)[:: 3 * 700], ["é|NULL|1|1.5"] * len(names))
        for name in names[:2]:
            self.refuses(
                load(self.files / name, name.split(".")[0], "x int"), "none of its columns"
            )

    def test_avro_schemas(self):
        pair = {
            "type": "record",
            "name": "record_0",
            "fields": [{"name": "q", "type": ["null", "string"]}],
        }
        money = {"type": "bytes", "logicalType": "decimal", "precision": 10, "scale": 2}
        fields = [
            {"name": "money", "type": ["null", money]},
            {"name": "nested", "type": ["null", {"type": "array", "items": ["null", pair]}]},
            {"name": "later", "type": ["null", "record_0"], "default": None},
        ]
        schema = json.dumps({"type": "record", "name": "baseRecord", "fields": fields})
        self.write("schemas/t.avsc", schema)
        file = self.files / "avro.plain"
        script = load(file, f"avro tblproperties('avro.schema.literal'='{schema}')", "")
        script = script.replace("t()", "t") + "set pg_hive.path.map=hdfs://nn=schemas;"
        script += load(
            file,
            "avro tblproperties('avro.schema.url'='hdfs://nn/t.avsc')",
            "later struct<q:string>",
        )
        self.assertEqual(self.rows(script)[:: 3 * 700], ['1.25|[{"q":"x"},{"q":"y"}]|NULL', "NULL"])
        loop = '{"type":"record","name":"r","fields":[{"name":"a","type":["null","r"]}]}'
        self.refuses(
            f"create table r stored as avro tblproperties('avro.schema.literal'='{loop}')",
            "recursive",
        )

    def test_parquet_from_duckdb(self):
        columns = """small decimal(5,2), large decimal(15,3), micros timestamp, millis timestamp,
                     bytes string, nested array<struct<p:int,q:array<int>>>"""
        self.assertEqual(
            self.rows(load(ROOT / "test/files/duckdb.parquet", "parquet", columns)),
            [
                "-1.25|3.500|1969-12-31 23:59:58.123456|2020-01-02 03:04:05.678|hi|"
                '[{"p":1,"q":[2]}]',
                "NULL|NULL|NULL|NULL|NULL|[]",
            ],
        )

    def test_parquet_timestamps_keep_their_writers_clock(self):
        times = ["2020-07-02 03:04:05.123456", "1969-12-31 23:59:59.5", "2021-01-01 00:00:00"]
        text = self.write("text", "\n".join(times))
        write_files(
            [(text, self.folder / "f", "parquet", {"t": "timestamp"}, [])], "America/New_York"
        )
        self.assertEqual(self.rows(load("f", "parquet", "t timestamp")), times)

    def test_damaged_files_load_nothing(self):
        script = "set hive.cli.errors.ignore=true;"
        for name in [name for name in FILES if name.endswith(("plain", "snappy"))]:
            whole = (self.files / name).read_bytes()
            self.write(f"cut/{name}", whole[:-7])
            self.write(f"half/{name}", whole[: len(whole) // 2])
            self.write(f"wrong/{name}", "1,not that format\n" * 9)
            for damage in ["cut", "half", "wrong"]:
                script += load(f"{damage}/{name}", name.split(".")[0])
        with self.start(script) as client:
            rows, said = client.communicate()
        self.assertEqual(rows, "")
        for path in self.folder.glob("*/*"):
            self.assertRegex(said, f'FAILED.*"{path.relative_to(self.folder)}"')

    def test_an_unreadable_block_is_not_the_end_of_a_file(self):
        """Hive's reader makes no rows of an RCFile in bzip2."""
        properties = [COLUMNAR, "compress=true", CODEC + "BZip2Codec"]
        write_files([(self.files / "text", self.folder / "f", "rcfile", COLUMNS, properties)])
        self.refuses(load("f", "rcfile"), "the block at byte")

    def test_a_warehouse_folder_without_privileges(self):
        for day in ["1", "2%3A"]:
            self.write(f"w/dt={day}/000000_0", (self.files / "orc.zlib").read_bytes())
            self.write(f"w/dt={day}/000001_0", "")
        role = self.make_role(f"CREATE ON SCHEMA {self.schema}")
        found = self.rows(
            """create external table t(i int) partitioned by (dt string) stored as orc location 'w';
               msck repair table t; msck repair table t;
               select dt, count(i) from t group by dt order by dt""",
            PGUSER=role,
        )
        self.assertEqual(found, ["1|1400", "2:|1400"])

    def test_bzip2_text(self):
        self.write("f.bz2", bz2.compress(b"1,a\n") + bz2.compress(b"2,b\n"))
        script = f"create table t(n int, s string) {COMMAS};"
        script += "load data local inpath 'f.bz2' into table t; select * from t"
        self.assertEqual(self.rows(script), ["1|a", "2|b"])

    def test_a_users_serde(self):
        self.write("f", "ba,21\n")
        compile_java("ReversedSerDe", self.folder)
        subprocess.run(["jar", "cf", "own.jar", "ReversedSerDe.class"], cwd=self.folder, check=True)
        script = "load data local inpath 'f' into table t; select * from t"
        self.refuses(
            """create table t(n int, s string) row format serde 'ReversedSerDe'
               with serdeproperties('field.delim'=',');"""
            + script,
            "ReversedSerDe",
            "ADD JAR",
        )
        self.assertEqual(self.rows("add jar own.jar;" + script), ["12|ab"])

    def test_what_is_missing_is_named(self):
        script = load(self.files / "orc.zlib", "orc")
        self.refuses(script, "Install Java", JAVA_HOME=str(self.folder))
        self.refuses(script, "fetch-jars", HIVE_CLASSPATH=str(self.folder))
        self.refuses(script.replace(" local", "").replace("orc.zlib", "text"), "LOAD DATA LOCAL")
