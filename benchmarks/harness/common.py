"""Places, errors and cached folders."""

from __future__ import annotations

import fcntl
import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path


ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "peers"
HOME = Path(os.environ.get("YARDSTICK_HOME") or Path(os.environ.get("TMPDIR") or "/tmp", "yardstick")).resolve()
CLASSPATH_GOAL = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath"
JVM_FLAGS = ["-Xms2g", "-Xmx8g", "-XX:+UseParallelGC", "-Dfile.encoding=UTF-8", "-Duser.timezone=UTC"]
OPENED_PACKAGES = ("java.lang java.lang.invoke java.lang.reflect java.io java.net java.nio java.util "
                   "java.util.concurrent java.util.concurrent.atomic java.util.regex sun.nio.ch sun.nio.cs "
                   "sun.util.calendar").split()
SHOP_WORKLOADS = "card bigjoin skewjoin fewgroups manygroups distinct window top100 sort".split()
FEATURE_WORKLOADS = [f"feature-{name}" for name in
                     "regex jsonl gzip quoted wide longkeys decimal38 sliding percentile partitioned".split()]
TPCH_WORKLOADS = [f"tpch-q{n}" for n in range(1, 23)]


class Failure(Exception):
    """Something that the user must put right; shown without a stack trace."""


class Skip(Exception):
    """An engine has no program for a workload."""


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def quote(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def script(path: Path, statements: Sequence[str]) -> str:
    path.write_text("".join(f"{statement};\n" for statement in statements), encoding="utf-8")
    return str(path)


def scratch(prefix: str) -> Path:
    (HOME / "runs").mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(prefix=f"{prefix}-", dir=HOME / "runs"))


def cached(target: Path, fill: Callable[[Path], object]) -> Path:
    """Returns the folder, which fill() builds on first use; it appears whole or not at all."""
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(target.with_name(f".{target.name}.lock"), "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not target.exists():
                partial = target.with_name(f".{target.name}.partial")
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                fill(partial)
                partial.rename(target)
    return target
