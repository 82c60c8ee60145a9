"""Deformation grids and arrows, for a mode or the difference between two groups."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
lazy from scipy.interpolate import RBFInterpolator

from .._core import Error
from ..datatypes.arrays import Array
from ..geometry import meshes
from ..io.arguments import PathArgument
from ..model import Model
from ..run import Run
from .canvas import Canvas
from .codes import along_mode
from .components import LandmarkDisplacements
from .compositing import check_ranges
from .drawing import LINE_COLOUR, Diagram, Stroke
from .groups import Group, members
from .shape_space import ShapeSpace

ARROW_COLOUR = "#b2182b"
LANDMARK_COLOUR, LANDMARK_RADIUS = "#1769aa", 8  # pixels


def _validate_displacements(model: Model, displacements: ArrayLike) -> Array:
    values, expected = np.asarray(displacements, float), model.mesh.vertices.shape
    if values.shape != expected or not np.isfinite(values).all():
        raise Error(f"moves must be finite and have shape {expected}, not {values.shape}")
    return values


def _create_spline(points: Array, displacements: Array) -> Callable[[Array], Array]:
    """Return the thin-plate spline of the displacements. Coincident points count once."""
    _, unique = np.unique(points.round(6), axis=0, return_index=True)
    try:
        spline = RBFInterpolator(points[unique], (points + displacements)[unique])
    except ValueError as error:  # which includes a singular matrix
        raise Error("a deformation grid needs three points that are not collinear") from error
    return lambda positions: np.asarray(spline(positions))


def _draw_landmarks(positions: Array) -> list[Stroke]:
    circle = LANDMARK_RADIUS * meshes.as_points(np.exp(2j * np.pi * np.arange(20) / 20))
    return [Stroke(position + circle, LANDMARK_COLOUR, 0) for position in positions]


def _create_grid_lines(vertices: Array, cells: int, samples: int) -> list[Array]:
    """The rows and then the columns of a square grid over a mesh, with `samples` points a cell."""
    centre, extent = (vertices.min(axis=0) + vertices.max(axis=0)) / 2, np.ptp(vertices, axis=0)
    cell_size = extent.max() / cells
    x, y = (
        middle + cell_size * np.linspace(-count / 2, count / 2, count * samples + 1)
        for middle, count in zip(
            centre, np.maximum(extent / cell_size, 1).round().astype(int), strict=True
        )
    )
    points = np.stack(np.meshgrid(x, y), axis=-1)
    return [*points[::samples], *points.transpose(1, 0, 2)[::samples]]


def mode_moves(model: Model, mode: int, deviations: float = 2.0) -> Array:
    """How a shape mode moves each vertex of the base shape.

    Parameters
    ----------
    model : Model
    mode : int
        From 0.
    deviations : float
        How far along the mode, in standard deviations.

    Returns
    -------
    (vertices, 2) array, in pixels of the base shape.

    Examples
    --------
    >>> autoaam.render.mode_moves(model, 0).shape == model.mesh.vertices.shape
    True
    """
    check_ranges(deviations=deviations)
    (code,) = along_mode(model, "shape", mode, [deviations])
    return np.asarray(model.shape_of(code.shape_params) - model.shape_of())


def group_moves(
    run: Run, start: Group, end: Group, amount: float = 1.0, *, table: PathArgument | None = None
) -> Array:
    """The displacement of each vertex between two groups' mean shapes, without pose.

    Parameters
    ----------
    run : Run
    start, end, table
        The two groups, as for `members`.
    amount : float
        Multiplies the difference.

    Returns
    -------
    (vertices, 2) array, in pixels of the base shape.

    Examples
    --------
    >>> autoaam.render.group_moves(run, range(6), range(6, 12)).shape == model.mesh.vertices.shape
    True
    """
    check_ranges(amount=amount)
    shape_space = ShapeSpace(run.model)
    before, after = (
        shape_space.compute_mean_shape(run, members(run, group, table)) for group in (start, end)
    )
    return meshes.as_points(amount * (after - before))


def deformation_grid(
    model: Model, moves: ArrayLike | LandmarkDisplacements, cells: int = 24
) -> Diagram:
    """A square grid on the average, warped by the thin-plate spline of `moves`, with the points.

    Parameters
    ----------
    model : Model
    moves : (vertices, 2) array
        From `mode_moves` or `group_moves`; or the result of `compute_pc_moves`.
    cells : int
        Along the longer side.

    Returns
    -------
    Diagram, whose values are (2, points, 2): points along the grid's lines, before and after.

    Examples
    --------
    >>> autoaam.render.deformation_grid(model, autoaam.render.mode_moves(model, 0)).save("grid.png")
    """
    check_ranges(2, 200, cells=cells)
    base = model.mesh.vertices
    if isinstance(moves, LandmarkDisplacements):
        spline = _create_spline(moves.points, moves.displacements)
    else:
        spline = _create_spline(base, _validate_displacements(model, moves))
    shape, landmarks = spline(base), spline(model.points)
    lines = _create_grid_lines(base, cells, 6)
    warped_lines = [spline(line) for line in lines]
    canvas = Canvas(model, shape, landmarks, *warped_lines)
    strokes = [Stroke(canvas(line), LINE_COLOUR, 1.7) for line in warped_lines] + _draw_landmarks(
        canvas(landmarks)
    )
    values = np.array([np.vstack(lines), np.vstack(warped_lines)])
    return Diagram(values, canvas.draw_mean_appearance(shape), strokes, [])


def arrows(model: Model, moves: ArrayLike | LandmarkDisplacements, cells: int = 24) -> Diagram:
    """Arrows on the average: from the model's points if it has any, or else from a grid.

    Parameters
    ----------
    model : Model
    moves : (vertices, 2) array
        From `mode_moves` or `group_moves`; or the result of `compute_pc_moves`.
    cells : int
        Of the grid, along the longer side.

    Returns
    -------
    Diagram, whose values are (2, arrows, 2): the tails and the tips.

    Examples
    --------
    >>> autoaam.render.arrows(model, autoaam.render.mode_moves(model, 0)).save("arrows.svg")
    """
    check_ranges(2, 200, cells=cells)
    base, tails = model.mesh.vertices, model.points
    if not len(tails):
        tails = np.unique(np.vstack(_create_grid_lines(base, cells, 1)), axis=0)
        tails = tails[~model.mesh.locate(tails).offsets.any(axis=1)]
    if isinstance(moves, LandmarkDisplacements):
        tails, tips = moves.points, moves.points + moves.displacements
    else:
        tips = model.mesh.locate(tails).place((base + _validate_displacements(model, moves))[None])[
            0
        ]
    canvas = Canvas(model, base, tails, tips)
    strokes = _draw_landmarks(canvas(model.points))
    for tail, tip in zip(
        *(meshes.as_complex(canvas(endpoints)) for endpoints in (tails, tips)), strict=True
    ):
        head = (tip - tail) * min(0.6, 16 / (abs(tip - tail) + 1e-9))
        shaft = np.array([tail, tip - head])
        corners = tip - head * np.array([0, 1 + 0.4j, 1 - 0.4j])
        strokes.append(Stroke(meshes.as_points(shaft), ARROW_COLOUR, 2.7))
        strokes.append(Stroke(meshes.as_points(corners), ARROW_COLOUR, 0))
    return Diagram(np.array([tails, tips]), canvas.draw_mean_appearance(base), strokes, [])
