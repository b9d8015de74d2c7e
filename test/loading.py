"""What the tests of loads and exports share."""

import os
import subprocess
import tempfile
import unittest
import uuid
from pathlib import Path

from support import ROOT, psql

COMMAS = "row format delimited fields terminated by ','"


class FileTest(unittest.TestCase):
    """Each test has a folder, which is hiveql's working folder, and a schema."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.folder.chmod(0o755)
        self.schema = f"files_{uuid.uuid4().hex}"
        self.environment = {"PGOPTIONS": f"-c search_path={self.schema},public"}
        psql(f"CREATE SCHEMA {self.schema}")
        self.addCleanup(psql, f"DROP SCHEMA {self.schema} CASCADE")

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def sql(self, script, **environment):
        return psql(script, **self.environment, **environment)

    def start(self, script, **environment):
        return subprocess.Popen(
            ["hiveql", "-e", script],
            cwd=self.folder,
            env={**os.environ, **self.environment, **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )

    def rows(self, script, **environment):
        """The lines that the script prints, with | for a tab.  Its messages go to self.said."""
        with self.start(script, **environment) as client:
            output, self.said = client.communicate()
        self.assertEqual(client.returncode, 0, self.said)
        return output.replace("\t", "|").split("\n")[:-1]

    def refuses(self, script, *phrases, **environment):
        with self.start(script, **environment) as client:
            _, said = client.communicate()
        self.assertNotEqual(client.returncode, 0, said)
        for phrase in phrases:
            self.assertIn(phrase, said[said.index("FAILED") :])

    def make_role(self, grants):
        role = f"{self.schema}_user"
        self.sql(f"CREATE ROLE {role} LOGIN; GRANT USAGE ON SCHEMA {self.schema} TO {role};")
        self.addCleanup(psql, f"DROP OWNED BY {role}; DROP ROLE {role}")
        self.sql(f"GRANT {grants} TO {role}")
        return role


def compile_java(name, folder):
    """Compiles a class of test/files, and returns the class path that runs it."""
    jars = f"{ROOT}/build/java/hive-exec.jar:{ROOT}/build/java/lib/*"
    source = ROOT / "test" / "files" / f"{name}.java"
    subprocess.run(["javac", "-proc:none", "-cp", jars, "-d", folder, source], check=True)
    return f"{folder}:{jars}"


def write_files(jobs, zone="UTC"):
    """A job is a text file, the file to make of it, a format, a dict of columns, and properties."""
    lines = [
        "\t".join(
            [
                *map(str, [text, target, stored_as]),
                "columns=" + ",".join(columns),
                "columns.types=" + ":".join(columns.values()),
                *properties,
            ]
        )
        for text, target, stored_as, columns, properties in jobs
    ]
    options = ["-XX:+IgnoreUnrecognizedVMOptions", f"-Duser.timezone={zone}"] + [
        f"--add-opens=java.base/java.{package}=ALL-UNNAMED" for package in ["net", "nio"]
    ]
    with tempfile.TemporaryDirectory() as classes:
        subprocess.run(
            ["java", *options, "-cp", compile_java("WriteFiles", classes), "WriteFiles"],
            input="\n".join(lines).encode(),
            check=True,
        )
