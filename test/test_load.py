"""LOAD DATA of text files."""

import gzip
import json
import random
import signal
import zlib

from loading import COMMAS, FileTest
from sessions import wait_until
from support import SqlError

TABLE = f"create table t(n int, s string) {COMMAS};"
LOAD = "load data local inpath 'f' into table t;"
SHOW = "select * from t;"
SERDE = "row format serde 'org.apache.hadoop.hive.serde2.{}'".format


class Files(FileTest):
    def test_ways_of_saving_a_file(self):
        plain = b"1,a\n2,\xc3\xa9\n"
        files = {
            "lf": plain,
            "crlf": plain.replace(b"\n", b"\r\n"),
            "cr": plain.replace(b"\n", b"\r"),
            "unended": plain[:-1],
            "bom": b"\xef\xbb\xbf" + plain,
            "one.gz": gzip.compress(b"\xef\xbb\xbf" + plain),
            "two.gz": gzip.compress(plain[:3]) + gzip.compress(plain[3:]),
            "gzip.txt": gzip.compress(plain),
            "hadoop.deflate": zlib.compress(plain),
        }
        script = TABLE
        for name, content in files.items():
            self.write(name, content)
            script += f"load data local inpath '{name}' overwrite into table t; {SHOW}"
        self.assertEqual(self.rows(script), ["1|a", "2|é"] * len(files))
        self.assertNotIn("WARNING", self.said)

    def test_lines_cross_every_boundary(self):
        source = random.Random(1)
        lines = [f"{n},{'é' * source.randrange(3000)}" for n in range(6000)]
        text = "".join(line + source.choice(["\n", "\r\n"]) for line in ["h", *lines, "x", "y"])
        self.assertGreater(len(text.encode()), 16 << 20)
        self.write("f/plain", text)
        self.write("f/packed.gz", gzip.compress(text.encode(), 1))
        found = self.rows(
            f"""create table t(n int, s string) {COMMAS}
                tblproperties('skip.header.line.count'='1', 'skip.footer.line.count'='2');
                {LOAD} select n, length(s) from t"""
        )
        self.assertEqual(found, [f"{n}|{line.count('é')}" for n, line in enumerate(lines)] * 2)

    def test_folders_and_globs(self):
        for name in ["d/b.txt", "d/a.txt", "d/c.log", "d/_SUCCESS", "d/.a.crc", "d/_tmp/x.txt"]:
            self.write(name, f"1,{name[2]}")
        load = "load data local inpath '{}' overwrite into table t; select s from t;".format
        found = self.rows(TABLE + load("d") + load("d/*.txt") + load("d/{c,a}*") + load("d/*"))
        self.assertEqual("".join(found), "abc" + "ab" + "ca" + "abc")
        self.refuses(load("d/*.csv"), "No file matches")
        self.refuses(load("nothing"), "No such file")
        self.write("d/sub/x", "1,x")
        self.refuses(load("d"), 'subfolder "sub"')

    def test_refused_files_load_nothing(self):
        self.write("f", "0,old")
        self.rows(TABLE + LOAD)
        packed = gzip.compress(b"".join(b"%d,x\n" % n for n in range(5000)))
        for name, content, *phrases in [
            ("tabs", "1\ta\n2\tb\n", "has the table's field delimiter ','", r"BY '\t'"),
            ("json", '{"n":1}\n', "JsonSerDe"),
            ("utf16", "1,a\n".encode("utf-16"), "UTF-16", "iconv"),
            ("bare", "1,a\n2,b\n".encode("utf-16-be"), "UTF-16BE"),
            ("orc", b"ORC\x11\0\0\n,", "STORED AS ORC"),
            ("bz", b"BZh91AY&SY\x01", "bunzip2"),
            ("cut.gz", packed[:-30], "truncated"),
            ("sum.gz", packed[:-8] + bytes(8), "incorrect data check"),
            ("fake.gz", "1,a\n", "could not decompress"),
            ("latin", b"1,a\n2,\xe9\n", "line 2", 'column "s"', "serialization.encoding"),
            ("nul", b"1,a\0\n", "0x00"),
        ]:
            with self.subTest(name):
                self.write(f"{name}.d/1good", "1,new\n")
                self.write(f"{name}.d/{name}", content)
                self.refuses(
                    f"load data local inpath '{name}.d' overwrite into table t",
                    f"{name}.d/{name}",
                    *phrases,
                )
        self.assertEqual(self.rows(SHOW), ["0|old"])

    def test_text_may_start_like_another_format(self):
        self.write("f", "ORCHID,PAR1\n")
        found = self.rows(f"create table t(a string, b string) {COMMAS}; {LOAD} {SHOW}")
        self.assertEqual(found, ["ORCHID|PAR1"])

    def test_dirty_cells_and_odd_lines_are_counted(self):
        self.write("f/1", "1,a\n")
        self.write("f/2", "2,b\nx,c\n\n 3,d,e\n4\n")
        found = self.rows(TABLE + LOAD + SHOW)
        self.assertEqual(found, ["1|a", "2|b", "NULL|c", "NULL|NULL", "NULL|d", "4|NULL"])
        self.assertRegex(self.said, r'2 values .* "f/2"\n.*"x" in line 2, column "n"')
        for problem, line in [("white space", 3), ("more fields", 4), ("no field delimiter", 5)]:
            self.assertRegex(self.said, rf'1 line .*{problem}.*\n.*line {line} of file "f/2"')

    def test_encoding(self):
        self.write("f", "1,汉亅\n".encode("gbk"))
        found = self.rows(
            f"""create table t(n int, s string) {SERDE("lazy.LazySimpleSerDe")} with
                serdeproperties('field.delim'=',', 'serialization.encoding'='GBK'); {LOAD} {SHOW}"""
        )
        self.assertEqual(found, ["1|汉亅"])


class SerDes(FileTest):
    def test_csv(self):
        self.write("f", '1,"a,""b""",c\n2,x\\y,"q\\"r"\n3,a"b"c,\n\n4,"open\n')
        table = f"create table t(a string, b string, c string) {SERDE('OpenCSVSerde')};"
        self.assertEqual(
            self.rows(table + LOAD + SHOW),
            ['1|a,"b"|c', '2|xy|q"r', '3|a"b"c|', "NULL|NULL|NULL", "4|NULL|NULL"],
        )
        self.assertIn("inside a quoted field", self.said)
        self.write("f", "1;2;3\n")
        self.refuses(LOAD, "'separatorChar' = ';'")

    def test_any_string_survives_quoting(self):
        source = random.Random(2)
        rows = [
            ["x" + "".join(source.choices('a,"\\ é😀§', k=source.randrange(6))) for _ in range(2)]
            for _ in range(2000)
        ]
        escapes = str.maketrans({'"': '\\"', "\\": "\\\\"})
        self.write(
            "c", "".join("§".join(f'"{s.translate(escapes)}"' for s in row) + "\n" for row in rows)
        )
        self.write("j", "".join(json.dumps({"B": b, "a": a}) + "\n" for a, b in rows))
        found = self.rows(
            f"""create table c(a string, b string) {SERDE("OpenCSVSerde")}
                with serdeproperties('separatorChar'='§');
                create table j(a string, b string) {SERDE("JsonSerDe")};
                load data local inpath 'c' into table c; select * from c;
                load data local inpath 'j' into table j; select * from j"""
        )
        self.assertEqual(found, ["|".join(row) for row in rows] * 2)

    def test_regex(self):
        self.write("f", "1 TRUE\n1.5 yes\nnothing\n")
        table = f"""create table t(n int, b boolean) {SERDE("RegexSerDe")}
                    with serdeproperties('input.regex'='(.*) (.*)');"""
        self.assertEqual(self.rows(table + LOAD + SHOW), ["1|true", "NULL|false", "NULL|NULL"])
        self.assertIn("1 line did not match", self.said)
        self.write("f", "nothing\n")
        self.refuses(LOAD, "matches input.regex")

    def test_json(self):
        self.write("f", '{"N":1.9,"m":{"2":[1,null]},"s":{"b":"\\u00e9","z":1},"x":[]}\n\n{}\n')
        table = f"""create table t(n int, m map<int,array<int>>, s struct<a:int,b:string>)
                    {SERDE("JsonSerDe")};"""
        self.assertEqual(
            self.rows(table + LOAD + SHOW), ['1|{2:[1,null]}|{"a":null,"b":"é"}', "NULL|NULL|NULL"]
        )
        self.write("f", '{}\n{"n":"1"}\n')
        self.refuses(LOAD, 'line 2, column "n"', "is not of type int")
        self.write("f", '{\n"n":1}\n')
        self.refuses(LOAD, "line 1", "not a JSON object")

    def test_multiple_delimiters(self):
        self.write("f", "1||a\2b||x|y\n2||||\n")
        table = """create table t(n int, a array<string>, s string) row format serde
                   'org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe'
                   with serdeproperties('field.delim'='||');"""
        self.assertEqual(self.rows(table + LOAD + SHOW), ['1|["a","b"]|x|y', "2|[]|"])


class Postgres(FileTest):
    def test_indexes_constraints_and_foreign_types(self):
        self.sql(
            """CREATE TABLE t(n int PRIMARY KEY CHECK (n > 0), gone int, at timestamptz);
               ALTER TABLE t DROP gone"""
        )
        self.write("f", "1\x012020-01-02 03:04:05\n")
        self.rows(LOAD)
        found = self.sql("SET enable_seqscan = off; SELECT at FROM t WHERE n = 1")
        self.assertEqual(found, "2020-01-02 03:04:05+00")
        self.refuses(LOAD, "duplicate key")
        self.write("f", "2\x01\\N\n-3\x01\\N\n")
        self.refuses(LOAD, "check constraint", "line 2")
        self.assertEqual(self.sql("SELECT count(*) FROM t"), "1")

    def test_an_open_key_is_the_default_unless_the_rows_hold_it(self):
        self.write("short", "1\n")
        self.write("long", "2\1d1\n")
        load = "load data local inpath '{}' into table t partition (hr=7, dt);"
        self.rows(
            "create table t(n int) partitioned by (hr int, dt string);" + load.format("short")
        )
        self.refuses(load.format("long"), "not supported", 'Line 1 of file "long"')
        self.assertEqual(self.sql("TABLE t"), "1|7|__HIVE_DEFAULT_PARTITION__")

    def test_triggers_and_native_partitions(self):
        self.sql(
            """CREATE TABLE t(n int, s text, twice int GENERATED ALWAYS AS (2 * n) STORED)
                   PARTITION BY LIST (n);
               CREATE TABLE one PARTITION OF t FOR VALUES IN (1);
               CREATE TABLE rest PARTITION OF t DEFAULT;
               CREATE FUNCTION shout() RETURNS trigger LANGUAGE plpgsql
                   AS 'BEGIN new.s = upper(new.s); RETURN new; END';
               CREATE TRIGGER shout BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION shout()"""
        )
        self.write("f", "1\1a\n2\1b\n")
        self.rows(LOAD)
        self.assertEqual(self.sql("TABLE one; TABLE rest"), "1|A|2\n2|B|4")

    def test_privileges_and_row_security(self):
        path = self.write("f", "1,a\n")
        self.rows(TABLE + LOAD)
        role = self.make_role("SELECT ON t")
        self.refuses(LOAD, "permission denied for table t", PGUSER=role)
        self.sql(f"GRANT INSERT ON t TO {role}")
        self.rows(LOAD, PGUSER=role)
        self.refuses(f"load data inpath '{path}' into table t", "pg_read_server_files", PGUSER=role)
        self.refuses(LOAD.replace("into", "overwrite into"), "permission denied", PGUSER=role)
        self.sql("ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON t USING (n > 1)")
        self.refuses(LOAD, "row-level security", PGUSER=role)
        self.assertEqual(self.rows(SHOW), ["1|a", "1|a"])

    def test_server_files(self):
        path = self.write("f.gz", gzip.compress(b"1,a\n"))
        load = f"load data inpath '{path}' into table t;"
        self.sql(f"DO LANGUAGE hiveql $$ {TABLE} {load} $$")
        self.sql(f"SELECT hive_to_sql($$ {load} $$) \\gexec")
        self.assertEqual(self.rows(load + SHOW), ["1|a"] * 3)
        self.assertTrue(path.exists())
        with self.assertRaisesRegex(SqlError, "needs the hiveql program"):
            self.sql(f"DO LANGUAGE hiveql $$ {LOAD} $$")

    def test_interrupt(self):
        self.write("f", "0,old\n")
        self.rows(TABLE + LOAD)
        self.write("f", gzip.compress(b"1,a\n" * 1_000_000, 1) * 500)
        loading = "FROM pg_stat_activity WHERE query LIKE 'CALL hive_load%' AND state = 'active'"
        with self.start(LOAD.replace("into", "overwrite into")) as client:
            self.assertTrue(wait_until(lambda: self.sql(f"SELECT 1 {loading}")))
            client.send_signal(signal.SIGINT)
            self.assertIn("canceling", client.communicate(timeout=20)[1])
        self.assertEqual(self.rows(SHOW), ["0|old"])
