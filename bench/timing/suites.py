"""Runs a folder of bench/suites on each engine."""

import configparser
import json
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from timing import Timing, hive, take_turns
from timing.embedded import DuckDB, Embedded, Spark
from timing.postgres import Session, scratch_database

SUITES = Path(__file__).resolve().parent.parent / "suites"
EMBEDDED: dict[str, type[Embedded]] = {"Spark": Spark, "DuckDB": DuckDB}
LOOP_SECONDS = 1.5
JOB_TARGET = 5  # times Hive

Workload = configparser.SectionProxy


@dataclass
class Result:
    name: str
    ours: Timing
    others: dict[str, Timing]
    targets: dict[str, float] = field(default_factory=dict)

    def ratio(self, engine: str) -> float:
        return self.others[engine].milliseconds / self.ours.milliseconds


def workloads(suite: str, only: str) -> list[Workload]:
    sections = configparser.ConfigParser(interpolation=None)
    sections.read(SUITES / suite / "workloads.ini", encoding="utf-8")
    return [sections[name] for name in sections.sections() if re.search(only, name)]


def read(suite: str, name: str) -> str:
    return (SUITES / suite / name).read_text("utf-8")


class Peers(ExitStack):
    """The other engines.  Each starts, and gets a table, when it is first needed."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="speed.")))
        self.json_lines = cache(self._json_lines)
        self.embedded = cache(self._embedded)
        self.embedded_with = cache(self._embedded_with)

    @cached_property
    def loop(self) -> hive.Loop:
        loop: hive.Loop = self.enter_context(hive.Loop())
        return loop

    @cached_property
    def engine(self) -> hive.Engine:
        engine: hive.Engine = self.enter_context(hive.Engine())
        return engine

    def _json_lines(self, table: str) -> Path:
        return self.session.export(f"SELECT to_json(t) FROM {table} t", self.folder / table)

    def _embedded(self, name: str) -> Embedded:
        return self.enter_context(closing(EMBEDDED[name](self.folder)))

    def _embedded_with(self, name: str, table: str) -> Embedded:
        self.embedded(name).load(table, self.json_lines(table))
        return self.embedded(name)

    def give_hive(self, workload: Workload) -> None:
        table, key = workload["table"], workload.get("partition_key")
        query = f"TABLE {table}" + (f" ORDER BY {key}" if key else "")
        self.engine.attach(table, self.session.export(query, self.folder / f"{table}.txt"), key)

    def time(self, name: str, workload: Workload) -> Timing | None:
        table = workload.get("table", "")
        if name == "Hive" and "loop" in workload:
            with self.json_lines(table).open("rb") as lines:
                rows = [[json.loads(line)["s"]] for line in lines]
            return self.loop.time(workload["loop"].split("\n"), ["string"], rows, LOOP_SECONDS)
        if name.lower() not in workload:
            return None
        if name == "Hive":
            self.engine.time(f"CREATE TABLE IF NOT EXISTS {table} (s string)")
            self.give_hive(workload)
        engine: hive.Engine | Embedded
        engine = self.engine if name == "Hive" else self.embedded_with(name, table)
        return take_turns([lambda: engine.time(workload[name.lower()])])[0]


def run_queries(suite: str, only: str, engines: list[str]) -> Iterator[Result]:
    """Each engine has one core."""
    with scratch_database() as session, Peers(session) as peers:
        session.run(read(suite, "data.sql"))
        for workload in workloads(suite, only):
            ours, postgres = session.race([workload["ours"], workload["postgres"]])
            others = {name: timing for name in engines if (timing := peers.time(name, workload))}
            targets = {"Postgres": float(workload["ratio"])}
            yield Result(workload.name, ours, {"Postgres": postgres, **others}, targets)


def hiveql(session: Session, script: str) -> float:
    start = time.monotonic()
    subprocess.run(["hiveql", "-S", "-e", script, f"postgresql:///{session.database}"], check=True)
    return (time.monotonic() - start) * 1000


def run_jobs(rows: int, only: str, engines: list[str]) -> Iterator[Result]:
    """Each engine has its default settings and the whole machine."""
    with scratch_database() as session, Peers(session) as peers:
        hiveql(session, read("jobs", "tables.hql"))
        session.run(f"RESET ALL;\n\\set rows {rows}\n{read('jobs', 'data.sql')}")
        if "Hive" in engines:
            peers.engine.time(read("jobs", "tables.hql"))
        for job in workloads("jobs", only):
            yield run_job(job, session, peers if "Hive" in engines else None)


def run_job(job: Workload, session: Session, peers: Peers | None) -> Result:
    def on_postgres(run: Callable[[], float]) -> Timing:
        session.run(f"{job.get('reset', '')}; CHECKPOINT")
        return Timing(run(), session.run(job["check"]))

    ours, postgres = take_turns(
        [
            lambda: on_postgres(lambda: hiveql(session, job["job"])),
            lambda: on_postgres(lambda: session.time(job["postgres"]).milliseconds),
        ]
    )
    result = Result(job.name, ours, {"Postgres": postgres})
    if peers is not None:
        peers.give_hive(job)
        [best] = take_turns([lambda: peers.engine.time(job["job"])])
        result.others["Hive"] = Timing(best.milliseconds, peers.engine.time(job["check"]).checksum)
        result.targets["Hive"] = JOB_TARGET
    return result
