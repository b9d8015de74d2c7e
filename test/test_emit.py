"""Each recorded job leaves the same tables through --emit and psql as through hiveql."""

import os
import re
import subprocess
import unittest

from support import ROOT, psql

DATABASE = "test_emit"

# Gives every table's rows, and then empties the database.
TAKE_TABLES = r"""
    CREATE TEMP VIEW schemas AS
        SELECT oid FROM pg_namespace WHERE nspname !~ '^(pg_|information_schema$|elsewhere$)';
    SELECT format('SELECT %2$L; SELECT t::text FROM %1$s.%2$I t ORDER BY 1',
                  relnamespace::regnamespace, relname)
    FROM pg_class WHERE relkind IN ('r', 'v') AND relnamespace IN (TABLE schemas) ORDER BY 1 \gexec
    SELECT format('DROP SCHEMA %s CASCADE', oid::regnamespace) FROM schemas \gexec
    CREATE SCHEMA public;
"""


def setUpModule():
    psql(f"CREATE DATABASE {DATABASE} TEMPLATE template0 ENCODING 'UTF8'")

    # Off the search path, so that every name of the extension has to be qualified.
    sql("CREATE SCHEMA elsewhere; CREATE EXTENSION pg_hive SCHEMA elsewhere")


def tearDownModule():
    psql(f"DROP DATABASE {DATABASE} WITH (FORCE)")


def sql(script):
    return psql(script, PGDATABASE=DATABASE)


class Emit(unittest.TestCase):
    def hiveql(self, job, *options):
        done = subprocess.run(
            ["hiveql", "-S", "-i", os.devnull, *options, "-f", job.name],
            cwd=job.parent,
            capture_output=True,
            env={**os.environ, "PGDATABASE": DATABASE},
            timeout=120,
        )
        self.assertEqual(done.returncode, 0, done.stderr.decode())
        return done.stdout.decode()

    def compare(self, job):
        try:
            emitted = self.hiveql(job, "--emit")
            self.hiveql(job)
            expected = sql(TAKE_TABLES)
            self.assertEqual(sql(f"\\o {os.devnull}\n{emitted}\\o\n{TAKE_TABLES}"), expected)
        except BaseException:
            sql(TAKE_TABLES)
            raise

    def test_jobs(self):
        jobs = sorted((ROOT / "test/conformance/jobs").glob("*/job.hql"))

        # The others need the client's files or Java.
        jobs = [job for job in jobs if not re.search(r"(?i)\blocal\b|reflect", job.read_text())]
        self.assertGreater(len(jobs), 30)
        for job in jobs:
            with self.subTest(job.parent.name):
                self.compare(job)
