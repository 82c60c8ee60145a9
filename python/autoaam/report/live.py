"""The data for the report's sliders and its gallery."""

import base64
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..aam.appearance import create_appearance_level
from ..datatypes.arrays import Array
from ..io.marks import LandmarkTable
from ..render.outline import SmoothOutline
from ..run import Run

SLIDER_COUNT = 6  # of each kind
TEXTURE_SIZE = 200  # pixels; larger textures are subsampled


def _encode_base64(values: Array, dtype: str = "<f4") -> str:
    return base64.b64encode(np.ascontiguousarray(values, dtype).tobytes()).decode()


def _serialise_appearance(run: Run, value_range: tuple[float, float]) -> dict[str, Any]:
    model = run.model
    pca = model.core.appearance.pca
    level = create_appearance_level(model.mesh, model.core.appearance)
    step = max(1, round(max(level.mask.shape) / TEXTURE_SIZE))
    gain = 255 / (value_range[1] - value_range[0])

    def subsample_planes(values: Array) -> Array:
        return values.reshape(-1, *level.mask.shape)[:, ::step, ::step]

    modes = []
    for mode, variance in zip(pca.basis[:SLIDER_COUNT], pca.variances, strict=False):
        difference = subsample_planes(mode) * np.sqrt(variance) * gain
        unit = float(np.abs(difference).max()) / 127 or 1.0
        modes.append({"unit": unit, "values": _encode_base64((difference / unit).round(), "i1")})
    mean = ((subsample_planes(pca.mean) - value_range[0]) * gain).clip(0, 255).round()
    return {
        "size": mean.shape,
        "vertices": _encode_base64(level.frame_mesh.vertices / step),
        "mean": _encode_base64(mean, "u1"),
        "modes": modes,
    }


def build_live_data(
    run: Run, value_range: tuple[float, float], points: LandmarkTable | None
) -> dict[str, Any]:
    model = run.model
    deviations = np.sqrt(model.shape_variances[:SLIDER_COUNT])
    is_modelled = run.table.get_modelled_mask()
    is_annotated = np.asarray(points.marked.all(axis=1) if points else [False] * len(run.names))
    indices = sorted(run.previews, key=lambda index: (is_annotated[index], run.confidence[index]))
    mean, outline = model.shape_of(), SmoothOutline(model.mesh)
    modes = [mode * scale for mode, scale in zip(model.shape_basis, deviations, strict=False)]
    loops = [outline.compute_loops(shape) for shape in (mean, *(mean + mode for mode in modes))]

    def append_outline(shape: Array, outline_points: Sequence[Array]) -> str:
        return _encode_base64(np.vstack([shape, *outline_points]))

    return {
        "triangles": model.mesh.triangles.ravel().tolist(),
        # The points of the smooth outline follow the vertices, so the sliders move both.
        "outlineLengths": list(map(len, loops[0])),
        "meanShape": append_outline(mean, loops[0]),
        "shapeModes": [
            append_outline(mode, list(map(np.subtract, displaced, loops[0], strict=True)))
            for mode, displaced in zip(modes, loops[1:], strict=True)
        ],
        "appearance": _serialise_appearance(run, value_range),
        "images": [
            {
                "index": index,
                "name": run.names[index],
                "size": run.table.sizes[index].tolist(),
                "status": (points or run).status[index],
                "aligned": bool(is_modelled[index]),
                "confidence": round(float(run.confidence[index]), 3),
                "shape": _encode_base64(run.shapes[index]),
                "points": _encode_base64(points.points[index]) if points else "",
                "marked": _encode_base64(points.marked[index], "u1") if points else "",
                "preview": base64.b64encode(run.previews[index]).decode(),
            }
            for index in indices
        ],
    }
