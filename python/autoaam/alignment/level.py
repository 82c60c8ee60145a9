"""A mesh at one resolution, and the alignment of batches of images to it."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from .. import _core
from .._core import Features, Pyramid
from ..datatypes.arrays import Array
from ..execution.context import ExecutionContext
from ..geometry.meshes import Mesh

# Frame pixels that one call into the core aligns on each thread; Ctrl-C is noticed between calls.
PIXELS_PER_CALL = 500_000


class Level:
    def __init__(self, mesh: Mesh, scale: float, features: Features) -> None:
        self.mesh = mesh  # in image pixels
        self.scale = scale  # frame pixels per image pixel
        self.features = features
        self.frame = _core.Frame(mesh, scale)
        self.frame_mesh = self.frame.mesh  # in frame pixels, the units of a smoothness term
        self.mask = self.frame.mask

    def __reduce__(self) -> tuple[type, tuple[Mesh, float, Features]]:
        return Level, (self.mesh, self.scale, self.features)

    def warp(self, images: Sequence[Pyramid], shapes: Array, threads: int) -> tuple[Array, Array]:
        """Return textures (images, planes, H, W) and their visibility (images, H, W)."""
        textures, visible = self.allocate_buffers(len(images), images[0].channels)
        self.frame.warp(images, shapes, self.features, textures, visible, threads)
        return textures, visible

    def allocate_buffers(self, count: int, channels: int) -> tuple[Array, Array]:
        planes = _core.count_planes(self.features, channels)
        textures = np.empty((count, planes, *self.mask.shape), np.float32)
        return textures, np.empty((count, *self.mask.shape), np.float32)

    def to_frame(self, points: Array) -> Array:
        return np.asarray(
            (points - self.mesh.vertices[0]) * self.scale + self.frame_mesh.vertices[0]
        )

    def transfer_shapes(self, anchors: _core.Anchors, shapes: Array) -> Array:
        """Convert `shapes` of another mesh, on which `anchors` locates this mesh's vertices."""
        return np.array([self.mesh.unfold(shape) for shape in anchors.place(shapes)])


@dataclass
class Aligned:
    """One row for each image. The fields are those of the core's Alignment."""

    shapes: Array
    error: Array
    roughness: Array
    correlation: Array
    visible: Array
    textures: Array  # these two have no columns unless they were asked for
    robust_weights: Array

    @classmethod
    def at(cls, shapes: Array, quality: Array, error: Array | float = 0) -> Aligned:
        """Return the alignment of meshes that another method estimated."""
        zeros, empty = np.zeros(len(shapes)), np.empty((len(shapes), 0), np.float32)
        return cls(
            shapes.astype(float), zeros + error, zeros, zeros + quality, zeros + 1, empty, empty
        )

    @classmethod
    def concatenate_rows(cls, parts: Sequence[Aligned]) -> Aligned:
        columns = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(*map(np.concatenate, columns))

    @property
    def quality(self) -> Array:
        return _core.compute_match_quality(self.correlation, self.visible)

    @property
    def confidence(self) -> Array:
        return _core.compute_match_confidence(self.quality, self.roughness)

    def drop_textures(self) -> Aligned:
        """Return a copy without the textures and robust weights."""
        empty = np.empty((len(self.shapes), 0), np.float32)
        return replace(self, textures=empty, robust_weights=empty)

    def __getitem__(self, rows: Array | slice) -> Aligned:
        return Aligned(*(getattr(self, field.name)[rows] for field in fields(self)))


class LevelAligner:
    """The core's aligner for one level, prior and set of options."""

    def __init__(
        self,
        level: Level,
        prior: _core.Smoothness,
        options: _core.AlignOptions,
        appearance: Array | None = None,
    ) -> None:
        self.level = level
        options.features = level.features
        self.prior, self.options = prior, options
        self._aligner = _core.Aligner(level.frame, prior, options, appearance)

    def align(
        self,
        images: Sequence[Pyramid],
        starts: Array,
        targets: Array,
        context: ExecutionContext,
        *,
        textures: bool = False,
        marks: dict[int, list[_core.PointConstraint]] | None = None,
    ) -> Aligned:
        """Align each image from each of its starts.

        `starts` is (images, vertices, 2) or (images, starts, vertices, 2), and the result has a row
        for each start. `targets` is one texture, or one for each image. `textures` asks for the
        aligned textures.
        """
        start_count = starts.shape[1] if starts.ndim == 4 else 1
        starts = starts.reshape(-1, *starts.shape[-2:])
        count = len(starts)
        outputs = robust_weights = np.empty((count, 0), np.float32)
        if textures:
            outputs, robust_weights = self.level.allocate_buffers(count, images[0].channels)
        jobs = [
            _core.AlignJob(
                images[row // start_count],
                start,
                targets[row // start_count] if targets.ndim == 4 else targets,
                marks.get(row // start_count) if marks else None,
                outputs[row] if textures else None,
                robust_weights[row] if textures else None,
            )
            for row, start in enumerate(starts)
        ]
        step = context.threads * max(2, PIXELS_PER_CALL // self.level.mask.size)
        results = [
            result
            for first in range(0, count, step)
            for result in self._aligner.align(jobs[first : first + step], context.threads)
        ]
        scores = np.array([(r.error, r.roughness, r.correlation, r.visible) for r in results])
        error, roughness, correlation, visible = scores.T
        shapes = np.array([result.shape for result in results])
        return Aligned(shapes, error, roughness, correlation, visible, outputs, robust_weights)


def sum_textures(textures: Array, robust_weights: Array, weights: Array) -> tuple[Array, Array]:
    """Return the sum of `textures` under pixel and image weights, and the sum of weights."""
    # The small term defines the mean in the margin, where the robust weights are 0.
    pixel_weights = (robust_weights + np.float32(1e-3)) * weights.astype(np.float32)[:, None, None]
    return np.einsum("nchw,nhw->chw", textures, pixel_weights), pixel_weights.sum(axis=0)


def compute_mean_texture(textures: Array, robust_weights: Array, weights: Array) -> Array:
    return np.asarray(np.divide(*sum_textures(textures, robust_weights, weights)))


def normalise_textures(textures: Array, mask: Array) -> Array:
    """Return `textures` as rows whose dot products are their correlations over `mask`."""
    values = textures.reshape(*textures.shape[:2], -1).compress(mask.ravel() > 0, axis=2)
    rows = (values - values.mean(axis=2, keepdims=True)).reshape(len(textures), -1)
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-12))
