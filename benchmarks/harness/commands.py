"""The command line."""

from __future__ import annotations

import argparse
import json
import math
import os
import signal
import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from .checking import oracle
from .common import FEATURE_WORKLOADS, Failure, HOME, ROOT, SHOP_WORKLOADS, TPCH_WORKLOADS, note
from .data import shop_data, tpch_data
from .engines import ENGINES, duckdb_views
from .java import ask_duckdb
from .measuring import Result, run_once
from .reporting import geometric_means, markdown, ratios
from .workloads import load_workload, tpch_resource


def command_data(args: argparse.Namespace) -> int:
    tables = tpch_data(args.tpch) if args.tpch else shop_data(args.rows, args.seed)
    print(tables[0].path.parent)
    return 0


def command_run(args: argparse.Namespace) -> int:
    if unknown := set(args.engines) - set(ENGINES):
        raise Failure(f"unknown engine {', '.join(sorted(unknown))}; choose from {', '.join(ENGINES)}")
    if args.folder and not args.folder.is_dir():
        raise Failure(f"{args.folder} is not a folder")
    folders = ([args.folder.resolve()] if args.folder else []) + [ROOT / "workloads"]
    groups = {"shop": SHOP_WORKLOADS, "tpch": TPCH_WORKLOADS, "features": FEATURE_WORKLOADS}
    workloads = [load_workload(name, folders, args.rows, args.seed, args.sf, args.parquet)
                 for word in args.workloads for name in groups.get(word, [word])]
    results: list[Result] = []
    for workload in workloads:
        oracle(workload)
        batch = [Result(workload.name, engine) for engine in args.engines]
        for result in batch * args.repeat:  # engines take turns, so that drift hits all alike
            if result.status == "ok":
                run_once(workload, result, args.timeout)
        results += batch
    print(markdown(results))
    relative = ratios(results)
    report = args.json or HOME / "results" / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.json"
    report.parent.mkdir(parents=True, exist_ok=True)
    report.write_text(json.dumps({
        "rows": args.rows, "seed": args.seed, "sf": args.sf, "parquet": args.parquet, "cores": os.cpu_count(),
        "results": [asdict(result) for result in results], "ratios": relative,
        "geometric_means": {engine: geometric_means(found) for engine, found in relative.items()},
    }, indent=2) + "\n")
    note(f"wrote {report}")
    return int(any(result.status in ("FAILED", "WRONG") for result in results))


def command_selfcheck(_: argparse.Namespace) -> int:
    """Compares the oracle with the jar's TPC-H answers, which round some numbers to two places."""

    def agree(ours: str, theirs: str) -> bool:
        try:
            return math.isclose(float(ours), float(theirs), abs_tol=0.0051)
        except ValueError:
            return ours.strip() == theirs.strip()

    failed = 0
    for name in TPCH_WORKLOADS:
        workload = load_workload(name, [], 0, 0, 0.01)
        ours = ask_duckdb(duckdb_views(workload), workload.sql)
        lines = tpch_resource(name.removeprefix("tpch-") + ".result").splitlines()
        theirs = [line.removesuffix("|").split("|") for line in lines if line and not line.startswith("--")]
        same_shape = list(map(len, ours)) == list(map(len, theirs))
        if not (same_shape and all(all(map(agree, a, b)) for a, b in zip(ours, theirs))):
            failed += 1
            print(f"{name} differs from the reference")
    print(f"{len(TPCH_WORKLOADS) - failed} passed, {failed} failed")
    return int(failed > 0)


def at_least(minimum: float, kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not kind(text) >= minimum:
            raise argparse.ArgumentTypeError(f"must be at least {minimum}")
        return kind(text)

    return number


def parser() -> argparse.ArgumentParser:
    def names(text: str) -> list[str]:
        return list(dict.fromkeys(text.split(",")))

    size = argparse.ArgumentParser(add_help=False)
    size.add_argument("--rows", type=at_least(10, int), default=10_000_000, metavar="N", help="orders (10000000)")
    size.add_argument("--seed", type=at_least(0, int), default=1, metavar="S", help="seed of the shop data (1)")
    top = argparse.ArgumentParser(prog="yardstick", description="Times Millrace and its peers, and checks every result.")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    data = commands.add_parser("data", parents=[size], help="generate a data set and print its folder")
    data.add_argument("--tpch", type=at_least(0.001, float), metavar="SF", help="TPC-H instead of the shop data")
    data.set_defaults(command=command_data)

    run = commands.add_parser("run", parents=[size], help="time and check engines on workloads")
    run.add_argument("--engines", type=names, default=list(ENGINES), metavar="A,B", help=", ".join(ENGINES))
    run.add_argument("--workloads", type=names, default=["shop"], metavar="X,Y", help="names, or shop (default), tpch, features")
    run.add_argument("--parquet", action="store_true", help="read the shop tables from Parquet")
    run.add_argument("--from", dest="folder", type=Path, metavar="DIR", help="look here first for workload files")
    run.add_argument("--sf", type=at_least(0.001, float), default=1.0, help="TPC-H scale factor (1)")
    run.add_argument("--repeat", type=at_least(1, int), default=1, metavar="R", help="show medians of R runs (1)")
    run.add_argument("--timeout", type=at_least(1, float), default=1800, metavar="SECONDS", help="per run (1800)")
    run.add_argument("--json", type=Path, metavar="FILE", help="default: a new file in $YARDSTICK_HOME/results")
    run.set_defaults(command=command_run)

    selfcheck = commands.add_parser("selfcheck", help="compare the oracle with TPC-H's reference answers")
    selfcheck.set_defaults(command=command_selfcheck)
    return top


def main() -> int:
    args = parser().parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a running engine is stopped too
    try:
        return int(args.command(args))
    except (Failure, OSError) as failure:
        note(f"yardstick: {failure}")
        return 2
    except KeyboardInterrupt:
        return 130
