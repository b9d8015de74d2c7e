"""Times queries in one psql session, on the server that the PG* variables name."""

import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from timing import ROUNDS, Failure, Timing, take_turns

END = "@@end"


class Session:
    """It starts with one core and no JIT."""

    def __init__(self, database: str) -> None:
        self.database = database
        self.psql = subprocess.Popen(
            ["psql", "-XAtq", "-d", database],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env={**os.environ, "PGCLIENTENCODING": "UTF8", "LC_ALL": "C"},
        )
        self.run("SET jit = off; SET max_parallel_workers_per_gather = 0")
        self.run("SET client_min_messages = error")

    def close(self) -> None:
        self.psql.communicate()

    def run(self, script: str) -> str:
        assert self.psql.stdin and self.psql.stdout
        print(f"{script}\n;\n\\echo {END}", file=self.psql.stdin, flush=True)
        lines: list[str] = []
        while (line := self.psql.stdout.readline()) != f"{END}\n":
            if not line:
                raise SystemExit("".join(lines))
            lines.append(line)
        output = "".join(lines)
        if error := re.search(r"(?m)^ERROR: .*", output):
            raise Failure(error[0])
        return output.removesuffix("\n")

    def time(self, script: str) -> Timing:
        output = self.run(f"\\timing on\n{script}\n;\n\\timing off")
        time = re.compile(r"(?m)^Time: ([\d.]+) ms.*\n?")
        return Timing(sum(map(float, time.findall(output))), time.sub("", output).strip())

    def race(self, scripts: Sequence[str], rounds: int = ROUNDS) -> list[Timing]:
        return take_turns([partial(self.time, script) for script in scripts], rounds)

    def export(self, query: str, path: Path) -> Path:
        """Writes the rows unescaped, with the delimiter of Hive's text files."""
        self.run(f"\\copy ({query}) TO '{path}' (FORMAT csv, DELIMITER E'\\001', QUOTE E'\\002')")
        return path


@contextmanager
def scratch_database() -> Iterator[Session]:
    """A session in a new database that has pg_hive."""
    name = f"bench_{os.getpid()}"
    options = ["--template=template0", "--encoding=UTF8", "--locale=C.UTF-8"]
    subprocess.run(["createdb", *options, name], check=True)
    session = Session(name)
    try:
        session.run("CREATE EXTENSION pg_hive")
        yield session
    finally:
        session.close()
        subprocess.run(["dropdb", "--force", name], check=True)
