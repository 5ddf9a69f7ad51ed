"""Generates the tables."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import Template

from .common import HOME, PEERS, ROOT, cached, note, quote
from .java import ask_duckdb, call, java


Columns = list[tuple[str, str]]


@dataclass(frozen=True)
class Table:
    name: str
    columns: Columns
    path: Path
    delimiter: str
    header: bool

    @property
    def format(self) -> str:
        return {".parquet": "parquet", ".jsonl": "json"}.get(self.path.suffix, "csv")

    def declaration(self) -> str:
        return ", ".join(f"{name} {kind}" for name, kind in self.columns)


def schemas(name: str) -> dict[str, Columns]:
    lines = (ROOT / "workloads" / f"{name}.schema").read_text().splitlines()
    tables = (line.split(": ") for line in lines if line and not line.startswith("#"))
    return {table: re.findall(r"(\w+) (\w+(?:\(\d+,\d+\))?)", columns) for table, columns in tables}


def read_csv(paths: Sequence[Path], columns: Columns, delimiter: str, header: bool, null: str = "") -> str:
    files = ", ".join(map(quote, paths))
    types = ", ".join(f"{quote(name)}: {quote(kind)}" for name, kind in columns)
    return (f"read_csv([{files}], columns = {{{types}}}, delim = {quote(delimiter)}, header = {header}, "
            f"nullstr = {quote(null)}, quote = '\"', escape = '\"', auto_detect = false, "
            "hive_partitioning = false)")


def duckdb_view(table: Table) -> str:
    types = ", ".join(f"{quote(name)}: {quote(kind)}" for name, kind in table.columns)
    source = {"parquet": f"read_parquet({quote(table.path)})",
              "json": f"read_json({quote(table.path)}, format = 'newline_delimited', columns = {{{types}}})",
              "csv": read_csv([table.path], table.columns, table.delimiter, table.header)}[table.format]
    return f"CREATE VIEW {table.name} AS FROM {source}"


def shop_data(rows: int, seed: int) -> list[Table]:
    def generate(folder: Path) -> None:
        note(f"generating {rows:,} orders")
        ask_duckdb([], Template((PEERS / "duckdb" / "shop.sql").read_text(encoding="utf-8")).substitute(
            rows=rows, users=rows // 10, seed=seed, dir=str(folder).replace("'", "''")))

    folder = cached(HOME / "data" / f"shop-{rows}-{seed}", generate)
    return [Table(name, columns, folder / f"{name}.csv", ",", True) for name, columns in schemas("shop").items()]


def as_parquet(tables: list[Table]) -> list[Table]:
    def convert(folder: Path) -> None:
        note("writing the tables as Parquet")
        for t in tables:
            ask_duckdb([duckdb_view(t)], f"COPY {t.name} TO {quote(folder / f'{t.name}.parquet')}")

    source = tables[0].path.parent
    folder = cached(source.with_name(f"{source.name}-parquet"), convert)
    return [replace(t, path=folder / f"{t.name}.parquet") for t in tables]


def feature_data(rows: int, seed: int) -> list[Table]:
    """The shop's tables, and beside them a fifth of its orders in other shapes."""
    shop = shop_data(rows, seed)
    wide = [(f"m{n}", "BIGINT") for n in range(1, 101)]

    def generate(folder: Path) -> None:
        note("generating the feature tables")
        ask_duckdb([duckdb_view(shop[0])], Template((PEERS / "duckdb" / "features.sql").read_text()).substitute(
            measures=", ".join(f"(oid * {n} + {n}) % 9973 AS m{n}" for n in range(1, len(wide) + 1)),
            dir=str(folder).replace("'", "''")))

    folder = cached(HOME / "data" / f"features-{rows}-{seed}", generate)
    return [*shop,
            Table("events", shop[0].columns, folder / "events.jsonl", ",", False),
            Table("archive", shop[0].columns, folder / "archive.csv.gz", ",", True),
            Table("notes", [("oid", "BIGINT"), ("region", "STRING"), ("note", "STRING")],
                  folder / "notes.csv", ",", True),
            Table("wide", [("oid", "BIGINT"), *wide], folder / "wide.csv", ",", True)]


def tpch_data(scale: float) -> list[Table]:
    def generate(folder: Path) -> None:
        note(f"generating TPC-H at scale factor {scale:g}")
        call(java("tpch", folder, scale, folder))

    folder = cached(HOME / "data" / f"tpch-{scale:g}", generate)
    # Each line of a .tbl file ends with the delimiter, which CSV readers see as one more column.
    return [Table(name, [*columns, (f"{name}_end", "STRING")], folder / f"{name}.tbl", "|", False)
            for name, columns in schemas("tpch").items()]
