"""The CPU time of builds on one thread, as a command and from Python, beside OpenCV's DIS flow."""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from common import Case, list_cases, measure_command, measure_time, print_table

import autoaam


def benchmark_case(case: Case, run_directory: Path, options: argparse.Namespace) -> list[str]:
    peer = [sys.executable, Path(__file__).with_name("dis_flow.py"), case.directory]
    autoaam.build(case.input, roi=case.roi, stop=20)  # for the imports

    def build_in_process() -> None:
        autoaam.build(case.input, roi=case.roi, threads=1)

    def measure_once() -> tuple[float, ...]:
        command = measure_command(case.build_command(run_directory, threads=1))
        flow = measure_command(peer + ["--chained"] * options.chained).output.split()[1]
        return (
            command.cpu,
            measure_time(build_in_process, 1, time.process_time),
            float(flow),
            command.memory,
        )

    *build_seconds, flow, memory = map(
        median, zip(*(measure_once() for _ in range(options.repeats)), strict=True)
    )
    seconds = [f"{duration:.2f}" for duration in (*build_seconds, flow)]
    return [
        case.directory.name,
        *seconds,
        *(f"{flow / duration:.2f}" for duration in build_seconds),
        f"{memory:.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--only", default="*", help="a pattern for the cases' names")
    parser.add_argument("--repeats", type=int, default=1, help="to take the median of")
    parser.add_argument("--chained", action="store_true", help="flow from frame to whole frame")
    options = parser.parse_args()
    header = ["Case", "Command, s", "Python, s", "DIS flow, s"]
    header += ["Command, times faster", "Python, times faster", "Peak MiB"]
    with tempfile.TemporaryDirectory() as temporary_directory:
        cases = list_cases(options.cases, options.only)
        print_table(
            header,
            (benchmark_case(case, Path(temporary_directory, "run"), options) for case in cases),
        )


if __name__ == "__main__":
    main()
