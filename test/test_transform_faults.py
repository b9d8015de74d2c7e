"""Scripts that stall, fail, linger or flood, and backends and servers that die under them."""

import os
import re
import signal
import time
import unittest
import uuid
from contextlib import suppress
from pathlib import Path

from sessions import Server, Session, wait_until
from support import psql, quote

ONE_ROW = "SELECT 1"
ONE_MB = "SELECT repeat('x', 99) FROM generate_series(1, 10000)"
HUNDRED_MB = "SELECT repeat('x', 999) FROM generate_series(1, 100000)"

# A child, a grandchild and one that has left the process group, all deaf to polite signals.
STUBBORN = "trap '' INT TERM HUP QUIT; sleep 60 & setsid sleep 60 & sleep 60; :"


class FaultTest(unittest.TestCase):
    """After each test, nothing of its scripts is left and the connection still works."""

    address = {}

    def setUp(self):
        self.mark = f"TEST_MARK={uuid.uuid4()}"
        self.session = Session(**self.address)
        self.addCleanup(self.session.close)
        self.descriptors_before = self.descriptors()

    def tearDown(self):
        self.assertTrue(wait_until(lambda: not self.leftovers(), 5), self.leftovers())
        if self.session.client.poll() is None:
            self.assertEqual(self.run_sql("SELECT pg_backend_pid()"), str(self.session.pid))
            self.assertEqual(self.run_sql(self.count(ONE_ROW, "cat")), "1|1")
            self.assertEqual(self.children(), [])
            self.assertEqual(self.descriptors(), self.descriptors_before)

    def run_sql(self, script):
        return self.session.run(script)

    def call(self, query, command, columns="a text"):
        options = f"environment => ARRAY['{self.mark}']"
        return f"transform({quote(query)}, {quote(command)}, {options}) AS t({columns})"

    def count(self, query, command):
        return f"SELECT count(*), sum(length(a)) FROM {self.call(query, command)}"

    def script(self, text):
        self.run_sql(f"SELECT hive_add_file('script', convert_to({quote(text)}, 'UTF8'))")
        return "script"

    def count_script(self, query, text):
        return self.run_sql(self.count(query, self.script(text)))

    def processes(self):
        """The names of the processes that carry this test's mark."""
        names = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if self.mark.encode() in (process / "environ").read_bytes():
                    names.append((process / "comm").read_text().strip())
        return names

    def children(self):
        """The backend's, zombies included."""
        found = []
        for status in Path("/proc").glob("[0-9]*/status"):
            with suppress(OSError):
                if f"PPid:\t{self.session.pid}\n" in status.read_text(errors="replace"):
                    found.append(status.parent.name)
        return found

    def leftovers(self):
        parent = Path(os.environ.get("TMPDIR", "/tmp"))
        return self.processes() + list(parent.glob(f"pg_hive_run.{self.session.pid}.*"))

    def descriptors(self):
        """How many of the backend's descriptors are not files."""
        links = Path(f"/proc/{self.session.pid}/fd").iterdir()
        return sum(not os.readlink(link).startswith("/") for link in links)

    def start_sleepers(self, text=STUBBORN, sleepers=3):
        self.session.send(self.count(ONE_ROW, self.script(text)))
        self.assertTrue(wait_until(lambda: self.processes().count("sleep") == sleepers))

    def cancel(self):
        psql(f"SELECT pg_cancel_backend({self.session.pid})", **self.address)
        self.assert_prompt("canceling statement due to user request")
        self.assertEqual(self.leftovers(), [])

    def assert_prompt(self, message):
        start = time.monotonic()
        self.assertIn(message, self.session.answer())
        self.assertLess(time.monotonic() - start, 3)


class TransformFaults(FaultTest):
    def test_01_large_input_and_large_value_return(self):
        self.assertEqual(self.run_sql(self.count(HUNDRED_MB, "cat")), "100000|99900000")
        self.assertEqual(
            self.run_sql(self.count("SELECT repeat('x', 10000000)", "cat")), "1|10000000"
        )

    def test_02_script_prints_before_reading_or_reads_before_printing(self):
        eager = f"yes {'y' * 999} | head -n 100000; cat"
        self.assertEqual(self.count_script(ONE_MB, eager), "110000|100890000")
        self.assertEqual(self.run_sql(self.count(HUNDRED_MB, "sort")), "100000|99900000")

    def test_03_flood_on_stderr(self):
        flood = "head -c 100000000 /dev/zero | tr '\\0' e >&2; cat"
        self.assertEqual(self.count_script(ONE_ROW, flood), "1|1")
        message = self.count_script(ONE_ROW, flood + "; printf 'last \\377' >&2; exit 1")
        self.assertIn("eeelast \\xFF", message)
        self.assertLess(len(message), 2500)

    def test_04_failure_after_rows(self):
        call = self.call(ONE_MB, self.script("cat; echo out of cheese >&2; exit 3"))
        message = self.run_sql(f"CREATE TEMP TABLE r (a text); INSERT INTO r SELECT * FROM {call}")
        self.assertRegex(message, r"(?s)exited with status 3.*out of cheese")
        self.assertEqual(self.run_sql("SELECT count(*) FROM r"), "0")

    def test_05_death_by_signal(self):
        message = self.count_script(ONE_ROW, "ulimit -c 0; kill -SEGV $$")
        self.assertIn("terminated by signal 11: Segmentation fault", message)

    def test_06_missing_program(self):
        message = self.run_sql(self.count(ONE_MB, "no_such_program -x"))
        self.assertIn('could not start program "no_such_program": No such file', message)
        self.assertEqual(self.run_sql(self.count("SELECT 1 LIMIT 0", "no_such_program")), "0|NULL")

    def test_07_early_exit_always_succeeds(self):
        for query, command, want in (ONE_MB, "head -1", "1|99"), (ONE_ROW, "echo hi", "1|2"):
            answers = {self.run_sql(self.count(query, command)) for _ in range(100)}
            self.assertEqual(answers, {want})

    def test_08_timeout_and_cancel(self):
        self.start_sleepers()
        self.cancel()
        self.session.send(f"SET statement_timeout = 200; {self.count(HUNDRED_MB, 'script')}")
        self.assert_prompt("statement timeout")
        self.assertEqual(self.leftovers(), [])
        self.run_sql("RESET statement_timeout")

    def test_09_script_closes_stdout_and_sleeps(self):
        self.start_sleepers("exec >&- 2>&-; sleep 60; :", 1)
        self.cancel()

    def test_10_grandchild_holds_stdout(self):
        self.start_sleepers("sleep 60 &", 1)
        self.cancel()
        self.assertEqual(self.count_script(ONE_ROW, "(sleep 0.1; echo late) &"), "1|4")
        self.assertEqual(self.count_script(ONE_ROW, "setsid sleep 60 >/dev/null & cat"), "1|1")

    def test_11_backend_terminated(self):
        self.start_sleepers()
        psql(f"SELECT pg_terminate_backend({self.session.pid})")
        self.assert_prompt("terminating connection")
        self.session.client.wait()

    def test_15_failing_query_in_exception_block(self):
        query = "SELECT repeat('x', 30), 1 / (5000 - n) FROM generate_series(1, 5000) n"
        self.assertEqual(
            self.run_sql(f"""DO $do$ DECLARE caught int := 0; BEGIN
                FOR i IN 1..1000 LOOP
                    BEGIN
                        PERFORM FROM {self.call(query, "cat")};
                    EXCEPTION WHEN division_by_zero THEN
                        caught := caught + 1;
                    END;
                END LOOP;
                RAISE NOTICE '%', caught;
            END $do$"""),
            "NOTICE:  1000",
        )

    def test_16_endless_script(self):
        endless = f"SELECT * FROM {self.call(ONE_ROW, 'yes')}"
        cursor = f"DECLARE c CURSOR FOR {endless}; FETCH c"
        for script in (
            f"{endless} LIMIT 1",
            f"BEGIN; {cursor}; CLOSE c",
            f"SAVEPOINT s; {cursor}; ROLLBACK TO s",
            f"{cursor}; COMMIT",
        ):
            self.assertEqual(self.run_sql(script), "y")
            self.assertEqual(self.leftovers(), [])

        # A join stores the rows, and so does a table.
        self.assertEqual(self.run_sql("SHOW pg_hive.transform_output_allowance"), "2GB")
        self.run_sql("SET pg_hive.transform_output_allowance = '5MB'")
        for script in f"{endless}, pg_class LIMIT 1", f"CREATE TEMP TABLE kept AS {endless}":
            self.assertIn('program "yes" printed too much', self.run_sql(script))
        self.assertEqual(self.run_sql(self.count(HUNDRED_MB, "cat")), "100000|99900000")

    def test_17_many_at_once(self):
        # Each script starts at its first row, and runs while the second row is computed.
        self.run_sql(f"""CREATE FUNCTION pg_temp.nest(depth int) RETURNS text LANGUAGE sql AS $f$
            SELECT max(a) FROM transform(
                format('SELECT ''a'' UNION ALL SELECT pg_temp.nest(%s) WHERE %1$s > 0', depth - 1),
                'cat', environment => ARRAY['{self.mark}']) AS t(a text) $f$""")
        self.assertEqual(self.run_sql("SELECT pg_temp.nest(20)"), "a")
        self.assertIn("too many programs", self.run_sql("SELECT pg_temp.nest(400)"))
        cursor = f"CURSOR FOR SELECT * FROM {self.call(ONE_ROW, 'yes')}"
        cursors = "".join(f"DECLARE c{n} {cursor}; FETCH c{n};" for n in range(400))
        self.assertIn("too many programs", self.run_sql(f"BEGIN; {cursors} COMMIT"))

    def test_18_bytes_that_text_cannot_hold(self):
        for escape, byte in ("\\377", "0xff"), ("\\000", "0x00"):
            message = self.run_sql(self.count(ONE_ROW, f"printf ok\\na{escape}"))
            self.assertRegex(message, f'(?s)invalid byte {byte} in column "a".*line 2 ')
        binary = self.call(ONE_ROW, "printf \\377\\000", "a bytea")
        self.assertEqual(self.run_sql(f"SELECT * FROM {binary}"), "\\xff00")
        self.assertIn(
            "line 1 is longer than 256 MB", self.run_sql(self.count(ONE_ROW, "cat /dev/zero"))
        )

    def test_19_what_a_script_inherits(self):
        def output(command):
            return self.run_sql(f"SELECT * FROM {self.call(ONE_ROW, command)}")

        # The fourth descriptor is the one through which ls reads the list.
        self.assertEqual(output("ls /proc/self/fd").split(), ["0", "1", "2", "3"])
        masks = output("awk '/^Sig(Blk|Ign)/ { print $2 }' /proc/self/status").split()
        self.assertEqual([int(mask, 16) % 2**31 for mask in masks], [0, 0])
        self.assertFalse(output("pwd").startswith(self.run_sql("SHOW data_directory")))
        self.assertEqual(output("stat -c %a ."), "700")
        self.assertEqual(
            set(re.findall(r"(?m)^(\w+)=", output("env"))),
            {"PATH", "HOME", "TMPDIR", "TZ", "LANG", "HIVE_SCRIPT_OPERATOR_ID", "TEST_MARK"},
        )

    def test_20_privileges(self):
        self.run_sql(f"""BEGIN; CREATE ROLE transform_user; CREATE TABLE secret AS SELECT 1;
            CREATE VIEW scripted AS SELECT * FROM {self.call(ONE_ROW, "cat")};
            GRANT SELECT ON scripted TO transform_user; SET LOCAL ROLE transform_user;
            \\set ON_ERROR_ROLLBACK on
            """)
        for statement in (
            self.count("SELECT 1 / 0", "cat"),
            "TABLE scripted",
            "SELECT hive_add_file('cat', '')",
            "SELECT hive_delete_file('cat')",
            "SELECT hive_list_files()",
        ):
            self.assertRegex(self.run_sql(statement), "(?s)denied.*pg_execute_server_program")
        self.run_sql("""RESET ROLE; GRANT pg_execute_server_program TO transform_user;
            SET LOCAL ROLE transform_user""")
        self.assertEqual(self.run_sql("TABLE scripted"), "1")
        self.assertIn("denied for table secret", self.run_sql(self.count("TABLE secret", "cat")))
        for call in "hive_add_file('PG_VERSION')", "hive_in_file('', 'PG_VERSION')":
            self.assertRegex(self.run_sql(f"SELECT {call}"), "(?s)denied.*pg_read_server_files")
        self.run_sql("ROLLBACK")

    def test_21_values_and_rows_of_odd_shape(self):
        for character, name in ("\\t", "a tab"), ("\\n", "a line break"), ("\\r", "a line break"):
            message = self.run_sql(self.count(f"SELECT E'a{character}b' AS note, 1", "cat"))
            self.assertRegex(message, f'(?s)column "note" of row 1 holds {name}.*escape => true')
        call = self.call(ONE_ROW, r"printf \\N\tb\nshort\n1\t2\t3\nlast\trow", "a text, b text")
        self.assertEqual(self.run_sql(f"SELECT * FROM {call}"), "NULL|b\nshort|NULL\n1|2\nlast|row")

    def test_read_only_folders_are_removed(self):
        locking = "mkdir -p a/b; touch a/b/c; chmod 0 a/b a .; cat"
        self.assertEqual(self.count_script(ONE_ROW, locking), "1|1")

    def test_supervisor_killed(self):
        self.start_sleepers("exec sleep 60", 1)
        os.kill(int(self.children()[0]), signal.SIGKILL)
        self.assert_prompt("supervisor of program")


class TransformCrashes(FaultTest):
    @classmethod
    def setUpClass(cls):
        cls.server = Server()
        cls.addClassCleanup(cls.server.remove)
        cls.address = cls.server.address

    def test_12_backend_killed(self):
        self.start_sleepers()
        os.kill(self.session.pid, signal.SIGKILL)
        self.assert_prompt("server closed the connection")
        self.session.client.wait()
        self.assertTrue(wait_until(lambda: "reinitializing" in self.server.log()))
        self.assertTrue(wait_until(self.server.answers))

    def check_server_stop(self, how):
        self.start_sleepers()
        self.server.stop(how)
        self.assert_prompt("connection")
        self.session.client.wait()
        self.server.start()

    def test_13_immediate_shutdown(self):
        self.check_server_stop(signal.SIGQUIT)

    def test_13_postmaster_killed(self):
        self.check_server_stop(signal.SIGKILL)

    def test_14_orphans_never_reach_the_postmaster(self):
        earlier = len(self.server.log())
        self.assertEqual(
            self.count_script(ONE_ROW, "((sleep 0.05; exit 3) &); sleep 0.2; cat"), "1|1"
        )
        pipeline = self.count(ONE_ROW, self.script("sleep 60 | cat | cat"))
        self.run_sql("SET statement_timeout = 20")
        for _ in range(100):
            self.assertIn("statement timeout", self.run_sql(pipeline))
        self.run_sql("SET statement_timeout = 0")
        self.assertNotIn("terminating any other", self.server.log()[earlier:])
