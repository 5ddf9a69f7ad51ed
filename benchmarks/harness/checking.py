"""Compares a result with DuckDB's."""

from __future__ import annotations

import json
import math
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from .common import Failure, HOME, cached, fingerprint
from .data import Columns, read_csv
from .engines import Launch, duckdb_views
from .java import ask_duckdb, jars
from .workloads import Workload


def comparable(kind: str) -> str:
    """The type in which a column is compared. Two spare digits keep 1.004 from passing as 1.00."""
    if match := re.fullmatch(r"DECIMAL\((\d+),(\d+)\)", kind):
        return f"DECIMAL({18 if int(match[1]) <= 16 else 38},{int(match[2]) + 2})"
    if kind.endswith(("INT", "INTEGER")):
        return "DECIMAL(38,2)"
    return "DOUBLE" if kind == "FLOAT" else kind


def summary_query(source: str, columns: Columns, ordered: bool) -> str:
    """Row count and checksum; or, where doubles need a tolerance, each row's checksum and doubles."""
    exact = ["position" if ordered else "0"]
    exact += [f"nullif({name}, '')" if kind == "VARCHAR" else f"{name}::{kind}"
              for name, kind in columns if kind != "DOUBLE"]
    doubles = [name for name, kind in columns if kind == "DOUBLE"]
    checksum = f"hash(hash({', '.join(exact)}))"
    rows = f"(SELECT *, row_number() OVER () AS position FROM {source})" if ordered else source
    if doubles:
        return f"SELECT {checksum}, {', '.join(doubles)} FROM {rows} ORDER BY ALL"
    return f"SELECT count(*), sum({checksum}) FROM {rows}"


@dataclass(frozen=True)
class Oracle:
    columns: Columns
    summary: list[list[str]]

    @property
    def approximate(self) -> bool:
        return any(kind == "DOUBLE" for _, kind in self.columns)

    def count(self, summary: list[list[str]]) -> int:
        return len(summary) if self.approximate else int(summary[0][0])


def oracle(workload: Workload) -> Oracle:
    views = duckdb_views(workload)

    def compute(folder: Path) -> None:
        described = ask_duckdb(views, f"DESCRIBE {workload.sql}")
        columns = [(f"c{i}", comparable(row[1])) for i, row in enumerate(described)]
        source = f"({workload.sql}) result({', '.join(name for name, _ in columns)})"
        summary = ask_duckdb(views, summary_query(source, columns, workload.ordered))
        (folder / "oracle.json").write_text(json.dumps(asdict(Oracle(columns, summary))))

    key = fingerprint(jars("duckdb"), views, workload.sql, workload.ordered, Path(__file__).read_bytes())
    folder = cached(HOME / "oracle" / f"{workload.name}-{key}", compute)
    return Oracle(**json.loads((folder / "oracle.json").read_text()))


def close(left: str, right: str) -> bool:
    if left == right or "null" in (left, right):
        return left == right
    return math.isclose(float(left), float(right), rel_tol=1e-9, abs_tol=1e-6)


def check(workload: Workload, launch: Launch, out: Path) -> str | None:
    """Says how the result differs from DuckDB's, or returns None."""
    expected = oracle(workload)
    wanted = expected.count(expected.summary)
    pattern = f"*/{launch.pattern}" if workload.partition else launch.pattern
    files = sorted(path for path in out.glob(pattern) if path.stat().st_size > 0)
    if not files:
        return None if wanted == 0 and out.is_dir() else f"no output, expected {wanted} rows"
    stored = expected.columns[:-1] if workload.partition else expected.columns
    source = read_csv(files, stored, launch.delimiter, launch.header, launch.null)
    if workload.partition:
        folder = "split_part(parse_path(filename)[-2], '=', 2)"
        source = f"(SELECT *, {folder} AS {expected.columns[-1][0]} FROM {source})"
    try:
        actual = ask_duckdb([], summary_query(source, expected.columns, workload.ordered))
    except Failure as failure:
        reason = re.search(r"[A-Z][\w ]* Error: .*(\n.*)?", str(failure))
        return f"unreadable output ({' '.join(reason[0].split()) if reason else failure})"
    if expected.count(actual) != wanted:
        return f"{expected.count(actual)} rows, expected {wanted}"
    if expected.approximate:
        same = all(a[0] == b[0] and all(map(close, a[1:], b[1:])) for a, b in zip(actual, expected.summary))
    else:
        same = actual == expected.summary
    return None if same else "values or order differ" if workload.ordered else "values differ"
