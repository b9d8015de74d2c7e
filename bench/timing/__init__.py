"""What the benchmarks share: a module for each engine that they time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

ROUNDS = 5

# Milliseconds after which a second run is the last, and after which a first one is.
NOISE_EVENS_OUT = 3000
WARMING_UP_IS_LOST = 15000


@dataclass(frozen=True, order=True)
class Timing:
    milliseconds: float
    checksum: str


class Failure(Exception):
    """An engine has refused a query, or has given another answer than the rest."""


def take_turns(runners: Sequence[Callable[[], Timing]], rounds: int = ROUNDS) -> list[Timing]:
    """The best run of each.  They take turns, so that noise falls on all alike."""
    runs: list[list[Timing]] = [[] for _ in runners]
    for _ in range(rounds):
        for runner, own in zip(runners, runs, strict=True):
            enough = NOISE_EVENS_OUT if len(own) > 1 else WARMING_UP_IS_LOST
            if sum(run.milliseconds for run in own) < enough:
                own.append(runner())
    return [min(own) for own in runs]
