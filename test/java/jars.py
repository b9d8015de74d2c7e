"""Builds the jar of the examples and probes.  Run as a program, records Hive's answers with it."""

import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SCRIPTS = {
    HERE / "classes.hql": HERE / "classes.txt",
    ROOT / "examples/udfs/job.hql": HERE / "examples.txt",
}


def compile_jar(jar, sources):
    """For Java 8, and against the jars that make has built the host with."""
    built = ROOT / "build/java"
    with tempfile.TemporaryDirectory() as classes:
        options = ["-source", "8", "-target", "8", "-nowarn", "-proc:none", "-d", classes]
        classpath = f"{built}/hive-exec.jar:{built}/lib/*"
        subprocess.run(["javac", *options, "-cp", classpath, *sources], check=True)
        Path(shutil.make_archive(jar, "zip", classes)).rename(jar)


def build(folder):
    jar = Path(folder) / "udfs.jar"
    compile_jar(jar, [*ROOT.glob("examples/udfs/*.java"), *HERE.glob("*.java")])
    return jar


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        build(folder)
        for script, answers in SCRIPTS.items():
            hive = [ROOT / "scripts/reference-hive", "-f", script]
            answers.write_bytes(subprocess.check_output(hive, cwd=folder))
