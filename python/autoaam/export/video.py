"""A video of the input with the meshes drawn on."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from ..datatypes.arrays import Array
from ..geometry.semilandmarks import get_curve_ranges
from ..imaging import previews
from ..imaging.source import SourceImage
from ..io.arguments import Input, PathArgument, read_run_images
from ..io.input_protection import protect_inputs
from ..io.marks import LandmarkTable
from ..io.readers.video import compute_playback_times, write_video
from ..io.transfer import AnyMarks, build_landmark_table
from ..run import Run

MAX_SIZE = 1920  # pixels


def _find_edge_paths(triangles: Array) -> list[Array]:
    """Return vertex paths that cover each edge once, which minimises the number of draw calls."""
    successors: dict[int, set[int]] = defaultdict(set)
    for edge in triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2).tolist():
        successors[min(edge)].add(max(edge))
    edge_paths = []
    for first in sorted(successors):
        while successors[first]:
            edge_path = [first]
            while successors[edge_path[-1]]:
                edge_path.append(successors[edge_path[-1]].pop())
            edge_paths.append(np.array(edge_path))
    return edge_paths


def _get_polylines(data: LandmarkTable, is_contour: bool) -> list[Array]:
    """Return the point indices along each curve. A closed one ends with its first point."""
    point_count = len(data.names)
    curves, outlines = (
        ([], [point_count]) if is_contour else (data.extras.curves, data.extras.outlines)
    )
    ranges = get_curve_ranges(point_count, curves, outlines)
    return [np.array([*indices, *indices[:is_closed]]) for indices, is_closed in ranges]


@protect_inputs
def overlay(
    run: Run,
    path: PathArgument,
    marks: AnyMarks = None,
    *,
    images: Input | None = None,
    mesh: bool = True,
    contour: bool = False,
) -> None:
    """Write an MP4 video of the frames with the mesh and any points drawn on. Red is not "ok".

    The points of a curve or an outline are joined.

    Parameters
    ----------
    run : Run
        A build or a fit.
    path : path
        The file to write.
    marks : Marks or dict, optional
        A `read_marks` result, or (points, 2) as (x, y) in pixels for each marked image, by index
        or name. By default, the points that the run was built with or its model has.
    images : path, list of paths or (N, H, W[, 3]) array, optional
        The run's images, if they have moved or were arrays.
    mesh : bool
        False draws only the points and their curves.
    contour : bool
        Join all the points as one closed contour, as `areas` does.

    Examples
    --------
    >>> autoaam.export.overlay(run, "check.mp4", images=examples.images)
    """
    has_points = marks is not None or len(run.model.points) or contour or not mesh
    data = build_landmark_table(run, marks) if has_points else None
    edge_paths = _find_edge_paths(run.model.mesh.triangles) if mesh else []
    polylines = [] if data is None else _get_polylines(data, contour)
    scale = min(1, MAX_SIZE / run.table.sizes.max())
    canvas = tuple(np.ceil(scale * run.table.sizes.max(axis=0)).astype(int).tolist())
    is_reliable = run.table.is_reliable() if data is None else data.is_reliable
    times = compute_playback_times(run.times)

    def draw_frame(
        source_image: SourceImage, value_range: tuple[float, float]
    ) -> tuple[Array, float]:
        index = run.index_of(source_image.name)
        size = tuple(np.round(scale * run.table.sizes[index]).astype(int))
        frame_image = Image.fromarray(previews.to_uint8(source_image.raster.pixels, value_range))
        image = Image.new("RGB", canvas)
        image.paste(
            frame_image
            if frame_image.size == size
            else frame_image.resize(size, Image.Resampling.BILINEAR)
        )
        drawing = ImageDraw.Draw(image, "RGBA")
        colour = (255, 220, 0, 110) if is_reliable[index] else (255, 40, 40, 200)
        vertices = (scale * run.shapes[index]).round()
        for edge_path in edge_paths:
            drawing.line(vertices[edge_path].ravel().tolist(), colour)
        if data is not None:
            point_colour = (0, 255, 255) if is_reliable[index] or mesh else (255, 40, 40)
            points = scale * np.where(
                data.get_invisible(index)[:, None], np.nan, data.points[index]
            )
            is_drawn = np.isfinite(points[:, 0])
            for indices in polylines:
                drawing.line(points[indices[is_drawn[indices]]].ravel().tolist(), point_colour)
            for x, y in points[is_drawn].tolist():
                drawing.ellipse((x - 1.5, y - 1.5, x + 1.5, y + 1.5), point_colour)
        return np.asarray(image), times[index]

    def draw_frames() -> Iterator[tuple[Array, float]]:
        value_range = None
        for image in read_run_images(run, images, pixels=np.prod(canvas) / 2):
            value_range = value_range or previews.compute_display_range(image.raster.pixels)
            yield draw_frame(image, value_range)

    write_video(Path(path), draw_frames())
