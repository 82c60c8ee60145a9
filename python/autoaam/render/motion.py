"""A video's own frames, with their motion exaggerated or edited."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np

from .._core import Error
from ..datatypes.arrays import Array
from ..datatypes.code import Code
from ..geometry import meshes
from ..io.arguments import Input, PathArgument
from ..io.codes import read_codes
from ..io.csv_tables import read_csv_table
from ..io.readers.base import add_error_context
from ..io.transfer import index_run_names
from ..run import Key, Run
from .compositing import Photo, check_ranges, load_photos
from .shape_space import ShapeSpace, fit_to_canvas


def read_frame_codes(run: Run, path: PathArgument) -> tuple[dict[Key, Code], Array]:
    """The codes of a codes.csv by the index of their frame, and their times."""
    codes, times = read_codes(path, run.model)
    name_index, rows = index_run_names(run), [-1]
    with add_error_context(Path(path)):
        csv_table = read_csv_table(Path(path), lambda header: "image" in header, "the column image")
        for line, row in csv_table.rows:
            rows.append(run.index_of(name_index.match(row[csv_table.column("image")])))
            if rows[-1] <= rows[-2]:
                raise Error(f"line {line}: each frame can be drawn once, in the video's order")
    return dict(zip(rows[1:], codes, strict=True)), times


def exaggerated_frames(
    run: Run, factor: float, codes: Mapping[Key, Code] | None = None, *, images: Input | None = None
) -> Iterator[Array]:
    """The run's own frames, whole and at their own size, with the object's shape exaggerated.

    A frame in which the object was lost is left as it is.

    Parameters
    ----------
    run : Run
    factor : float
        The factor on the difference from the average shape. The pose is not exaggerated.
    codes : mapping from index or name to Code, optional
        Draw only these frames, with these poses and shape parameters in place of their own.
    images : path, paths or arrays, optional
        The run's frames, if they have moved or were arrays.

    Yields
    ------
    (H, W) or (H, W, 3) array of the frames' type, in the run's order.

    Examples
    --------
    >>> frames = autoaam.render.exaggerated_frames(run, 2, images=examples.images)
    >>> next(frames).shape
    (64, 64)
    """
    check_ranges(factor=factor)
    model, shape_space, is_aligned = run.model, ShapeSpace(run.model), run.table.get_modelled_mask()
    edited = {run.index_of(key): code for key, code in (codes or {}).items()}
    rows = np.arange(len(run.names)) if codes is None else np.array([*edited], int)
    if not len(rows):
        raise Error("there is nothing to draw")
    width, height = run.table.sizes[rows].max(axis=0).tolist()

    def compute_mesh(params: Array, pose: Array | None) -> Array:
        return meshes.as_complex(model.shape_of(params, pose))

    def draw_frame(photo: Photo) -> Array:
        params = run.shape_params[photo.index]
        pose = None if run.poses is None else run.poses[photo.index]
        code = edited.get(photo.index, Code(pose, params, params[:0]))
        target, transform = photo.shape, fit_to_canvas(photo.size, (width, height))
        if is_aligned[photo.index]:
            # The whole frame follows a change of pose. The modes' residual stays in the mesh.
            displacements = compute_mesh(factor * code.shape_params, pose) - compute_mesh(
                params, pose
            )
            target = (
                shape_space.remove_folds(target + displacements) if displacements.any() else target
            )
            before, after = (
                shape_space.estimate_pose(compute_mesh(params[:0], frame_pose))
                for frame_pose in (pose, code.pose)
            )
            transform = transform.compose(after).compose(before.inverse())
        warp = shape_space.warp(photo, transform(target), (width, height), transform.inverse())
        return photo.encode_pixels(photo.warp_linear_rgb(warp, (width, height)))

    return map(draw_frame, load_photos(run, rows, images))
