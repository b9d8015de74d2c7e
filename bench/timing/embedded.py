"""DuckDB and Spark, each on one core, with its tables in memory."""

import os
import time
from abc import ABC, abstractmethod
from importlib import import_module
from pathlib import Path
from typing import Any

from timing import Timing


class Embedded(ABC):
    package: str

    @abstractmethod
    def __init__(self, folder: Path) -> None: ...

    @abstractmethod
    def load(self, table: str, json_lines: Path) -> None: ...

    @abstractmethod
    def value(self, query: str) -> Any: ...

    @abstractmethod
    def close(self) -> None: ...

    def time(self, query: str) -> Timing:
        start = time.monotonic()
        checksum = str(self.value(query))
        return Timing((time.monotonic() - start) * 1000, checksum)


class DuckDB(Embedded):
    package = "duckdb"

    def __init__(self, folder: Path) -> None:
        self.connection = import_module(self.package).connect(config={"threads": 1})

    def load(self, table: str, json_lines: Path) -> None:
        source = f"read_json('{json_lines}', columns = {{s: 'text'}})"
        self.connection.execute(f"CREATE TABLE {table} AS FROM {source}")

    def value(self, query: str) -> Any:
        return self.connection.execute(query).fetchone()[0]

    def close(self) -> None:
        self.connection.close()


class Spark(Embedded):
    package = "pyspark"

    def __init__(self, folder: Path) -> None:
        os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
        settings = {
            "spark.driver.memory": "4g",
            "spark.log.level": "ERROR",
            "spark.sql.session.timeZone": "UTC",
            "spark.sql.shuffle.partitions": 1,
            "spark.sql.warehouse.dir": str(folder / "warehouse"),
            "spark.ui.enabled": False,
            "spark.ui.showConsoleProgress": False,
        }
        builder = import_module("pyspark.sql").SparkSession.builder
        self.session = builder.master("local[1]").config(map=settings).getOrCreate()

    def load(self, table: str, json_lines: Path) -> None:
        rows = self.session.read.json(str(json_lines), "s string").coalesce(1).cache()
        rows.createTempView(table)
        rows.count()

    def value(self, query: str) -> Any:
        return self.session.sql(query).first()[0]

    def close(self) -> None:
        self.session.stop()
