"""Ablations: the cases' errors without each component of the default method."""

import argparse
from dataclasses import replace
from pathlib import Path

from common import list_cases, print_table

from autoaam.config import MethodConfig
from autoaam.execution.context import ExecutionContext, limit_blas_threads
from autoaam.io.arguments import open_source
from autoaam.io.readers.base import ReadOptions
from autoaam.workflows.build import build_run
from autoaam.workflows.request import Request

DEFAULT_CONFIG = MethodConfig()
STEPS_WITHOUT_EXEMPLARS = tuple(replace(step, exemplars=0) for step in DEFAULT_CONFIG.sets.steps)
ABLATIONS = {
    "Nothing": {},
    "Seed images as initial templates": {"matching": {"seeds": 0}},
    "Whitening": {"matching": {"whitening": 0, "ridge": 1e3}},
    "The reduced weight of edge polarity": {"matching": {"polarity_weight": 1}},
    "Nearest exemplars in the templates": {
        "matching": {"similarity_gain": 0},
        "sets": {"steps": STEPS_WITHOUT_EXEMPLARS},
    },
    "The second search of uncertain images": {"matching": {"searches": 0}},
    "The coarse stages": {"sets": {"coarse_steps": ()}},
    "The shape modes in the smoothness prior": {"refining": {"freed_modes": 0}},
    "The robust loss": {"refining": {"robust": (0, 0, 0)}},
}
CASES = ("set-butterflies", "set-cichlids", "set-ears", "set-hands", "set-imm")


def format_error(case, changes) -> str:
    records = {
        name: replace(getattr(DEFAULT_CONFIG, name), **overrides)
        for name, overrides in changes.items()
    }
    source, _ = open_source(case.input, ReadOptions())
    with limit_blas_threads():
        request = Request(source.sequence, case.roi, config=replace(DEFAULT_CONFIG, **records))
        run = build_run(source, request, ExecutionContext())
    predicted = dict(zip(run.names, run.transfer(case.marks), strict=True))
    return f"{case.compute_errors(predicted).mean():.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--only", nargs="*", default=CASES, help="the cases' names")
    options = parser.parse_args()
    cases = [case for name in options.only for case in list_cases(options.cases, name)]
    rows = (
        [title, *(format_error(case, overrides) for case in cases)]
        for title, overrides in ABLATIONS.items()
    )
    print_table(["Without", *options.only], rows)


if __name__ == "__main__":
    main()
