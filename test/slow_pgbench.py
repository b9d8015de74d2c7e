"""Under load there is no crash, deadlock, leak or stray process."""

import contextlib
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from unittest import mock

from sessions import Server, Session, wait_until
from support import ROOT, has_java, psql

CLIENTS = 32
SECONDS = int(os.environ.get("PG_HIVE_PGBENCH_SECONDS", 600))
WEIGHTS = {
    "functions": 10,
    "transform": 3,
    "failure": 2,
    "overwrite": 2,
    "read": 5,
    "nodes": 2,
    "java": 1,
}
ALLOWED_GROWTH_KB = 1024

# An overwrite's temporary tables go on filling temp_buffers, which would look like a leak.
OPTIONS = "-c client_min_messages=warning -c temp_buffers=100"

# PostgreSQL's catalog cache keeps about 160 bytes for each table that was dropped.
ALLOWED_BYTES_A_RUN = {"overwrite": 1024}
RUNS = 200
TABLES = """
DO LANGUAGE hiveql $$
    create table lines(id int, line string);
    create table whole(id int);
    create table parts(id int) partitioned by (p int) $$;
INSERT INTO lines
SELECT n, format('{"user":"é%s","tags":["a","b"]}', n) FROM generate_series(1, 200) n;
INSERT INTO whole SELECT id FROM lines;
CREATE TABLE stock (id int PRIMARY KEY, touched int, dt text);
CREATE INDEX ON stock (dt);
INSERT INTO stock SELECT n, 0, 'd' || (n - 1) / 3000 FROM generate_series(1, 12000) n;
ANALYZE stock"""


def usage(backends):
    """The private memory in kB, and the number of open files, of the median backend."""
    folders = [Path(f"/proc/{pid}") for pid in backends]
    memory = [int(re.search(r"RssAnon:\s*(\d+)", (f / "status").read_text())[1]) for f in folders]
    files = [len(os.listdir(folder / "fd")) for folder in folders]
    return statistics.median_high(memory), statistics.median_high(files)


def processes_under(folder):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            command = (process / "cmdline").read_text()
            if folder in command + os.readlink(process / "cwd"):
                found.append(command)
    return found


def scripts():
    return {
        name: ROOT / f"test/pgbench/{name}.sql" for name in WEIGHTS if name != "java" or has_java()
    }


class Pgbench(unittest.TestCase):
    def test_no_script_leaks_in_one_session(self):
        """By the server's own count of bytes, and by the system's for what libraries allocate."""
        server = Server()
        self.addCleanup(server.remove)
        psql(TABLES, **server.address)
        for name, path in scripts().items():
            script = re.sub(r"\\set .*", "", path.read_text())
            session = Session(**server.address, PGOPTIONS=OPTIONS)
            self.addCleanup(session.close)
            counted, resident = [], []
            for start in (0, RUNS, 2 * RUNS):
                for n in range(start, start + RUNS):
                    value = n % 8 if name == "overwrite" else n
                    self.assertNotIn("ERROR", session.run(script.replace(":n", str(value))))
                counted.append(
                    session.run("SELECT sum(used_bytes) FROM pg_backend_memory_contexts")
                )
                resident.append(usage([session.pid])[0])
            with self.subTest(name):
                allowed = ALLOWED_BYTES_A_RUN.get(name, 8) * RUNS
                self.assertLess(int(counted[2]) - int(counted[1]), allowed)
                self.assertLess(resident[2] - resident[1], 128 + 2 * allowed // 1024)

    def test_mixed_load(self):
        scratch = tempfile.mkdtemp(prefix="pg_hive.", dir="/tmp")
        self.addCleanup(shutil.rmtree, scratch)
        os.chmod(scratch, 0o1777)
        with mock.patch.dict(os.environ, TMPDIR=scratch):
            server = Server()
        self.addCleanup(server.remove)
        psql(TABLES, **server.address)
        command = f"pgbench -n -c {CLIENTS} -j 2 -T {SECONDS}".split()
        command += [f"--file={path}@{WEIGHTS[name]}" for name, path in scripts().items()]
        quiet = {**os.environ, **server.address, "PGOPTIONS": OPTIONS}
        with subprocess.Popen(command, env=quiet, stdout=subprocess.PIPE, text=True) as pgbench:
            self.addCleanup(pgbench.kill)
            samples = []
            for share in (0.5, 0.45):
                time.sleep(SECONDS * share)
                clients = """SELECT pid FROM pg_stat_activity
                             WHERE application_name = 'pgbench' AND backend_type ~ '^client'"""
                backends = psql(clients, **server.address).split()
                self.assertEqual(len(backends), CLIENTS, server.log()[-3000:])
                samples.append(usage(backends))
            summary = pgbench.communicate()[0]

        print(*re.findall(r"(?m)^(?:number of transactions actually|tps).*", summary), sep="\n")
        print(f"a backend's kB and files, halfway and at the end: {samples}")
        self.assertEqual(pgbench.returncode, 0, summary)
        self.assertNotRegex(server.log(), "ERROR|WARNING|FATAL|terminated by")
        self.assertLess(samples[1][0] - samples[0][0], ALLOWED_GROWTH_KB)
        self.assertLess(samples[1][1] - samples[0][1], 20)
        wait_until(lambda: not processes_under(scratch) and not os.listdir(scratch))
        self.assertEqual(processes_under(scratch) + os.listdir(scratch), [])
