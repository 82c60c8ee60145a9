"""The options of a build, kept as JSON in a run's `inputs` so that an update can follow them."""

import zlib
from dataclasses import replace
from typing import Any

import msgspec
import numpy as np

from .._core import Error
from ..aam.model_config import ModelConfig
from ..datatypes.arrays import Array, Box, check_size
from ..detection.pose_prior import PoseConstraints
from ..features.dinov2 import Dinov2
from ..geometry import meshes
from ..run import Run
from ..training.tracking.tracker_levels import TrackingOptions
from ..workflows.request import METHODS, Request
from .readers.base import add_error_context


class Settings(msgspec.Struct):
    roi: list[float] | None
    mask: tuple[tuple[int, int], bytes] | None  # its shape, and its compressed bits
    roi_frame: str | None
    boxes: dict[str, Box]
    method: str
    model_config: ModelConfig = msgspec.field(name="design")
    resolution: float | None
    pose_constraints: PoseConstraints = msgspec.field(name="freedom")
    dinov2: tuple[str | None] | None  # the directory of its weights
    tracking: TrackingOptions | None
    seed: int
    excluded: list[str] = []
    training_steps: int | None = None


def serialise_request(request: Request, seed: int) -> dict[str, Any]:
    mask = None if request.mask is None else np.asarray(request.mask) != 0
    settings = Settings(
        None if request.roi is None else np.asarray(request.roi, float).tolist(),
        None if mask is None else (mask.shape, zlib.compress(np.packbits(mask).tobytes())),
        request.roi_frame,
        dict(request.boxes),
        request.method.name,
        request.model_config,
        request.resolution,
        request.pose_constraints,
        (request.features.weights,) if isinstance(request.features, Dinov2) else None,
        request.tracking,
        seed,
        sorted(request.excluded),
        request.training_steps and int(request.training_steps),
    )
    return {"build": msgspec.to_builtins(settings, enc_hook=np.generic.item)}


def _decode_mask(shape: tuple[int, int], data: bytes) -> Array:
    height, width = shape
    check_size(width, height)
    byte_count = -(-width * height // 8)
    bits = zlib.decompressobj().decompress(data, max(byte_count, 0) + 1)
    if len(bits) != byte_count or min(shape) < 1:
        raise Error(f"the stored mask has {len(bits)} bytes, which is not {width}x{height} bits")
    return np.unpackbits(np.frombuffer(bits, np.uint8), count=width * height).reshape(shape)


@add_error_context("the options stored in run.npz")
def restore_request(run: Run) -> tuple[Request, int]:
    """Return the request that `run` was built with, without its marks, and the seed."""
    if "build" not in run.inputs:  # a fit, or a build that stored no options
        request = Request(run.sequence, model_config=ModelConfig(has_pose=run.model.has_pose))
        if run.sequence:
            row = int(run.confidence.argmax())
            roi = meshes.compute_bounds(run.shapes[row])
            request = replace(request, roi=roi, roi_frame=run.names[row])
        return request, 0
    settings = msgspec.convert(run.inputs["build"], Settings, strict=False)
    request = Request(
        run.sequence,
        settings.roi,
        None if settings.mask is None else _decode_mask(*settings.mask),
        settings.roi_frame,
        settings.boxes,
        method=METHODS[settings.method],
        model_config=settings.model_config,
        resolution=settings.resolution,
        pose_constraints=settings.pose_constraints,
        features=None if settings.dinov2 is None else Dinov2(*settings.dinov2),
        tracking=settings.tracking,
        excluded=frozenset(settings.excluded),
        training_steps=settings.training_steps,
    )
    return request, settings.seed
