"""Images: from a run's own pixels, from a model's codes, and figures for morphometrics.

The functions that end in `_image`, `_images` or `_frames` warp the original pixels. A code is
(pose, shape_params, appearance_params), and the functions on codes return or take a list of them,
so they combine: `draw(model, exaggerated(morph(a, b, 9), 2))`.
"""

from ..datatypes.code import Code
lazy from .averages import average_image
lazy from .caricatures import caricature_image, transform_image
lazy from .codes import (
    along_mode,
    average,
    code_of,
    display_range,
    draw,
    exaggerated,
    morph,
    read_codes,
    samples,
    save,
)
lazy from .components import compute_pc_moves
lazy from .diagrams import arrows, deformation_grid, group_moves, mode_moves
lazy from .drawing import Diagram
lazy from .groups import members
lazy from .morphs import morph_images
lazy from .motion import exaggerated_frames
lazy from .output import tiled, write
lazy from .variation import variation_map

__all__ = [
    "Code", "Diagram", "along_mode", "arrows", "average", "average_image", "caricature_image",
    "code_of", "compute_pc_moves", "deformation_grid", "display_range", "draw", "exaggerated",
    "exaggerated_frames", "group_moves", "members", "mode_moves", "morph", "morph_images",
    "read_codes", "samples", "save", "tiled", "transform_image", "variation_map", "write",
]  # fmt: skip
