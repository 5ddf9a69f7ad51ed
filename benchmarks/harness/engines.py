"""The command that runs a workload on each engine."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from .common import HOME, ROOT, Skip, cached, fingerprint, note, quote, script
from .data import Table, duckdb_view
from .java import DUCKDB_SETTINGS, call, jars, java, temporary
from .workloads import Workload


@dataclass(frozen=True)
class Launch:
    """A command that leaves its result in work/out, and the form of that result."""

    command: list[str]
    delimiter: str = ","
    header: bool = False
    null: str = ""
    pattern: str = "part-*"
    env: dict[str, str] = field(default_factory=dict)


def duckdb_views(workload: Workload) -> list[str]:
    return [duckdb_view(table) for table in workload.tables]


def require_plain_text(workload: Workload) -> None:
    if workload.name.startswith("feature-") or any(table.format != "csv" for table in workload.tables):
        raise Skip("only set up for plain text workloads")


def duckdb(workload: Workload, work: Path) -> Launch:
    (work / "out").mkdir()
    setup = [*DUCKDB_SETTINGS, f"SET preserve_insertion_order = {workload.ordered}", *duckdb_views(workload)]
    target = f"{quote(work / 'out' / 'part-0')} ("
    if workload.partition:
        target = f"{quote(work / 'out')} (PARTITION_BY {workload.partition}, FILENAME_PATTERN 'part-{{i}}', "
    query = f"COPY ({workload.sql}) TO {target}FORMAT csv, HEADER false)"
    return Launch(java("duckdb", work, script(work / "setup.sql", setup), script(work / "query.sql", [query])))


def spark(workload: Workload, work: Path) -> Launch:
    setup = [f"CREATE TEMPORARY VIEW {t.name} ({t.declaration()}) USING {t.format} "
             f"OPTIONS (path {quote(t.path)}, sep {quote(t.delimiter)}, header {quote(t.header)}, escape '\"')"
             for t in workload.tables]
    if not workload.broadcast:
        setup.append("SET spark.sql.autoBroadcastJoinThreshold = -1")
    # Nulls are spelt out, because Spark drops a row that would be an empty line.
    options = ("USING csv OPTIONS (escape '\"', nullValue 'NULL', "
               "ignoreLeadingWhiteSpace 'false', ignoreTrailingWhiteSpace 'false')")
    query = f"INSERT OVERWRITE DIRECTORY {quote(work / 'out')} {options} {workload.sql}"
    if workload.partition:
        query = (f"CREATE TABLE result {options} PARTITIONED BY ({workload.partition}) "
                 f"LOCATION {quote(work / 'out')} AS {workload.sql}")
    return Launch(java("spark", work, script(work / "setup.sql", setup), script(work / "query.sql", [query])),
                  null="NULL", env={"SPARK_LOCAL_IP": "127.0.0.1", "SPARK_LOCAL_HOSTNAME": "localhost"})


def hive_catalog(tables: Sequence[Table]) -> Path:
    """A Derby metastore that already knows the tables, as an installed Hive's would."""
    statements = []
    for t in tables:
        # A Hive table is a folder, so each file gets a folder of its own with a link in it.
        location = cached(HOME / "hive" / t.path.parent.name / t.name,
                          lambda folder, t=t: (folder / t.path.name).symlink_to(t.path))
        statements.append(
            f"CREATE EXTERNAL TABLE {t.name} ({t.declaration()}) ROW FORMAT DELIMITED FIELDS TERMINATED BY "
            f"{quote(t.delimiter)} STORED AS TEXTFILE LOCATION {quote(f'file://{location}')}"
            + (" TBLPROPERTIES ('skip.header.line.count' = '1')" if t.header else ""))
        # Planning a query makes the metastore create its remaining tables now, and not in a timed run.
        statements.append(f"EXPLAIN SELECT count(DISTINCT {t.columns[0][0]}) FROM {t.name}")

    def create(folder: Path) -> None:
        note("creating a Hive metastore")
        call(java("hive", folder, script(folder / "setup.sql", statements), os.devnull), cwd=folder)

    return cached(HOME / "hive" / f"catalog-{fingerprint(jars('hive'), statements)}", create) / "metastore_db"


def hive(workload: Workload, work: Path) -> Launch:
    require_plain_text(workload)
    shutil.copytree(hive_catalog(workload.dataset), work / "metastore_db")
    setup = [f"DESCRIBE {table.name}" for table in workload.tables]  # loading the catalog is start-up
    if not workload.broadcast:
        setup.append("SET hive.auto.convert.join=false")
    if workload.ordered and "LIMIT" not in workload.sql.upper():
        # Sampling spreads a total order over both reducers, and fails on a vectorized plan.
        setup += ["SET hive.optimize.sampling.orderby=true", "SET hive.vectorized.execution.enabled=false"]
    # Hive's text format cannot quote, and TPC-H's strings hold commas, so it writes the input's delimiter.
    delimiter = workload.tables[0].delimiter
    insert = (f"INSERT OVERWRITE DIRECTORY {quote(work / 'out')} ROW FORMAT DELIMITED "
              f"FIELDS TERMINATED BY {quote(delimiter)} NULL DEFINED AS '' ")
    # Hive wants a WITH clause ahead of the INSERT.
    clause = re.match(r"(?s)WITH .*?\)\s*(?=SELECT)", workload.sql)
    at = clause.end() if clause else 0
    query = workload.sql[:at] + insert + workload.sql[at:]
    return Launch(java("hive", work, script(work / "setup.sql", setup), script(work / "query.sql", [query])),
                  delimiter, pattern="0*")


def pig(workload: Workload, work: Path) -> Launch:
    require_plain_text(workload)
    return Launch(java("pig", work, workload.program(".pig"), f"out={work / 'out'}",
                       *(f"{table.name}={table.path}" for table in workload.tables)))


def textbook(workload: Workload, work: Path) -> Launch:
    require_plain_text(workload)
    if workload.name not in ("card", "bigjoin", "fewgroups", "top100"):
        raise Skip("no hand-written job")
    return Launch(java("textbook", work, workload.name, workload.tables[0].path.parent, work / "out"))


@cache
def compile_once(command: tuple[str, ...]) -> None:
    """An untimed run, which leaves the compiled pipeline in Millrace's cache."""
    with temporary("compile") as work:
        call([*command, "--out", str(work / "out")])


def millrace(workload: Workload, work: Path) -> Launch:
    wanted = os.environ.get("MILLRACE") or str(ROOT.parent / "bin" / "millrace")
    launcher = shutil.which(wanted)
    if launcher is None:
        raise Skip(f"no launcher at {wanted}; set MILLRACE")
    inputs = [word for table in workload.tables for word in ("--in", f"{table.name}={table.path}")]
    command = [os.path.abspath(launcher), "run", str(workload.program(".pipe")), *inputs]
    compile_once(tuple(command))
    return Launch([*command, "--out", str(work / "out")], header=True)


ENGINES: dict[str, Callable[[Workload, Path], Launch]] = {
    engine.__name__: engine for engine in (millrace, duckdb, spark, hive, pig, textbook)}
