"""Constraining the meshes of annotated images to their annotations."""

from collections import defaultdict

import numpy as np

from .. import _core
from ..config import CongealingConfig
from ..datatypes.arrays import Array
from ..geometry import meshes, points, smoothness
from ..geometry.meshes import Mesh
from .level import Level


def make_annotation_springs(
    level: Level, shapes: Array, quality: Array, annotations: points.Marks, config: CongealingConfig
) -> dict[int, list[_core.PointConstraint]]:
    """Return, by row, springs from the consensus points on the mesh to the annotations.

    A mesh that is too far away for the springs is moved in `shapes`, in place.
    """
    if len(annotations) < 2:
        return {}
    mesh = level.mesh
    votes = points.map_annotations_to_base(mesh, shapes, annotations)
    consensus = points.estimate_consensus(mesh, votes, quality[list(annotations)].clip(0) ** 8)
    in_frame, size = (
        level.to_frame(consensus),
        np.sqrt(np.prod(meshes.compute_bounds(mesh.vertices)[2:])),
    )
    springs, is_guiding = {}, points.select_guiding_points(consensus, annotations)
    for vote, (row, annotated) in zip(votes, annotations.items(), strict=True):
        is_valid = np.isfinite(vote[:, 0]) & is_guiding
        residual = np.linalg.norm(vote - consensus, axis=1)[is_valid]
        if len(residual) > 2 and residual.mean() > config.far_marks * size:
            shapes[row] = meshes.apply_fitted_similarity(
                mesh.vertices, consensus[is_valid], annotated[is_valid]
            )
        weight = config.mark_weight * level.mask.sum() / max(len(residual), 10)
        springs[row] = [
            _core.PointConstraint(level.frame_mesh, on_mesh, position, weight)
            for on_mesh, position in zip(in_frame[is_valid], annotated[is_valid], strict=True)
        ]
    return springs


def constrain_to_annotations(
    mesh: Mesh, shapes: Array, confidence: Array, annotations: points.Marks
) -> Array:
    """Return `shapes`, with the annotated ones deformed to put the consensus on their points."""
    if len(annotations) < 2:
        return shapes
    consensus = points.estimate_consensus(
        mesh,
        points.map_annotations_to_base(mesh, shapes, annotations),
        confidence[list(annotations)],
    )
    return deform_to_annotations(mesh, shapes, consensus, annotations)


def _compute_compliance(mesh: Mesh, anchors: _core.Anchors) -> tuple[Array, Array]:
    """Return how far a unit force at each anchor moves the vertices, and the anchors."""
    bending = smoothness.make_bending_energy(mesh).toarray()
    # The membrane term localises the deformation; the ridge makes the matrix invertible.
    stiffness = (
        bending / bending.diagonal().mean() + 0.02 * smoothness.make_membrane_energy(mesh).toarray()
    )
    stiffness += 1e-6 * np.eye(len(stiffness))
    weights = anchors.weights
    vertex_compliance = np.linalg.solve(stiffness, weights.T)
    return vertex_compliance, weights @ vertex_compliance + 0.01 * np.eye(len(weights))


def compute_point_influence(mesh: Mesh, base_points: Array) -> Array:
    """Return (vertices, points): the least bending of `mesh` that displaces each point by 1."""
    vertex_compliance, point_compliance = _compute_compliance(mesh, mesh.locate(base_points))
    return np.asarray(np.linalg.solve(point_compliance, vertex_compliance.T).T)


def deform_to_annotations(
    mesh: Mesh, shapes: Array, consensus: Array, annotations: points.Marks
) -> Array:
    """Return `shapes` with the least deformation that moves `consensus` onto `annotations`."""
    anchors, result = mesh.locate(np.nan_to_num(consensus)), shapes.copy()
    vertex_compliance, point_compliance = _compute_compliance(mesh, anchors)
    rows_by_mask = defaultdict(list)  # images with the same points share one factorisation
    for row, annotated in annotations.items():
        rows_by_mask[np.isfinite(annotated + consensus).all(axis=1).tobytes()].append(row)
    for mask, rows in rows_by_mask.items():
        is_valid = np.frombuffer(mask, bool)
        positions = zip(rows, anchors.place(shapes[rows]), strict=True)
        residuals = np.hstack([annotations[row] - current for row, current in positions])
        forces = np.linalg.solve(point_compliance[np.ix_(is_valid, is_valid)], residuals[is_valid])
        displacements = np.hsplit(vertex_compliance[:, is_valid] @ forces, len(rows))
        for row, displacement in zip(rows, displacements, strict=True):
            result[row] = mesh.unfold(shapes[row] + displacement)
    return result
