"""Runs targets of targets.ini on the server of scripts/fuzz-parsers."""

import argparse
import configparser
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent

# The backend has its own use for these signals, and may have no second thread to watch its size.
OPTIONS = """-timeout=0 -handle_int=0 -handle_term=0 -handle_usr1=0 -handle_usr2=0 -rss_limit_mb=0
             -malloc_limit_mb=2100 -detect_leaks=0 -max_len=2048 -print_final_stats=1""".split()
SHARE_FOLDER = "SELECT setting FROM pg_config WHERE name = 'SHAREDIR'"


def seeds(target):
    for line in target.get("seeds", "").splitlines():
        yield line.encode().decode("unicode_escape").encode("latin-1")
    for pattern in target.get("files", "").split():
        yield from (path.read_bytes() for path in ROOT.glob(pattern))
    for path in (ROOT / "test/conformance/calls").glob("*.jsonl"):
        for case in map(json.loads, path.read_bytes().splitlines()):
            if case.get("fn") in target.get("calls", "").split():
                strings = [str(given[1]) for given in case["args"] if given[0] == "string"]
                yield "\0".join(strings).encode(errors="replace")


def fuzz(target, seconds, folder):
    """Whether the target lasted its time."""
    corpus = folder / target.name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(target)):
        (corpus / f"seed-{number}").write_bytes(seed)
    data = Path(os.environ["PGDATA"])
    for path in (folder, corpus):
        shutil.chown(path, data.owner())

    log = data.parent / "server.log"
    start = log.stat().st_size
    options = [
        "fuzz",
        *OPTIONS,
        f"-max_total_time={seconds}",
        f"-artifact_prefix={corpus}-",
        corpus,
    ]
    subprocess.run(
        [
            "psql",
            "-Xq",
            "-v",
            f"query={target['query']}",
            "-v",
            f"options={' '.join(map(str, options))}",
        ],
        input=f"""SET ROLE {target.get("role", "fuzzer")}; SET client_min_messages = error;
                  SELECT hive_fuzz(:'query', string_to_array(:'options', ' '))""".encode(),
        capture_output=True,
    )
    output = log.read_bytes()[start:].decode(errors="replace")
    if done := re.search(r"#(\d+)\s+DONE\s+cov: (\d+).*processor seconds: (\d+)", output, re.S):
        figures = f"{done[1]} inputs, {done[2]} edges, {done[3]} s of a processor"
        print(f"{target.name}: {figures}", flush=True)
    else:
        print(f"{target.name} FAILED", *output.splitlines()[-150:], sep="\n", flush=True)
        subprocess.run("until pg_isready -q; do sleep 1; done", shell=True, timeout=120)
    return bool(done)


targets = configparser.ConfigParser(interpolation=None)
targets.read(HERE / "targets.ini", encoding="utf-8")
parser = argparse.ArgumentParser(prog="scripts/fuzz-parsers")
parser.add_argument("folder", type=Path)
parser.add_argument("--seconds", type=int, default=600)
parser.add_argument("names", nargs="*", metavar="TARGET")
given = parser.parse_intermixed_args()
if unknown := set(given.names) - set(targets.sections()):
    parser.error(f"no target {min(unknown)}; there are {', '.join(targets.sections())}")

subprocess.run(["psql", "-Xq", "-f", HERE / "fuzzer.sql"], check=True)
subprocess.run(["psql", "-Xqc", "ALTER ROLE postgres SET log_min_messages = error"], check=True)

# The server looks for this before it starts what stands in for the JVM.
share = Path(subprocess.check_output(["psql", "-XAtc", SHARE_FOLDER], text=True).strip())
(share / "pg_hive").mkdir(exist_ok=True)
(share / "pg_hive/host.jar").touch()
results = [fuzz(targets[n], given.seconds, given.folder) for n in given.names or targets.sections()]
sys.exit(not all(results))
