"""Finds each workload's programs."""

from __future__ import annotations

import os
import re
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .common import Failure, Skip, TPCH_WORKLOADS
from .data import Table, as_parquet, feature_data, shop_data, tpch_data
from .java import jars


@dataclass(frozen=True)
class Workload:
    name: str
    sql: str
    dataset: list[Table]
    folders: list[Path]
    ordered: bool
    broadcast: bool
    partition: str | None  # the last column, if the result is written in folders by it

    @property
    def tables(self) -> list[Table]:
        words = set(re.findall(r"\w+", self.sql))
        return [table for table in self.dataset if table.name in words]

    def program(self, suffix: str) -> Path:
        if path := find(self.folders, self.name + suffix):
            return path
        raise Skip(f"no {self.name}{suffix}")


def find(folders: Sequence[Path], name: str) -> Path | None:
    return next((folder / name for folder in folders if (folder / name).is_file()), None)


def tpch_resource(name: str) -> str:
    jar = next(path for path in jars("tpch").split(os.pathsep) if Path(path).name.startswith("tpch-"))
    with zipfile.ZipFile(jar) as archive:
        return archive.read(f"io/trino/tpch/queries/{name}").decode()


def bare(sql: str) -> str:
    return re.sub(r"(?m)^\s*--.*$", "", sql).strip().rstrip(";")


def tpch_query(name: str) -> str:
    """The query from the generator's jar, with Trino's spellings made portable."""
    sql = bare(tpch_resource(name.removeprefix("tpch-") + ".sql"))
    sql = re.sub(r"decimal '([\d.]+)'", r"\1", sql)
    sql = re.sub(r"date\(('[\d-]+')\)", r"DATE \1", sql)
    sql = re.sub(r"(?s)CREATE OR REPLACE VIEW (\w+) AS(.*?);", r"WITH \1 AS (\2)", sql)
    return re.sub(r"(?s)(count\(o_orderkey\))(.*AS c_orders) \(c_custkey, c_count\)", r"\1 AS c_count\2", sql)


def load_workload(name: str, folders: list[Path], rows: int, seed: int, scale: float,
                  parquet: bool = False) -> Workload:
    if path := find(folders, f"{name}.sql"):
        text = path.read_text(encoding="utf-8")
    elif name in TPCH_WORKLOADS:
        text = tpch_query(name)
    else:
        raise Failure(f"unknown workload {name}: no {name}.sql in {', '.join(map(str, folders))}")
    if name.startswith("tpch-"):
        dataset = tpch_data(scale)
    elif name.startswith("feature-"):
        dataset = feature_data(rows, seed)
    else:
        dataset = as_parquet(shop_data(rows, seed)) if parquet else shop_data(rows, seed)
    partition = re.search(r"-- partition: (\w+)", text)
    return Workload(name, bare(text), dataset, folders,
                    ordered="-- check: order" in text, broadcast="-- broadcast: off" not in text,
                    partition=partition[1] if partition else None)
