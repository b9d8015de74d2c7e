"""Partition folders, LOCATION and MSCK REPAIR TABLE."""

import os

from loading import COMMAS, FileTest

TABLE = f"table if not exists t(n int, s string) partitioned by (dt string, h int) {COMMAS}"
SHOW = "select n, dt, h from t order by n;"
DEFAULT = "__HIVE_DEFAULT_PARTITION__"


class Folders(FileTest):
    def test_folders_name_the_partitions(self):
        self.write("w/dt=2024-05-17 10%3A00/h=01/0", "1,a")
        self.write("w/DT=50%/h=2/HIVE_UNION_SUBDIR_1/0", "2,a")
        self.write(f"w/dt={DEFAULT}/h={DEFAULT}/0", "3,a")
        self.write("w/_SUCCESS", "")
        found = self.rows(f"create {TABLE}; load data local inpath 'w' into table t; {SHOW}")
        self.assertEqual(found, ["1|2024-05-17 10:00|1", "2|50%|2", f"3|{DEFAULT}|NULL"])

    def test_overwrite_replaces_only_its_partitions(self):
        self.write("f", "1,a")
        self.write("w/dt=b/h=1/0", "2,a")
        self.write("w/dt=b/h=01/0", "3,a")
        load = "load data local inpath '{}' overwrite into table t {};".format
        found = self.rows(
            f"create {TABLE};"
            + "".join(load("f", f"partition(dt='{dt}', h=1)") for dt in "aab")
            + load("w/dt=*", "")
            + load("w/dt=b", "partition(dt='c', h)")
            + load("f", "partition(dt, h=1)")
            + "select dt, n from t order by dt, n"
        )
        self.assertEqual(found, [f"{DEFAULT}|1", "a|1", "b|2", "b|3", "c|2", "c|3"])

    def test_keys_at_the_end_of_each_row(self):
        self.write("f", "1,a,x,5\n2,a,,6\n")
        found = self.rows(f"create {TABLE}; load data local inpath 'f' into table t; {SHOW}")
        self.assertEqual(found, ["1|x|5", f"2|{DEFAULT}|6"])

    def test_refusals(self):
        self.rows(f"create {TABLE}")
        for name, clause, phrase in [
            ("a/dt=1/0", "", 'no value for the partition column "h"'),
            ("b/dt=1/h=x/0", "", '"x" of the partition column "h"'),
            ("c/dt=1/h=1/delta_0000001_0000001_0000/bucket_00000", "", "ACID"),
            ("d/h=2/0", "partition(dt='1', h=1)", "another partition"),
        ]:
            self.write(name, "1,a")
            self.refuses(f"load data local inpath '{name[0]}' into table t {clause}", phrase)


class Location(FileTest):
    def test_a_script_can_run_twice(self):
        self.write("plain/0", "9,a")
        self.write("w/dt=a/h=1/0", "1,a")
        self.write("w/dt=a%2Fb/h=1/0", "2,a")
        self.write("elsewhere/0", "3,a")
        script = f"""set pg_hive.path.map=hdfs://nn:8020/user=., hdfs://nn:8020/user/t=w;
            create external table if not exists p(n int, s string) {COMMAS} location 'plain';
            create external {TABLE} location 'hdfs://nn:8020/user/t';
            alter table t add if not exists partition(dt='a/b', h=1) partition(dt='none', h=1)
                partition(dt='c', h=1) location 'hdfs://nn:8020/user/elsewhere';
            select count(*) from t; msck repair table t; select n from p; {SHOW}"""
        rows = ["9", "1|a|1", "2|a/b|1", "3|c|1"]
        self.assertEqual(self.rows(script), ["2", *rows])
        self.assertIn('copied 1 row of 1 file in "plain"', self.said)
        self.write("w/dt=d/h=1/0", "4,a")
        self.assertEqual(self.rows(script), ["3", *rows, "4|d|1"])
        self.rows("drop table t; drop table p")
        self.assertEqual(sum(path.is_file() for path in self.folder.rglob("*")), 5)

    def test_files_that_come_later_are_copied_once(self):
        add = "alter table t add if not exists partition(dt='a', h=1);"
        repair = f"msck repair table t; {SHOW}"
        os.utime(self.write("w/dt=a/h=1/m", "1,a"), (0, 0))
        self.assertEqual(self.rows(f"create external {TABLE} location 'w'; {add}{SHOW}"), ["1|a|1"])
        os.utime(self.write("w/dt=a/h=1/a", "2,a"), (1, 1))
        self.assertEqual(self.rows(repair), ["1|a|1", "2|a|1"])
        self.write("w/dt=a/h=1/sub/m", "3,a")
        self.assertEqual(self.rows(add + SHOW), ["1|a|1", "2|a|1", "3|a|1"])
        (self.folder / "w/dt=a/h=1/m").touch()
        self.assertEqual(self.rows(repair), ["1|a|1", "2|a|1", "3|a|1"])
        self.assertNotIn("WARNING", self.said)

    def test_later_files_of_a_table_without_partitions(self):
        self.write("w/0", "1")
        self.rows("create external table p(n int) location 'w'")
        self.write("w/1", "2")
        self.assertEqual(self.rows("msck repair table p;" * 2 + "select n from p"), ["1", "2"])

    def test_other_changes_to_the_files_are_told(self):
        for dt in "abc":
            self.write(f"w/dt={dt}/h=1/0", "1,a")
        self.write("w/dt=b/h=1/1", "2,a")
        self.rows(f"create external {TABLE} location 'w'; msck repair table t")
        self.write("w/dt=a/h=1/0", "30,a")
        (self.folder / "w/dt=b/h=1/0").unlink()
        self.write("w/dt=c/h=1/1", "4,a")
        self.rows("load data local inpath 'w/dt=c/h=1/1' into table t partition(dt='c', h=1)")
        repair = "msck repair table t; select dt, sum(n) from t group by dt order by dt"
        self.assertEqual(self.rows(repair), ["a|1", "b|3", "c|5"])
        self.assertRegex(self.said, 'WARNING: the files of 3 folders.*\n.*"w/dt=a/h=1/0"')
        self.assertEqual(self.rows(f"delete from t; {repair}"), ["a|30", "b|2", "c|5"])
        self.assertNotIn("WARNING", self.said)

    def test_what_cannot_be_read_is_no_empty_table(self):
        self.write("orc/0", b"ORC\0\0")
        for location, phrase in [
            ("hdfs://nn/a", "SET pg_hive.path.map=hdfs://nn=/their/folder"),
            ("/no/such/folder", "No such file"),
            ("orc", "is an ORC file"),
        ]:
            self.refuses(f"create external table p(n int) location '{location}'", phrase)
        self.refuses(f"create external {TABLE} location '/no/such/folder'", "No such file")
        self.assertEqual(self.sql("SELECT to_regclass('p'), to_regclass('t')"), "|")

    def test_a_query_fills_its_table_alone(self):
        self.assertEqual(
            self.rows("create table p location 'new' as select 1; select * from p"), ["1"]
        )

    def test_inside_the_server(self):
        self.write("w/dt=a/h=1/0", "1,a")
        self.sql(
            f"""DO LANGUAGE hiveql $$ create external {TABLE} location 'file://{self.folder}/w';
                msck repair table t $$"""
        )
        self.assertEqual(self.rows(SHOW), ["1|a|1"])
