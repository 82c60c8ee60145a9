"""Dense correspondences between the images of a run."""

import numpy as np

from .._core import STEP_MARGIN, Error, Features
from ..alignment.level import Level
from ..datatypes.arrays import Array, has_colour
from ..geometry import meshes
from ..imaging.source import Raster
from ..run import Key, Run

MAX_SIZE = 2000  # of an aligned image, in pixels


def compute_displacements(
    mesh: meshes.Mesh, shape: Array, other: Array, size: Array | tuple[int, ...]
) -> Array:
    """Return (H, W, 2): each pixel's displacement from `shape` to `other`, or NaN off the mesh."""
    result = np.empty((size[1], size[0], 2), np.float32)
    mesh.flow(shape, other, result)
    return result


def flow(run: Run, source: Key, target: Key) -> Array:
    """The dense flow from one image to another.

    Parameters
    ----------
    run : Run
        A build or a fit.
    source, target : int or str
        The images' indices or names. Both must have been aligned.

    Returns
    -------
    flow : (H, W, 2) ndarray of float32
        The displacement (u, v) in pixels of each pixel of `source`. NaN outside the mesh.

    Examples
    --------
    >>> autoaam.export.flow(run, 0, 1).shape
    (64, 64, 2)
    """
    first, second = run.aligned_index(source), run.aligned_index(target)
    return compute_displacements(
        run.model.mesh, run.shapes[first], run.shapes[second], run.table.sizes[first]
    )


class LabelTransfer:
    """Transfers a label image, with 0 for the background, from one image to any other."""

    def __init__(self, run: Run, labels: Array, source: Key) -> None:
        self._run, self._shape = run, run.shapes[run.aligned_index(source)]
        self._labels = labels
        width, height = run.table.sizes[run.index_of(source)].tolist()
        if labels.shape[:2] != (height, width):
            raise Error(
                f"the mask is {labels.shape[1]}x{labels.shape[0]} pixels, but its image is "
                f"{width}x{height}"
            )
        is_labelled = np.asarray(np.atleast_3d(labels).any(axis=2))
        triangles, counts, _ = meshes.sum_spans(run.model.mesh, self._shape, is_labelled)
        if not is_labelled.any():
            raise Error("the mask is empty: it needs non-zero labels")
        if counts.sum() < 0.99 * is_labelled.sum():
            raise Error(
                "the mask reaches outside the modelled region, and would be cut off; build "
                "with a larger one"
            )
        self._vertices = np.unique(run.model.mesh.triangles[triangles[counts > 0]])

    def transfer_labels(self, target: Key) -> tuple[Array, Array]:
        """Return the labels on `target` by nearest neighbour, and the crop that contains them."""
        index, labels = self._run.index_of(target), self._labels
        shape, size = self._run.shapes[index], self._run.table.sizes[index]
        low = np.clip(shape[self._vertices].min(axis=0) - 2, 0, size - 1).astype(int)
        high = np.clip(shape[self._vertices].max(axis=0) + 3, low + 1, size).astype(int)
        backward_flow = compute_displacements(
            self._run.model.mesh, shape - low, self._shape, high - low
        )
        result = np.zeros((size[1], size[0], *labels.shape[2:]), labels.dtype)
        result[low[1] : high[1], low[0] : high[0]] = part = _sample_nearest(labels, backward_flow)
        return result, part


def _sample_nearest(labels: Array, backward_flow: Array) -> Array:
    """Return the label at each pixel's flow target; 0 where that is NaN or outside `labels`."""
    x = np.rint(backward_flow[..., 0] + np.arange(backward_flow.shape[1], dtype=np.float32))
    y = np.rint(
        backward_flow[..., 1] + np.arange(backward_flow.shape[0], dtype=np.float32)[:, None]
    )
    inside = (x >= 0) & (x < labels.shape[1]) & (y >= 0) & (y < labels.shape[0])
    result = np.zeros((*backward_flow.shape[:2], *labels.shape[2:]), labels.dtype)
    result[inside] = labels[y[inside].astype(np.int32), x[inside].astype(np.int32)]
    return result


def _get_warp_shape(run: Run, index: int, level: Level, rigid: bool) -> Array:
    shape, base = run.table.shapes[index], level.mesh.vertices
    return meshes.apply_fitted_similarity(base, base, shape) if rigid else shape


def _get_mask_slices(level: Level) -> tuple[slice, slice]:
    rows, columns = (np.flatnonzero(level.mask.any(axis=axis)) for axis in (1, 0))
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


def warp_image_to_base(run: Run, raster: Raster, key: Key, level: Level, rigid: bool) -> Array:
    """Return an image warped to the base shape, or only similarity-aligned to it if `rigid`."""
    shape = _get_warp_shape(run, index := run.index_of(key), level, rigid)
    step = float(abs(meshes.estimate_pose_factors(level.mesh.vertices, shape))) / level.scale
    pyramid = raster.pyramid(3 if has_colour(raster.pixels) else 1, finest_step=STEP_MARGIN * step)
    if run.table.flipped[index]:
        pyramid = pyramid.mirrored(raster.image_size[0])
    textures, visible = level.warp([pyramid], shape[None], 1)
    textures *= visible
    texture = textures[0, :, *_get_mask_slices(level)]
    return np.asarray(texture[0] if len(texture) == 1 else texture.transpose(1, 2, 0))


def warp_labels_to_base(run: Run, raster: Raster, key: Key, level: Level, rigid: bool) -> Array:
    """`warp_image_to_base` by nearest neighbour, so that labels are never blended."""
    shape = _get_warp_shape(run, index := run.index_of(key), level, rigid)
    backward_flow = compute_displacements(
        level.mesh, level.frame_mesh.vertices, shape, level.mask.shape[::-1]
    )
    labels = raster.pixels[:, ::-1] if run.table.flipped[index] else raster.pixels
    return _sample_nearest(labels, backward_flow)[_get_mask_slices(level)]


def create_full_size_level(run: Run) -> Level:
    mesh = run.model.mesh
    scale = min(1.0, MAX_SIZE / max(meshes.compute_bounds(mesh.vertices)[2:]))
    return Level(mesh, scale, Features.intensity)
