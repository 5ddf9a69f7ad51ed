"""Ratios and tables."""

from __future__ import annotations

import statistics
from collections.abc import Sequence

from .measuring import Result, measure


def ratios(results: Sequence[Result]) -> dict[str, dict[str, dict[str, float]]]:
    """Peer time over Millrace time, by engine and workload, wherever both results are right."""
    ours = {r.workload: r for r in results if r.engine == "millrace" and r.runs}
    found: dict[str, dict[str, dict[str, float]]] = {}
    for r in results:
        if r.engine != "millrace" and r.runs and r.workload in ours:
            found.setdefault(r.engine, {})[r.workload] = {
                measure: r.median(measure) / ours[r.workload].median(measure) for measure in ("wall_s", "query_s")}
    return found


def geometric_means(by_workload: dict[str, dict[str, float]]) -> dict[str, float]:
    return {measure: statistics.geometric_mean(ratio[measure] for ratio in by_workload.values())
            for measure in ("wall_s", "query_s")}


def markdown(results: Sequence[Result]) -> str:
    relative = ratios(results)
    head = ["workload", "engine", "wall s", "query s", "CPU s", "peak RSS MiB"]
    if relative:
        head += ["wall / millrace", "query / millrace"]
    rows = [head, ["---"] * 2 + ["---:"] * (len(head) - 2)]
    for r in results:
        cells = [r.status]
        if r.runs:
            cells = [f"{r.median(measure):.2f}" for measure in ("wall_s", "query_s", "cpu_s")]
            cells.append(f"{r.median('rss_mib'):.0f}")
            cells += [f"{ratio:.2f}x" for ratio in relative.get(r.engine, {}).get(r.workload, {}).values()]
        rows.append([r.workload, r.engine, *cells])
    for engine, by_workload in relative.items():
        rows.append([f"geometric mean of {len(by_workload)}", engine, "", "", "", "",
                     *(f"{mean:.2f}x" for mean in geometric_means(by_workload).values())])
    return "\n".join("| " + " | ".join(row + [""] * (len(head) - len(row))) + " |" for row in rows)
