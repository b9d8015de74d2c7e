"""Data comes back from a dump, and reads the same in any schema and encoding."""

import subprocess
import tempfile
import unittest

import warehouse
from support import SqlError, psql
from warehouse import hiveql, new_database

SOURCE = {"PGDATABASE": "survival"}
ROWS = [
    '1\t2\t3.50\t{"city":"Orléans"}\t["a","é"]\t{"z":1,"é":2}\t'
    '{"name":"Zoé","since":"2020-01-31"}\t[[0.5],[-1.5]]\tmon',
    "day=empty",
    '1\tÉ\t{"z":1,"é":2}\tZoé',
    "1\tORLÉANS",
    "True",
]


def dump(*options):
    return subprocess.check_output(["pg_dump", *options, "survival"], encoding="utf-8")


class Survival(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        psql("CREATE DATABASE survival TEMPLATE template0")
        cls.addClassCleanup(psql, "DROP DATABASE survival WITH (FORCE)")
        psql("CREATE EXTENSION pg_hive", **SOURCE)
        warehouse.build(**SOURCE)
        cls.report = warehouse.report(**SOURCE)
        cls.report_without_java = warehouse.report(with_java=False, **SOURCE)

    def check_writes(self, copy):
        hiveql("insert overwrite table shop.orders partition (day='tue') select 3, 1, 1, '', "
               "tags, extra, buyer, parts from shop.orders where id = 1", **copy)  # fmt: skip
        self.assertEqual(hiveql("select id from shop.orders order by id", **copy), "1\n3")
        with self.assertRaisesRegex(SqlError, "check constraint"):
            psql("""UPDATE shop.orders SET extra = '{"z":"no number"}'""", **copy)

    def test_the_report_shows_the_data(self):
        for row in ROWS:
            self.assertIn(row, self.report.splitlines())

    def test_plain_dump(self):
        copy = new_database(self, "restored")
        psql(dump(), **copy)
        self.assertEqual(warehouse.report(**copy), self.report)
        self.check_writes(copy)

    def test_parallel_dump(self):
        copy = new_database(self, "restored")
        with tempfile.TemporaryDirectory() as folder:
            dump("--jobs=3", "--format=directory", "--file", folder)
            subprocess.run(["pg_restore", "-e", "--jobs=3", "-d", "restored", folder], check=True)
        self.assertEqual(warehouse.report(**copy), self.report)

    def test_dump_of_one_table(self):
        copy = new_database(self, "restored")
        psql("CREATE EXTENSION pg_hive; CREATE SCHEMA shop;" + dump("-t", "shop.orders"), **copy)
        table = hiveql(warehouse.TABLE_REPORT, **copy)
        self.assertEqual(table, hiveql(warehouse.TABLE_REPORT, **SOURCE))
        self.check_writes(copy)

    def test_own_schema_off_the_path(self):
        moved = new_database(self, "moved")
        psql("""CREATE SCHEMA "Hive's"; CREATE EXTENSION pg_hive SCHEMA "Hive's" """, **moved)
        warehouse.build(schema='"Hive\'s"', **moved)
        psql("CREATE SCHEMA later; ALTER EXTENSION pg_hive SET SCHEMA later", **moved)
        self.assertEqual(warehouse.report(schema="later", **moved), self.report)
        self.check_writes(moved)

    def test_other_encodings(self):
        for encoding in ("LATIN1", "SQL_ASCII"):
            with self.subTest(encoding):
                other = new_database(self, encoding.lower(), f"ENCODING {encoding} LOCALE 'C'")
                psql("CREATE EXTENSION pg_hive", **other)
                warehouse.build(with_java=False, **other)
                report = warehouse.report(with_java=False, **other)
                self.assertEqual(report, self.report_without_java)

    def test_every_version_updates_to_a_fresh_catalog(self):
        fresh = warehouse.catalog(**SOURCE)
        self.assertGreater(len(fresh), 800)
        old = new_database(self, "updated")
        versions = "SELECT version FROM pg_available_extension_versions WHERE name = 'pg_hive'"
        for version in psql(versions).split():
            psql(f"""DROP EXTENSION IF EXISTS pg_hive; CREATE EXTENSION pg_hive VERSION '{version}';
                     ALTER EXTENSION pg_hive UPDATE""", **old)  # fmt: skip
            self.assertEqual(warehouse.catalog(**old), fresh)

        psql("ALTER FUNCTION hive_soundex(hive_string) STABLE", **old)
        self.assertEqual(len(warehouse.catalog(**old) - fresh), 1)
