"""Hive's side of a call: a long-lived JVM in which Hive's planner and functions answer."""

import json
import subprocess

from reference.calls import fill, group_positions
from support import ROOT

LAUNCHER = ROOT / "scripts/reference-hive"


class Process:
    """A JVM that answers each line of JSON with one."""

    options = ()

    def __enter__(self):
        self.process = subprocess.Popen(
            [LAUNCHER, *self.options], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        return self

    def __exit__(self, *failure):
        self.process.terminate()
        self.process.communicate()

    def ask(self, question):
        self.process.stdin.write(json.dumps(question).encode() + b"\n")
        self.process.stdin.flush()
        reply = self.process.stdout.readline()
        if not reply:
            raise SystemExit("the reference Hive has stopped")
        return json.loads(reply)


class Hive(Process):
    options = ("--evaluator",)

    def answers(self, calls):
        groups = group_positions(call.shape() for call in calls)
        requests = [request([calls[n] for n in group]) for group in groups]
        answers = [None] * len(calls)
        for group, replies in zip(groups, self.ask(requests), strict=True):
            for position, answer in zip(group, replies, strict=True):
                answers[position] = answer
        return answers


def request(calls):
    first = calls[0]
    names = ["NULL" if a.type == "void" else f"c{n}" for n, a in enumerate(first.args)]
    return {
        "expression": fill(first.hive or f"`{first.fn}`({{args}})", names),
        "columns": [
            {"type": a.type} | ({"constant": a.value} if a.constant and a.type != "void" else {})
            for a in first.args
        ],
        "inputs": [call.rows() for call in calls],
    }
