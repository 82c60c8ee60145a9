"""Selecting the steps of a set's congealing by trials on a sample of its images."""

from dataclasses import replace
from functools import partial

import numpy as np

from ...config import SetConfig, StageConfig
from ...execution.context import ExecutionContext, map_in_threads
from ...execution.decisions import record_decision, select_candidate
from ...geometry import points
from .group import Group


def list_steps(region_size: float, resolution: float, config: SetConfig) -> list[StageConfig]:
    """Return the steps well below the finest resolution, followed by a step at that resolution."""
    finest = max(min(0.9 * region_size, resolution, config.max_resolution), config.min_resolution)
    steps = [step for step in config.steps[:-1] if config.step_ratio * step.resolution < finest]
    last = config.steps[len(steps)]
    cell = max(last.cell, finest / config.max_cells)
    return [*steps, replace(last, resolution=finest, cell=cell)]


def _run_steps(group: Group, steps: list[StageConfig], context: ExecutionContext) -> Group:
    """Return `group` after `steps` without its annotations."""
    group = replace(group, marks={}).measure_residual(steps[0], context)[0]
    for step in steps:
        group = group.add_stage(step, context, constrain_to_annotations=False)
    return group


def _measure_residual(trial: Group, steps: list[StageConfig], context: ExecutionContext) -> float:
    """Return 1 minus the median leave-one-out correlation after `steps`."""
    group = _run_steps(trial, steps, context)
    return 1 - group.measure_residual(steps[-1], context)[1]


def _measure_left_out_error(
    trial: Group, steps: list[StageConfig], context: ExecutionContext
) -> float:
    """Return the geometric mean leave-one-out error after `steps` run without annotations."""
    group = _run_steps(trial, steps, context)
    shapes, confidence = group.aligned.shapes, group.aligned.confidence
    predictions = points.predict_left_out(group.mesh, shapes, confidence, trial.marks)
    residuals = [np.linalg.norm(predictions[row] - trial.marks[row], axis=1) for row in predictions]
    means = [np.nanmean(distances) for distances in residuals if np.isfinite(distances).any()]
    return float(np.exp(np.mean(np.log(np.add(means or 1, 1e-6)))))


def select_steps(
    group: Group, trial: Group | None, steps: list[StageConfig], context: ExecutionContext
) -> list[StageConfig]:
    """Return `steps`, after coarse steps if those help, or stiffened if that lowers the error.

    `trial` holds the annotated images as detected without their annotations, and some others.
    """
    config, coarse = group.config.refining, list(group.config.sets.coarse_steps)
    sample = group.select_sample()
    correlation = sample.measure_residual(coarse[0], context)[1] if coarse else 0
    # Where images differ, coarse steps align their patterns and not their outlines.
    schedules = {"direct": steps, "coarse": coarse + steps}
    if not config.min_coarse_correlation <= correlation < config.max_direct_correlation:
        del schedules["coarse" if correlation < config.min_coarse_correlation else "direct"]
    measure_error = partial(_measure_residual, sample)
    if trial is not None and len(trial.marks) > 1:
        # Patterns that differ between specimens pull a soft mesh away from the anatomy.
        schedules["stiff"] = [step.scale_stiffness(config.stiffness_factor) for step in steps]
        measure_error = partial(_measure_left_out_error, trial)
    if len(schedules) == 1:
        ((name, schedule),) = schedules.items()
        record_decision(f"Congealing schedule: {name} (coarse correlation {correlation:.2f})")
        return schedule
    # Coarse steps also lower their own residual, so each is measured after the first of `steps`.
    trial_context = ExecutionContext(-(-context.threads // len(schedules)))
    measured = map_in_threads(
        lambda schedule: measure_error(schedule[: len(schedule) - len(steps) + 1], trial_context),
        schedules.values(),
        context.threads,
    )
    errors = dict(zip(schedules, measured, strict=True))
    return schedules[select_candidate("Congealing schedule", errors)]
