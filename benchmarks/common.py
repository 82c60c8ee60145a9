"""Common code of the benchmarks: reading cases, and timing commands."""

import csv
import importlib.util
import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType

import numpy as np
from PIL import Image

ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
AUTOAAM = [sys.executable, "-m", "autoaam"]


def read_points(path: Path) -> dict[str, np.ndarray]:
    rows: dict[str, dict[int, tuple[float, float]]] = {}
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            position = float(row["x"] or "nan"), float(row["y"] or "nan")
            rows.setdefault(row["image"], {})[int(row["point"])] = position
    return {
        image: np.array([by_point[k] for k in sorted(by_point)]) for image, by_point in rows.items()
    }


def write_marks(path: Path, marks: dict[str, np.ndarray]) -> None:
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["image", "point", "x", "y"])
        for name, points in marks.items():
            writer.writerows([name, index, *point] for index, point in enumerate(points.tolist()))


@dataclass
class Case:
    """A directory with case.json, marks.csv, truth.csv and the input."""

    directory: Path

    @cached_property
    def settings(self) -> dict:
        return json.loads((self.directory / "case.json").read_text())

    @property
    def input(self) -> Path:
        return self.directory / self.settings["input"]

    @property
    def roi(self) -> list[int] | None:
        return self.settings["roi"]

    @cached_property
    def marks(self) -> dict[str, np.ndarray]:
        return read_points(self.directory / "marks.csv")

    @cached_property
    def truth(self) -> dict[str, np.ndarray]:
        return read_points(self.directory / "truth.csv")

    @property
    def scored(self) -> list[str]:
        return [name for name in self.truth if name not in self.marks]

    @cached_property
    def scorer(self) -> ModuleType:
        """The score.py that lies beside the directory of cases."""
        sys.dont_write_bytecode = True
        spec = importlib.util.spec_from_file_location(
            "score", self.directory.parents[1] / "score.py"
        )
        score = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(score)
        return score

    def compute_errors(
        self, predicted: dict[str, np.ndarray], marks_name: str = "marks.csv"
    ) -> np.ndarray:
        """Return the error of each image that is not in the marks file."""
        return self.scorer.errors(self.directory, predicted, marks_name)

    def build_command(self, output: Path, threads: int) -> list:
        roi = ["--roi", ",".join(map(str, self.roi))] if self.roi else []
        return [*AUTOAAM, "build", self.input, "-o", output, "--threads", threads, *roi]

    def read_images(self) -> list[np.ndarray]:
        """A set's images, in the order of `truth`."""
        return [np.asarray(Image.open(self.input / name)) for name in self.truth]


def list_cases(directory: Path, pattern: str = "*") -> list[Case]:
    return [Case(path.parent) for path in sorted(directory.resolve().glob(f"{pattern}/case.json"))]


@dataclass
class Cost:
    cpu: float  # seconds
    wall: float
    memory: float  # MiB at the peak
    output: str


# A child's peak memory starts at its parent's, so a small process goes between.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(f"\\n{used.ru_utime + used.ru_stime} {time.perf_counter() - start} {used.ru_maxrss / 1024}")
"""


def measure_command(command: list) -> Cost:
    """Run a command to its end, with the numerical libraries on one thread."""
    line = [sys.executable, "-c", LAUNCHER, *map(str, command)]
    printed = subprocess.check_output(line, text=True, env=os.environ | ONE_THREAD)
    output, _, figures = printed.rstrip().rpartition("\n")
    return Cost(*map(float, figures.split()), output)


def measure_time(action, repeats: int = 5, clock=time.perf_counter) -> float:
    def time_once() -> float:
        start = clock()
        action()
        return clock() - start

    return min(time_once() for _ in range(repeats))


def read_frames(case: Case, stop: int | None = None) -> list[np.ndarray]:
    import av

    with av.open(str(case.input)) as container:
        decoded = zip(range(stop or 10**9), container.decode(video=0), strict=False)
        return [frame.to_ndarray(format="rgb24") for _, frame in decoded]


def print_table(header: list[str], rows) -> None:
    """Print Markdown, row by row."""
    print("| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|")
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()
