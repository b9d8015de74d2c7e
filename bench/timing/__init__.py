"""What the benchmarks share: a module for each engine that they time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timing:
    milliseconds: float
    checksum: str


class Failure(Exception):
    """An engine has refused a query, or has given another answer than the rest."""
