"""The landmark displacements along a principal component of `export scores`."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .._core import Error
from ..datatypes.arrays import Array
from ..geometry import meshes
from ..io.transfer import CrossValidated, build_landmark_table
from ..run import Run
from ..shape_analysis import Batch, analyze_shapes, build_batch_tables
from .compositing import check_ranges


@dataclass(frozen=True)
class LandmarkDisplacements:
    """Both are (points, 2), in pixels of the base shape."""

    points: Array
    displacements: Array


def compute_pc_moves(
    run: Run,
    pc: int,
    deviations: float = 2.0,
    *,
    cross_validated: CrossValidated = None,
    batches: Sequence[Batch] = (),
) -> LandmarkDisplacements:
    """How the landmarks move towards a positive score of a component of `export.scores`.

    Parameters
    ----------
    run : Run
        With at least three points.
    pc : int
        From 1, as in the columns of the scores.
    deviations : float
        How far along the component, in standard deviations.
    cross_validated, batches : optional
        As for `export.scores`.

    Returns
    -------
    moves
        For `deformation_grid` and `arrows`. It has the `points` and their `displacements`.

    Examples
    --------
    >>> marked = run.updated({0: examples.points[0]}, images=examples.images)
    >>> autoaam.render.compute_pc_moves(marked, 1).displacements.shape
    (25, 2)
    """
    check_ranges(deviations=deviations)
    data = build_landmark_table(run, None, cross_validated)
    pca = analyze_shapes(*build_batch_tables(data, batches)).pca
    if not 1 <= pc <= len(pca.axes):
        raise Error(f"pc is {pc}, but the points have {len(pca.axes)} principal components")
    # The analysis has y up, and the base shape has y down.
    mean, axis = (meshes.as_complex(values).conj() for values in (pca.mean, pca.axes[pc - 1]))
    factor = np.vdot(mean, meshes.as_complex(run.model.points)) / np.vdot(mean, mean)
    displacements = factor * axis * deviations * np.sqrt(pca.variances[pc - 1])
    return LandmarkDisplacements(run.model.points, meshes.as_points(displacements))
