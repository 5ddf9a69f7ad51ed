"""Builds and starts the peers, and asks DuckDB."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from .common import CLASSPATH_GOAL, Failure, HOME, JVM_FLAGS, OPENED_PACKAGES, PEERS, cached, fingerprint, note, scratch, script


def call(command: Sequence[str], cwd: Path | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode != 0:
        lines = [line for line in (done.stdout + done.stderr).splitlines() if not line.startswith(("\tat ", "\t..."))]
        raise Failure("\n".join([f"{Path(command[0]).name} failed:", *lines[-40:]]))
    return done.stdout


def jdk_tool(name: str) -> str:
    java_home = os.environ.get("JAVA_HOME")
    return str(Path(java_home, "bin", name)) if java_home else name


@cache
def jars(peer: str) -> str:
    pom = PEERS / peer / "pom.xml"

    def resolve(folder: Path) -> None:
        note(f"resolving {peer}")
        call(["mvn", "-B", "-q", "-f", str(pom), CLASSPATH_GOAL, f"-Dmdep.outputFile={folder / 'classpath'}"])

    return (cached(HOME / "build" / f"{peer}-jars-{fingerprint(pom.read_bytes())}", resolve) / "classpath").read_text()


@cache
def classpath(peer: str) -> str:
    sources = [PEERS / "common" / "Harness.java", *sorted((PEERS / peer).glob("*.java"))]
    key = fingerprint(jars(peer), [source.read_bytes() for source in sources])
    classes = cached(HOME / "build" / f"{peer}-classes-{key}", lambda folder: call(
        [jdk_tool("javac"), "-proc:none", "-encoding", "UTF-8", "-cp", jars(peer), "-d", str(folder),
         *map(str, sources)]))
    # The two source folders come first, for the settings files in them.
    return os.pathsep.join([str(PEERS / peer), str(PEERS / "common"), str(classes), jars(peer)])


def java(peer: str, work: Path, *arguments: object) -> list[str]:
    opens = [f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in OPENED_PACKAGES]
    return [jdk_tool("java"), *JVM_FLAGS, *opens, f"-Djava.io.tmpdir={work}", "-cp", classpath(peer),
            "Runner", *map(str, arguments)]


DUCKDB_SETTINGS = ["SET threads = 2", "SET memory_limit = '8GiB'", "SET autoinstall_known_extensions = false"]


@contextmanager
def temporary(prefix: str) -> Iterator[Path]:
    work = scratch(prefix)
    try:
        yield work
    finally:
        shutil.rmtree(work)


def ask_duckdb(setup: Sequence[str], query: str) -> list[list[str]]:
    """Runs SQL outside any timing and returns its rows as text."""
    with temporary("sql") as work:
        output = call(java("duckdb", work, script(work / "setup.sql", [*DUCKDB_SETTINGS, *setup]),
                           script(work / "query.sql", [query])), cwd=work)
    return [line.split("\t")[1:] for line in output.split("\n") if line.startswith("row\t")]
