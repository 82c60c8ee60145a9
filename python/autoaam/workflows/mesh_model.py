"""The part of a model that finds meshes: its detector, its stages and its status thresholds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .. import _core
from .._core import Features, MatchScores, MeshFit, Pca, StatusThresholds
from ..aam import shape_model
from ..aam.appearance import estimate_appearance_basis
from ..alignment.level import Level
from ..alignment.stage import Stage, export_stages
from ..config import SetConfig
from ..datatypes.arrays import Array
from ..datatypes.status import Status
from ..detection.pose_prior import PoseConstraints
from ..execution.context import ExecutionContext, run_concurrently
from ..features.descriptors import CachedValue
from ..geometry.meshes import Mesh
from ..model import Model
from ..training.congealing.group import compute_typical_quality
from ..training.detector.model_detector import (
    Example,
    TrainedDetector,
    make_mesh_region,
    train_detector,
)
from .items import Item, ItemLoader
from .request import Request

PLACEHOLDER_RESOLUTION = 16  # frame pixels across the appearance that a valid model needs
SAMPLE_MARGIN = 0.1  # below the lowest score of the sample's inliers, other images are accepted
INLIER_SCORE_RATIO = 0.6  # of the typical part score


@dataclass(frozen=True)
class MeshModel(CachedValue):
    """A model without modes, and the core's routine from an image to its mesh."""

    model: Model

    @cached_property
    def fitter(self) -> _core.MeshFitter:
        return _core.MeshFitter(self.model.core)

    def with_thresholds(self, thresholds: StatusThresholds) -> MeshModel:
        return MeshModel(self.model.changed(thresholds=thresholds))

    def classify_status(self, fit: MeshFit) -> Status:
        """Return the status that `fitter` gives, for a `fit` from before the thresholds."""
        assert self.model.core.thresholds is not None
        return Status(_core.classify_status(fit.scores, fit.mirrored, self.model.core.thresholds))

    def estimate_thresholds(self, scores: Sequence[MatchScores]) -> StatusThresholds:
        """Return the thresholds relative to the typical quality of `scores`."""
        detector, quality = self.model.core.detector, np.array([s.quality for s in scores])
        assert detector is not None
        return _core.make_status_thresholds(
            compute_typical_quality(quality), detector.typical_score, detector.chance_score
        )

    def estimate_set_thresholds(
        self,
        scores: Sequence[MatchScores],
        left_out_quality: float,
        is_member: Array,
        is_other_class: Array,
        config: SetConfig,
    ) -> StatusThresholds:
        """Return the thresholds for a set, whose images may all match poorly.

        `left_out_quality` is the typical quality against a template without the image itself. The
        masks select the training images of the main class, and those of a second one.
        """
        thresholds, detector = self.estimate_thresholds(scores), self.model.core.detector
        assert detector is not None
        quality, part_scores = np.array([(s.quality, s.part_score) for s in scores]).T
        min_quality = config.min_quality * compute_typical_quality(quality) / left_out_quality
        thresholds.doubtful_quality = max(thresholds.doubtful_quality, min_quality)
        thresholds.doubtful_part_score = config.min_score
        # An image with an atypical texture still has the object's parts. If even the best images
        # match poorly, the worst need not be outliers.
        is_inlier = (
            (quality >= thresholds.outlier_quality)
            | (
                part_scores
                > max(INLIER_SCORE_RATIO * detector.typical_score, 2 * detector.chance_score)
            )
            | (left_out_quality < config.min_quality)
        )

        def lower_threshold(threshold: float, values: Array) -> float:
            lowest = np.nanmin(values[is_inlier], initial=np.inf)
            return float(min(threshold, lowest * (1 - SAMPLE_MARGIN * np.sign(lowest))))

        thresholds.outlier_quality = lower_threshold(thresholds.outlier_quality, quality)
        thresholds.outlier_part_score = lower_threshold(thresholds.outlier_part_score, part_scores)
        thresholds.outlier_evidence = lower_threshold(
            thresholds.outlier_evidence, quality * part_scores
        )
        if is_other_class.any():
            main, other = np.median(quality[is_member]), np.median(quality[is_other_class])
            boundary = min((main + other) / 2, (1 - SAMPLE_MARGIN) * main)
            thresholds.outlier_quality = max(thresholds.outlier_quality, boundary)
        return thresholds


def train_mesh_model(
    mesh: Mesh,
    items: Sequence[Item],
    stages: Sequence[Stage],
    loader: ItemLoader,
    request: Request,
    context: ExecutionContext,
    *,
    weights: Mapping[int, float] | None = None,
    part_points: Array | None = None,
    pose_constraints: PoseConstraints | None = None,
) -> tuple[MeshModel, TrainedDetector]:
    """Train a detector on `items`, with `weights` by row, and combine it with `stages`."""
    region = loader.layout.region
    examples = [Example(item.matched, item.shape, item.image_size, item.flipped) for item in items]
    constraints = pose_constraints or replace(request.pose_constraints, mirrored=False)
    extent = make_mesh_region(mesh, region.image_size) if part_points is None else region
    config = request.config.matching
    detector, core_stages = run_concurrently(
        lambda: train_detector(
            mesh, extent, examples, constraints, config, context, weights, part_points
        ),
        lambda: export_stages(stages, loader.matched_channels),
        context.threads,
    )
    level = Level(mesh, PLACEHOLDER_RESOLUTION / min(region.box[2:]), Features.intensity)
    appearance = estimate_appearance_basis(level, [items[0].coded], items[0].shape[None], 0, 1)
    shape = Pca().updated(np.zeros((1, mesh.vertices.size)), _core.PcaOptions(max_modes=0))
    model = shape_model.assemble_model(mesh, region.image_size, shape, appearance, [], True, True)
    model = model.changed(
        detector=detector.to_core(),
        stages=core_stages,
        scene=loader.scene.core,
    )
    return MeshModel(model), detector
