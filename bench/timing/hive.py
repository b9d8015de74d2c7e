"""Times the reference Hive, in a JVM that stays warm."""

import sys
import time
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from timing import Failure, Timing

sys.path.append(str(Path(__file__).resolve().parents[2] / "test"))

from reference.hive import Process  # type: ignore[import-not-found]

# Hive's default, where the reference has another.  Its tasks fail if one JVM runs two at a time.
JOB_SETTINGS = {"mapreduce.task.io.sort.mb": "100"}


class Jvm(Process):  # type: ignore[misc]
    def answer(self, question: dict[str, Any]) -> dict[str, Any]:
        answer: dict[str, Any] = self.ask(question)
        if "error" in answer:
            raise Failure(answer["error"])
        return answer


class Loop(Jvm):
    """Hive's function classes on rows in memory, with no scan."""

    options = ("--fast", "--loop")

    def time(
        self,
        expressions: Sequence[str],
        types: Sequence[str],
        rows: Sequence[Sequence[Any]],
        seconds: float,
    ) -> Timing:
        """The best pass over the rows, of as many as fit into the seconds.

        An expression is over the columns c0, c1, ..., and may be a table function or an aggregate.
        test/reference/values.py describes the values.
        """
        columns = [{"type": name} for name in types]
        best = self.answer(
            {"expressions": expressions, "columns": columns, "rows": rows, "seconds": seconds}
        )
        return Timing(best["nanoseconds"] / 1e6, str(best["checksum"]))


class Engine(Jvm):
    """The whole of Hive, on local MapReduce."""

    options = ("--fast", "--session")

    def attach(self, table: str, rows: Path, partition_key: str | None = None) -> None:
        """Gives a table a text file's rows.  A partition key is the last column, and is sorted."""
        if partition_key is None:
            self.time(f"LOAD DATA INPATH '{rows}' OVERWRITE INTO TABLE {table}")
            return
        folder = rows.with_suffix("")
        with rows.open("rb") as lines:
            cut = (line.rstrip(b"\n").rpartition(b"\1") for line in lines)
            for key, own in groupby(cut, key=lambda parts: parts[2].decode()):
                partition = folder / f"{partition_key}={key}"
                partition.mkdir(parents=True)
                (partition / "rows").write_bytes(b"".join(parts[0] + b"\n" for parts in own))
        self.time(
            f"ALTER TABLE {table} SET LOCATION '{folder.as_uri()}';\nMSCK REPAIR TABLE {table}"
        )

    def time(self, script: str) -> Timing:
        """Statements end with a semicolon at the end of a line."""
        start, rows = time.monotonic(), []
        for statement in filter(str.strip, f"{script}\n".split(";\n")):
            rows += self.answer({"statement": statement, "settings": JOB_SETTINGS})["rows"]
        return Timing((time.monotonic() - start) * 1000, "\n".join(rows).replace("\t", "|"))
