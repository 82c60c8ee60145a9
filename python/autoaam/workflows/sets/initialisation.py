"""The initial meshes of a set's training images, from matching a part model jointly in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..._core import Match, MatchScores, MeshFit, Pyramid
from ...datatypes.arrays import Array
from ...detection.part_model import Detector
from ...detection.pose_prior import PoseConstraints
from ...execution.context import ExecutionContext
from ...geometry import warps
from ...geometry.meshes import Mesh
from ...imaging.source import SourceImage
from ...training.detector.initialisation import PartGrid, initialise_set
from ..region_estimation import LocationPrior
from .sample import Sample

InitialFits = dict[int, MeshFit]  # by the image's index


@dataclass(frozen=True)
class SearchPyramidLoader:
    """Converts an image to the pyramid that is searched."""

    location_prior: LocationPrior
    grid: PartGrid
    channels: int
    max_pixels: int

    def load_pyramid(self, image: SourceImage) -> tuple[Pyramid, Array]:
        """Return the pyramid, and the region's expected pose."""
        pose, box = self.location_prior.predict_pose(image)
        area = np.prod(image.raster.image_size if box is None else 1.7 * np.array(box[2:]))
        step = max(abs(pose[0]) * self.grid.cell / 6, 1.4 * np.sqrt(area / self.max_pixels))
        return image.raster.pyramid(self.channels, box, step), pose


@dataclass(frozen=True)
class Initialiser:
    """The part model of the training images, and the mesh that its matches are converted to."""

    pyramid_loader: SearchPyramidLoader
    detector: Detector
    mesh: Mesh
    pose_constraints: PoseConstraints

    def detect_object(self, image: SourceImage) -> MeshFit:
        """Search another image. Only pretrained features need this, since the core lacks them."""
        pyramid, pose = self.pyramid_loader.load_pyramid(image)
        expected = self.pyramid_loader.grid.compute_transform(pose)
        match, score_margin = self.detector.find(pyramid, expected)
        return self.convert_matches([match], [score_margin])[0]

    def convert_matches(
        self, matches: Sequence[Match], score_margins: Sequence[float]
    ) -> list[MeshFit]:
        """Return the meshes that the parts of `matches` imply."""
        signs = np.array([[[-1 if match.pose.mirrored else 1, 1]] for match in matches])
        points = signs * np.array([match.points for match in matches])
        vertices = self.pyramid_loader.grid.cells(self.mesh.vertices)
        shapes = warps.warp_points(vertices, self.detector.parts.points, points)
        noise = self.detector.poses.noise
        return [
            MeshFit(
                shape=sign * self.mesh.unfold(shape),
                mirrored=match.pose.mirrored,
                scores=MatchScores(part_score=match.score, log_odds=margin / noise),
            )
            for sign, shape, match, margin in zip(
                signs, shapes, matches, score_margins, strict=True
            )
        ]


def initialise_sample(
    sample: Sample, context: ExecutionContext
) -> tuple[Initialiser, InitialFits, InitialFits]:
    """Return the initialiser, the main cluster's meshes, and the leave-one-out meshes."""
    image_set, request, config = sample.image_set, sample.request, sample.request.config
    region = image_set.location_prior.layout.region
    grid = PartGrid.from_region(region, config.matching)
    channels = 1 if request.features is None else 3
    pyramid_loader = SearchPyramidLoader(
        image_set.location_prior, grid, channels, config.sets.searched_pixels
    )
    views = sample.map_images(
        lambda image: (image.name, *pyramid_loader.load_pyramid(image)),
        sample.training_indices,
        "Reading",
        context,
    )
    indices, (names, images, poses) = list(views), zip(*views.values(), strict=True)
    marks = image_set.seed or request.marks
    result = initialise_set(
        images,
        np.array(poses),
        {row: marks[name] for row, name in enumerate(names) if name in marks},
        image_set.marks,
        region,
        request.pose_constraints,
        request.features,
        config.matching,
        context,
    )
    initialiser = Initialiser(
        pyramid_loader, result.detector, region.grid(1.5 * grid.cell), result.pose_constraints
    )

    def convert_matches(matches: Mapping[int, Match]) -> InitialFits:
        score_margins = [result.score_margins.get(row, np.inf) for row in matches]
        fits = initialiser.convert_matches([*matches.values()], score_margins) if matches else []
        return {indices[row]: fit for row, fit in zip(matches, fits, strict=True)}

    return initialiser, convert_matches(result.matches), convert_matches(result.left_out_matches)
