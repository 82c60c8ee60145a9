"""Preprocessing a sequence: region estimation, background subtraction and overlay removal."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..._core import Error
from ...datatypes.arrays import has_colour, sample_evenly
from ...execution.decisions import record_decision
from ...geometry import outline
from ...geometry.region import Region
from ...imaging.source import Source, SourceImage, read_named_image
from ...preprocessing.overlays import OverlayDetector
from ...preprocessing.scene import get_luminance
from ...preprocessing.static_background import estimate_static_background
from ..items import ItemLoader, is_blank
from ..region_estimation import estimate_region, find_unconnected_points
from ..request import Layout, Request

SEEK_STRIDE = 250  # frames; over a longer gap, seeking is cheaper than decoding


def _select_region(source: Source, layout: Layout, request: Request) -> Layout:
    """Return the layout around the most fully annotated frame's points, if no region is given."""
    visible_points = {
        name: points[np.isfinite(points[:, 0])] for name, points in request.marks.items()
    }
    names = [name for name in source.names if len(visible_points.get(name, ())) > 1]
    if request.has_region or not names:
        return layout
    name = max(names, key=lambda name: (name == request.roi_frame, len(visible_points[name])))
    annotations = np.array([request.marks[name], *request.marks.values()])
    unconnected = find_unconnected_points(
        annotations, outline.compute_mean_marks(annotations, False)
    )
    record_decision(f"The region is estimated from the marks of frame {name}")
    size = read_named_image(source, name, pixels=0).raster.image_size
    region = estimate_region(visible_points[name], unconnected, 0, size, request.config.matching)
    return replace(layout, reference=name).with_region(region, request)


def _read_sample_frames(source: Source, count: int, pixels: float) -> Iterator[SourceImage]:
    total = len(source.names)
    indices = set(sample_evenly(total, count))
    if total < SEEK_STRIDE * count:
        yield from source.read_images(lambda index, _: index in indices, pixels)
        return
    for index in sorted(indices):
        yield from source.select_range(index, index + 1).read_images(pixels=pixels)


def preprocess_sequence(
    source: Source, layout: Layout, request: Request
) -> tuple[Source, ItemLoader]:
    """Return the source, with any overlays inpainted, and its loader."""
    layout, config = _select_region(source, layout, request), request.config.sequences
    first = read_named_image(source, layout.reference, layout.read_pixels).raster
    if is_blank(first.pixels):
        raise Error(
            f"{source.label}: frame {layout.reference} is blank; name a frame that shows "
            "the object with --roi-frame"
        )
    loader = ItemLoader(layout, 1, 3 if has_colour(first.pixels) else 1)
    if not request.method.is_default:
        return source, loader

    overlay_detector, frames = OverlayDetector(source, layout.region), []
    for frame in _read_sample_frames(source, config.probe_count, layout.read_pixels):
        overlay_detector.add_image(frame.raster)
        frames.append(get_luminance(frame.raster.pixels).copy())
    if estimate := estimate_static_background(frames, first, layout.region, config):
        record_decision("The background is static, so it is subtracted before matching")
        scene, object_outline = estimate
        region = Region.within(object_outline, layout.region.image_size)
        layout = replace(layout.with_region(region, request), read_pixels=layout.read_pixels)
    else:
        scene = overlay_detector.estimate_scene(sequence=True)
    return scene.inpaint_source(source), replace(loader, layout=layout, scene=scene)
