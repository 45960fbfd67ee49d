"""Runs every benchmark, and rewrites the figures and the plot: report.py BUILD_DIR PAGE.

With DUNGEON_BENCH_QUICK=1 it only tries them, and writes nothing.
"""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from io import StringIO
from pathlib import Path
from statistics import median

import levels
import matplotlib.pyplot as plt
import numba_races
import peer_races
from figures import (
    Races,
    Round,
    duration,
    fastest_rival,
    memory,
    ratio,
    share_of_read,
    speed_up,
    spread,
    table,
)
from racing import QUICK, ROUNDS, race

SHAPES = {
    "contest": "`contest`: 200 × 200 int32",
    "large": "`large`: 16000 × 16000 int32",
    "narrow": "`narrow`: 16000 × 16000 int16, cells -2..0",
    "power_of_two": "8192 × 16384 int32",
    "int64": "8000 × 8000 int64",
    "walls": "8000 × 8000 int32, 5% walls",
    "cap": "8000 × 8000 int32, with a cap",
    "diagonal": "8000 × 8000 int32, diagonal moves",
    "regen": "8000 × 8000 int32, regeneration at 0.29",
    "tiny": "5 × 5 int32",
    "tall": "1,000,000 × 3 int32",
}
ROAMING = {
    "roam": "2000 × 2000 of -100..-1, 4-way",
    "roam_orbs": "2000 × 2000 of -100..20, 4-way",
    "roam_hills": "2000 × 2000 heights, 8-way",
    "chargers_small": "Chargers under a cap, 632 × 632",
    "chargers_large": "Chargers under a cap, 2000 × 2000",
}
LARGE_FILE = "The command: 1 GiB NPY, `--route`, `ulimit -d 131072`"
PROCESSORS = {("25", "1"): "Zen 3", ("25", "17"): "Zen 4", ("26", "2"): "Zen 5"}
"""A virtual machine may give no more of an AMD processor's name than its family and model."""


def run_races(build: Path, names: str, target: str) -> Races:
    flags = [f"--benchmark_filter=^({names})/", f"--benchmark_repetitions={ROUNDS}"]
    printed = subprocess.check_output(
        [build / "bench/dungeon_bench", *flags, "--benchmark_format=json"],
        env=os.environ | {"DUNGEON_SIMD": target},
    )
    races: Races = defaultdict(list)
    for run in json.loads(printed)["benchmarks"]:
        if run.get("error_occurred"):
            sys.exit(f"{run['name']}: {run['error_message']}")
        if run["run_type"] == "iteration":
            races[run["name"].split("/")[0]].append(run)
    return races


def share_of_two(each: Round) -> float:
    return 100 * max(each["dungeon"] / 2, each["read_2"]) / each["dungeon_2"]


def slowest_first(races: Races, names: list[str]) -> list[str]:
    return sorted(names, key=lambda name: speed_up(races[name], over="read"))


def shape_table(by_target: dict[str, Races]) -> str:
    best = next(iter(by_target.values()))
    heads = [f"{target}: {what}" for target in by_target for what in ("of a read", "speed-up")]
    rows = [
        [
            SHAPES[name],
            *(f(races[name]) for races in by_target.values() for f in (share_of_read, ratio)),
            duration(best[name]),
        ]
        for name in slowest_first(best, list(SHAPES))
    ]
    title = "The kernel on one thread, against a read and the rolling row"
    quarters = spread(best["large"], lambda each: 100 * each["quarters"] / each["dungeon"], "%")
    note = f"\nOf a read from four places at once, `large` runs at {quarters}.\n"
    return table(title, ["Grid", *heads, "Time"], rows) + note


def numba_table(races: Races) -> str:
    def against_numba(job: str) -> float:
        return speed_up(races[job], over=fastest_rival(races[job]))

    rows = [
        [
            job,
            share_of_read(races[job]),
            ratio(races[job], over=fastest_rival(races[job])),
            duration(races[job]),
        ]
        for job in sorted(races, key=against_numba)
    ]
    heads = ["Job, on 4000 × 4000 int32 unless stated", "Of a read", "Speed-up", "Time"]
    return table("From Python on one thread, against a read and a Numba loop", heads, rows)


def bounds_table(races: Races) -> str:
    grids = {
        "bounds_meet": "Cells in -1000..1000: the bounds meet",
        "bounds_sinking": "Cells in -1000..200: the corner shows that they will not",
        "bounds_deadly": "Cells in -1000..1000 and a deadly middle row: the band is swept in vain",
    }
    rows = [
        [
            label,
            ratio(races[name], over="read"),
            ratio(races[name], over="sweep"),
            spread(races[name], lambda each: 100 * each["bounds"] / each["sweep"], "%"),
        ]
        for name, label in grids.items()
    ]
    heads = ["8000 × 8000 int32", "Against a read", "Against the full sweep"]
    return table("Without reading the grid", [*heads, "The bounds' time, of the sweep's"], rows)


def route_table(races: Races) -> str:
    heads = ["Grid", "Two threads: speed-up", "Of the best that two can do", "Memory"]
    rows = [
        [
            f"`{name}`",
            ratio(races[name], "dungeon_2"),
            spread(races[name], share_of_two, "%"),
            memory(races[name]),
            ratio(races[name], "dungeon", over="route"),
            memory(races[name], "route"),
        ]
        for name in ("large", "narrow")
    ]
    return table("Threads and routes", [*heads, "Route: time over the answer's", "Memory"], rows)


def text_table(races: Races) -> str:
    rows = [
        [
            f"{side} × {side} {form.upper()}",
            duration(races[name], form),
            ratio(races[name], form),
            memory(races[name], form),
        ]
        for name, side in (("text", 4000), ("text_tenth", 1265))
        for form in ("json", "csv")
    ]
    title = "From a file to the answer, against simdjson and the rolling row"
    return table(title, ["File", "Time", "Speed-up", "Memory, with the mapped file"], rows)


def roaming_table(races: Races) -> str:
    def for_each_room(name: str, figure: str, unit: float = 1) -> str:
        return f"{median(each[figure] / each['rooms'] / unit for each in races[name]):.0f}"

    rows = [
        [
            label,
            duration(races[name]),
            duration(races[name], "route"),
            for_each_room(name, "route_bytes"),
            duration(races[name], "verify"),
        ]
        for name, label in ROAMING.items()
    ]
    heads = ["Grid", "Time", "With the route", "Bytes a room, with it", "`verify`"]
    small, large = races["chargers_small"], races["chargers_large"]
    rooms, solving, verifying = (
        median(each[figure] for each in large) / median(each[figure] for each in small)
        for figure in ("rooms", "dungeon", "verify")
    )
    return (
        f"{table('Roaming', heads, rows)}\nAmong chargers, {rooms:.1f} times the rooms take "
        f"{solving:.1f} times as long to solve, and {verifying:.1f} times as long to verify.\n"
    )


def peer_table(races: Races) -> str:
    rivals = {job: fastest_rival(rounds) for job, rounds in races.items()}
    rows = [
        [job, ratio(races[job], over=rivals[job]), rivals[job], duration(races[job])]
        for job in races
    ]
    heads = ["Job", "Speed-up", "The fastest rival", "Time"]
    return table("From Python, against what users have now", heads, rows)


def plot_growth(by_target: dict[str, Races]) -> str:
    best = next(iter(by_target.values()))
    names = [name for name in best if name.startswith("side_")]
    sides = [best[name][0]["rooms"] ** 0.5 for name in names]
    lines = [("plain read", best, "read")]
    lines += [(f"dungeon, {target}", races, "dungeon") for target, races in by_target.items()]
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "dungeon"})
    figure, axes = plt.subplots(figsize=(7.5, 4), layout="constrained")
    for label, races, name in [*lines, ("rolling row", best, "baseline")]:
        rates = [median(r["rooms"] / r[name] for r in races[each]) / 1e9 for each in names]
        axes.loglog(sides, rates, "-o" if name == "dungeon" else "--", label=label, markersize=4)
    axes.set(xlabel="Side of a square int32 grid", ylabel="Rooms a nanosecond")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter("{x:g}")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside upper center", ncols=4, frameon=False)
    svg = StringIO()
    figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return svg.getvalue()


def describe_machine(build: Path) -> str:
    facts = dict(re.findall(r"^(.+?)\s*: (.+)$", Path("/proc/cpuinfo").read_text(), re.M))
    [compiler] = re.findall(r"CMAKE_CXX_COMPILER:\w+=(.+)", (build / "CMakeCache.txt").read_text())
    version = subprocess.check_output([compiler, "--version"], text=True).splitlines()[0]
    family, model = facts.get("cpu family", "?"), facts.get("model", "?")
    name = facts.get("model name", os.uname().machine)
    design = PROCESSORS.get((family, model), f"family {family}, model {model}")
    return f"Measured on {os.cpu_count()} cores of {name} ({design}), built by {version}.\n"


def main(build: Path, page: Path) -> None:
    printed = subprocess.check_output([build / "dungeon", "--version"], text=True)
    best, *others = printed.split("available:")[1].split()
    names = {best: ".*"}
    if "AVX2" in others:
        names["AVX2"] = "|".join([*SHAPES, "side_.*"])
    by_target = {target: run_races(build, pattern, target) for target, pattern in names.items()}
    races = by_target[best]
    everyday = {job: race(prepare()) for job, prepare in numba_races.JOBS.items()}
    peers = {job: race(prepare()) for job, prepare in peer_races.JOBS.items()}
    peers[LARGE_FILE] = peer_races.large_file(build / "dungeon")
    plot, svg = page.with_suffix(".svg"), plot_growth(by_target)
    figures = [
        describe_machine(build),
        shape_table(by_target),
        f"![Speed by the size of the grid]({plot.name})\n",
        numba_table(everyday),
        bounds_table(races),
        route_table(races),
        text_table(races),
        roaming_table(races),
        levels.section(),
        peer_table(peers),
    ]
    print(*figures, sep="\n")
    if QUICK:
        return
    plot.write_text(svg)
    mark = "<!-- make bench writes what lies between these marks -->\n"
    before, _, after = page.read_text().split(mark)
    page.write_text(mark.join([before, "\n".join(["", *figures, ""]), after]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
