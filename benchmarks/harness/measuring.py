"""Times one run."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import signal
import statistics
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from .checking import check
from .common import Failure, Skip, note, scratch
from .engines import ENGINES, Launch
from .workloads import Workload


@dataclass(frozen=True)
class Timing:
    wall_s: float
    query_s: float
    cpu_s: float
    rss_mib: float
    load_before: float


@dataclass
class Result:
    workload: str
    engine: str
    status: str = "ok"  # or skipped, FAILED, WRONG; only "ok" has timings
    detail: str = ""
    runs: list[Timing] = field(default_factory=list)

    def median(self, measure: str) -> float:
        return statistics.median(getattr(run, measure) for run in self.runs)


def measure(launch: Launch, work: Path, timeout: float) -> Timing:
    (work / "command").write_text(shlex.join(launch.command) + "\n")
    load = os.getloadavg()[0]
    with open(work / "log", "wb") as log:
        start = time.perf_counter()
        process = subprocess.Popen(launch.command, cwd=work, env=os.environ | launch.env, stdin=subprocess.DEVNULL,
                                   stdout=log, stderr=log, start_new_session=True)

        def stop() -> None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

        timer = threading.Timer(timeout, stop)
        timer.start()
        try:
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - start
        except BaseException:
            stop()
            raise
        finally:
            timer.cancel()
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise Failure(f"timed out after {timeout:g} s" if wall >= timeout else f"exit status {process.returncode}")
    reported = re.search(rb"(?m)^yardstick-query-nanos=(\d+)$", (work / "log").read_bytes())
    rss_mib = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Timing(wall, int(reported[1]) / 1e9 if reported else wall, usage.ru_utime + usage.ru_stime, rss_mib, load)


def run_once(workload: Workload, result: Result, timeout: float) -> None:
    """Adds one checked run to the result, or marks it; a bad run's folder is kept for inspection."""
    work = scratch(f"{workload.name}-{result.engine}")
    try:
        launch = ENGINES[result.engine](workload, work)
        timing = measure(launch, work, timeout)
        if difference := check(workload, launch, work / "out"):
            result.status, result.detail = "WRONG", f"{difference}; see {work}"
        else:
            result.runs.append(timing)
    except Skip as skip:
        result.status, result.detail = "skipped", str(skip)
    except Failure as failure:
        result.status, result.detail = "FAILED", f"{failure}; see {work}"
    if result.status in ("ok", "skipped"):
        shutil.rmtree(work)
    else:
        result.runs.clear()
    outcome = f"{result.runs[-1].wall_s:.2f} s" if result.runs else f"{result.status}: {result.detail}"
    note(f"{workload.name} on {result.engine}: {outcome}")
