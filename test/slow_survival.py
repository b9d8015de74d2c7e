"""Data outlives pg_upgrade and a crash, and reads on a standby."""

import os
import shutil
import signal
import subprocess
import unittest

import warehouse
from sessions import Server, Session, wait_until
from support import SqlError, psql
from warehouse import hiveql

BIG_ROWS = 300000


class SlowSurvival(unittest.TestCase):
    maxDiff = None

    def server(self, **options):
        server = Server(**options)
        self.addCleanup(server.remove)
        return server

    def test_pg_upgrade(self):
        """From the version whose programs PG_HIVE_OLD_BINDIR names, or from this one."""
        bindir = os.path.dirname(shutil.which("postgres"))
        old = self.server(bindir=os.environ.get("PG_HIVE_OLD_BINDIR", bindir))
        new = self.server()
        warehouse.build(**old.address)
        report, catalog = warehouse.report(**old.address), warehouse.catalog(**new.address)
        psql("DROP EXTENSION pg_hive", **new.address)
        for server in (old, new):
            server.stop(signal.SIGINT)

        new.run(f"pg_upgrade -b {old.bindir} -B {bindir} -d {old.folder}/data -D data -U postgres")
        new.start()
        self.assertEqual(warehouse.report(**new.address), report)
        self.assertEqual(warehouse.catalog(**new.address), catalog)

    def test_hot_standby(self):
        primary = self.server()
        standby = self.server(standby_of=primary)
        warehouse.build(**primary.address)
        report = warehouse.report(**primary.address)
        position = psql("SELECT pg_current_wal_lsn()", **primary.address)
        replayed = f"SELECT pg_last_wal_replay_lsn() >= '{position}'"
        self.assertTrue(wait_until(lambda: psql(replayed, **standby.address) == "t"))

        self.assertEqual(warehouse.report(**standby.address), report)
        session = """use shop; set hivevar:n=1; create temporary macro twice(x int) x * 2;
                     select transform(twice(id)) using 'cat' as (n) from orders where id = ${n}"""
        self.assertEqual(hiveql(session, **standby.address), "2")
        with self.assertRaisesRegex(SqlError, "read-only|recovery"):
            hiveql("alter table shop.orders add partition (day = 'wed')", **standby.address)

    def kill_during(self, server, statement):
        """Kills the backend once it has written most of the new rows."""
        gate = Session(**server.address)
        self.addCleanup(gate.close)
        gate.run("SELECT pg_advisory_lock(1)")
        with subprocess.Popen(
            ["hiveql", "-S", "-e", statement],
            env={**os.environ, **server.address},
            stderr=subprocess.PIPE,
        ) as client:
            waiting = "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
            wait_until(lambda: gate.run(waiting) or client.poll() is not None, seconds=120)
            self.assertIsNone(client.poll(), statement)
            recoveries = server.log().count("ready to accept")
            gate.run("CHECKPOINT")
            os.kill(int(gate.run(waiting)), signal.SIGKILL)
            self.assertEqual(client.wait(), 1)
        self.assertTrue(wait_until(lambda: server.log().count("ready to accept") > recoveries))

    def test_kill_during_a_write_leaves_the_old_rows(self):
        server = self.server()
        path = f"{server.folder}/new.txt"
        with open(path, "w") as file:
            file.writelines(f"{n}\n" for n in range(1, BIG_ROWS + 1))
        hiveql(
            f"""create table source(id int); load data local inpath '{path}' into table source;
                create table kept(id int); insert into kept values (-1);
                create table parts(id int) partitioned by (p int);
                insert into parts partition (p = 1) values (-1)""",
            **server.address,
        )
        for table in ("kept", "parts"):
            last_waits = f"id < {BIG_ROWS} OR pg_advisory_lock(1) IS NOT NULL"
            psql(f"ALTER TABLE {table} ADD CHECK ({last_waits})", **server.address)

        for statement in (
            f"load data local inpath '{path}' overwrite into table kept",
            f"load data inpath '{path}' into table kept",
            f"load data local inpath '{path}' overwrite into table parts partition (p = 1)",
            "insert overwrite table kept select id from source",
            "set hive.exec.dynamic.partition.mode=nonstrict;"
            "insert overwrite table parts partition (p) select id, id % 3 from source",
        ):
            with self.subTest(statement):
                self.kill_during(server, statement)
                rows = "select * from kept; select * from parts; show partitions parts"
                self.assertEqual(hiveql(rows, **server.address), "-1\n-1\t1\np=1")
