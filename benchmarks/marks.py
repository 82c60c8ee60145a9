"""The error by mark count: builds with 1 to 20 marked images, and updates with five more."""

import argparse
import time
from pathlib import Path

import numpy as np
from common import list_cases, print_table

import autoaam

COUNTS = (1, 2, 5, 10, 20)


def compute_error(case, run, names) -> float:
    size = np.mean(
        [
            np.linalg.norm(np.nanmax(points, 0) - np.nanmin(points, 0))
            for points in case.truth.values()
        ]
    )
    predicted = run.transfer(run.marks)
    residuals = [predicted[run.index_of(name)] - case.truth[name] for name in names]
    return 100 * np.nanmean(np.linalg.norm(residuals, axis=2)) / size


def with_cpu_time(action, *arguments, **options):
    start = time.process_time()
    return action(*arguments, **options, threads=1), time.process_time() - start


def benchmark_case(case) -> list[str]:
    """The case's own marks come first. Images that are ever marked are not scored."""
    order = [*case.marks, *np.random.default_rng(0).permutation(case.scored).tolist()]

    def marks(names):
        return {name: case.truth[name] for name in names}

    builds = {n: with_cpu_time(autoaam.build, case.input, marks=marks(order[:n])) for n in COUNTS}
    values = [compute_error(case, run, order[COUNTS[-1] :]) for run, _ in builds.values()]
    run, seconds = builds[5]
    suggested = run.to_mark_next(5)
    rest = [name for name in order[10:] if name not in suggested]
    (one, cost), (other, _) = (
        with_cpu_time(run.updated, marks(n)) for n in (suggested, order[5:10])
    )
    values += [*(compute_error(case, result, rest) for result in (run, one, other)), cost / seconds]
    return [case.directory.name, *(f"{cell:.2f}" for cell in values)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--only", nargs="*", default=["set-*"], help="patterns for the names")
    options = parser.parse_args()
    header = ["Case", *map(str, COUNTS), "Before", "Five asked for", "Five at random", "Cost"]
    print_table(
        header,
        (benchmark_case(case) for name in options.only for case in list_cases(options.cases, name)),
    )


if __name__ == "__main__":
    main()
