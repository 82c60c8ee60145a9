"""Exporting a run's results in the formats of other programs."""

lazy from ..results.dense_correspondence import flow
lazy from .dense import aligned, flows, frames
lazy from .labels import masks
lazy from .measures import areas, meshes, points, scores
lazy from .video import overlay

__all__ = [
    "aligned",
    "areas",
    "flow",
    "flows",
    "frames",
    "masks",
    "meshes",
    "overlay",
    "points",
    "scores",
]
