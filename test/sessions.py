"""Connections that stay open, and servers that a test may crash."""

import ctypes
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import time

from support import SqlError, psql

END = "-- end of answer --"
PR_SET_CHILD_SUBREAPER = 36


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True


class Session:
    """One psql.  Keywords are environment variables, such as PGHOST."""

    def __init__(self, **environment):
        self.client = subprocess.Popen(
            ["psql", "-XAtq", "-P", "null=NULL"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env={**os.environ, "PGCLIENTENCODING": "UTF8", **environment},
        )
        self.pid = int(self.run("SELECT pg_backend_pid()"))

    def send(self, script):
        self.client.stdin.write(f"{script};\n\\echo '{END}'\n")
        self.client.stdin.flush()

    def answer(self):
        """The rows and messages since the last answer."""
        lines = []
        while (line := self.client.stdout.readline()) not in ("", END + "\n"):
            lines.append(line)
        return "".join(lines).removesuffix("\n")

    def run(self, script):
        self.send(script)
        return self.answer()

    def close(self):
        try:
            self.client.communicate(timeout=5)
        except subprocess.TimeoutExpired:
            self.client.kill()
            self.client.communicate()


class Server:
    """A server from the programs on PATH.  It adopts orphans, as a container's first process.

    "bindir" chooses other programs.  With "standby_of", it follows that server.
    """

    def __init__(self, bindir="", standby_of=None):
        self.bindir = bindir
        self.folder = tempfile.mkdtemp(prefix="pg_hive.", dir="/tmp")
        self.address = {"PGHOST": self.folder, "PGPORT": "5432"}
        self.postmaster = None
        self.account = {}
        if os.getuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self.account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
        if standby_of:
            self.run(f"pg_basebackup -D data -h {standby_of.folder} -R -c fast --no-sync")
        else:
            self.run("initdb -D data -U postgres -A trust -E UTF8 --no-locale --no-sync -k")
        self.start()
        try:
            if not standby_of:
                psql("CREATE EXTENSION pg_hive", **self.address)
        except SqlError:
            self.remove()
            raise

    def run(self, command):
        """Runs one of the server's programs, as its user and in its folder."""
        program, *arguments = command.split()
        words = [os.path.join(self.bindir, program), *arguments]
        done = subprocess.run(words, cwd=self.folder, capture_output=True, **self.account)
        if done.returncode:
            raise RuntimeError((done.stdout + done.stderr).decode(errors="replace"))

    def start(self):
        def started():
            # A killed postmaster's children hold the shared memory for a moment.
            if self.postmaster is None or self.postmaster.poll() is not None:
                self.launch()
            return self.answers()

        if not wait_until(started):
            raise RuntimeError(self.log())

    def launch(self):
        with open(f"{self.folder}/log", "ab") as log:
            self.postmaster = subprocess.Popen(
                [
                    os.path.join(self.bindir, "postgres"),
                    "-D",
                    "data",
                    "-F",
                    "-h",
                    "",
                    "-p",
                    "5432",
                    "-k",
                    self.folder,
                ],
                cwd=self.folder,
                stdout=log,
                stderr=log,
                preexec_fn=lambda: ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0),
                **self.account,
            )

    def answers(self):
        try:
            return psql("SELECT 1", **self.address) == "1"
        except SqlError:
            return False

    def log(self):
        with open(f"{self.folder}/log", errors="replace") as log:
            return log.read()

    def stop(self, how=signal.SIGQUIT):
        self.postmaster.send_signal(how)
        self.postmaster.wait()

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)
