"""The speed-up of a build by thread count, up to the number of cores."""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from common import Case, measure_command, measure_time, print_table

import autoaam
from autoaam.execution.context import ExecutionContext

COUNTS = [2**power for power in range(ExecutionContext().threads.bit_length())]
REPEATS = 3


def format_speedups(wall: Callable[[int], float]) -> list[str]:
    """By Amdahl's law, n threads take serial + (1 - serial) / n of one thread's time."""
    one, *more = np.min([[wall(count) for count in COUNTS] for _ in range(REPEATS)], axis=0)
    serial = (COUNTS[-1] * more[-1] / one - 1) / (COUNTS[-1] - 1)
    return [f"{one:.2f}", *(f"{one / seconds:.2f}" for seconds in more), f"{serial:.0%}"]


def benchmark_case(case: Case, run_directory: Path) -> Iterator[list[str]]:
    def time_command(threads: int) -> float:
        return measure_command(case.build_command(run_directory, threads)).wall

    def time_call(threads: int) -> float:
        return measure_time(lambda: autoaam.build(case.input, roi=case.roi, threads=threads), 1)

    yield [case.directory.name, "Command", *format_speedups(time_command)]
    yield [case.directory.name, "Python", *format_speedups(time_call)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--only", nargs="+", default=["set-london", "video-webcam"], metavar="NAME")
    options = parser.parse_args()
    if len(COUNTS) < 2:
        parser.error("this needs two cores or more")
    gains = [f"Gain, {count}" for count in COUNTS[1:]]
    header = ["Case", "Through", "1 thread, s", *gains, "Serial fraction"]
    with tempfile.TemporaryDirectory() as temporary_directory:
        cases = (Case(options.cases / name) for name in options.only)
        print_table(
            header,
            (
                row
                for case in cases
                for row in benchmark_case(case, Path(temporary_directory, "run"))
            ),
        )


if __name__ == "__main__":
    main()
