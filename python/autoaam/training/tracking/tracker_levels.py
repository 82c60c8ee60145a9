"""The levels of a tracker's pyramid: the default ones, and Saragih and Goecke's."""

from collections.abc import Callable
from dataclasses import InitVar, dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from ... import _core
from ..._core import Error, Features, Pyramid
from ...alignment.level import Level
from ...config import SequenceConfig
from ...datatypes.arrays import Array
from ...geometry import meshes, smoothness
from ...geometry.region import Region
from . import landmark_selection
from .templates import Grounded, Incremental, RobustGrounded, Template

# Video stores colour at a lower resolution than brightness, so matching it costs accuracy.
FEATURES = Features.gradients


@dataclass(frozen=True)
class TrackingOptions:
    """Settings of the methods "grounded" and "incremental". The defaults are the paper's.

    Parameters
    ----------
    smoothness : float
        Their eta: the weight of the pairwise smoothness term.
    smoothness_width : float
        The width of that term's Gaussian, in pixels of each level.
    spacing : float
        The minimum distance between landmarks, in the same pixels.
    grounding : float
        From 0 to 1: the first frame's weight in a grounded template.
    max_modes : int
        Of the incremental texture model.
    forgetting : float
        The fraction of that model's weight that each frame removes. 0 is their n / (n + 1).
    levels : int
        Of the pyramid.

    Examples
    --------
    >>> stiff = autoaam.TrackingOptions(smoothness=100)
    >>> clip = autoaam.synthetic.blobs(4, 64, sequence=True)
    >>> autoaam.build(clip.images, method="grounded", tracking=stiff).sequence
    True
    """

    smoothness: float = 10.0
    smoothness_width: float = 10.0
    spacing: float = landmark_selection.SPACING
    grounding: float = 0.3
    max_modes: int = 12
    forgetting: float = 0.0
    levels: int = 3

    def __post_init__(self) -> None:
        for name in ("smoothness", "smoothness_width", "levels"):
            if not getattr(self, name) > 0:
                raise Error(f"{name} is {getattr(self, name)}, but must be positive")


class LevelAlignment(NamedTuple):
    """A frame's alignment at one level."""

    shape: Array
    error: float
    quality: float
    visible: float  # the fraction of the mesh inside the frame
    texture: Array
    robust_weights: Array


@dataclass
class TrackerLevel:
    """One level of a tracker's pyramid."""

    level: Level
    prior: _core.Smoothness
    options: _core.AlignOptions
    make_template: Callable[[Array], Template]  # from a first texture
    first_frame: InitVar[Pyramid]
    template: Template = field(init=False)
    _aligner: _core.Aligner | None = field(default=None, init=False)

    def __post_init__(self, first_frame: Pyramid) -> None:
        self.options.features = self.level.features
        self.reset_to_shape(first_frame, self.level.mesh.vertices[None])

    def reset_to_shape(self, image: Pyramid, shapes: Array) -> None:
        """Reset the template to the texture of `image`."""
        self.template = self.make_template(self.level.warp([image], shapes, 1)[0][0])

    def align(self, image: Pyramid, start: Array) -> LevelAlignment:
        target, modes = self.template.target, self.template.modes
        if self._aligner is None or modes is not None:
            self._aligner = _core.Aligner(self.level.frame, self.prior, self.options, modes)
        texture, robust_weights = np.empty(target.shape, np.float32), np.empty_like(self.level.mask)
        job = _core.AlignJob(image, start, target, None, texture, robust_weights)
        (result,) = self._aligner.align([job], 1)
        quality = float(_core.compute_match_quality(result.correlation, result.visible))
        return LevelAlignment(
            result.shape, result.error, quality, result.visible, texture, robust_weights
        )


def warp_base_texture(level: Level, image: Pyramid) -> Array:
    return np.asarray(level.warp([image], level.mesh.vertices[None], 1)[0][0])


def _make_template_factory(level: Level, config: SequenceConfig) -> Callable[[Array], Template]:
    return partial(RobustGrounded, frame=level.frame, grounding=config.grounding, rate=config.rate)


def make_default_levels(
    first_frame: Pyramid, region: Region, config: SequenceConfig
) -> list[TrackerLevel]:
    """Return coarse regular meshes on gradient features, which initialise congealing."""
    levels, (width, blur, floor) = [], config.robust
    for resolution, cell in config.levels:
        scale = resolution / region.side
        level = Level(region.grid(cell / scale), scale, FEATURES)
        mesh = level.frame_mesh
        stiffness = config.membrane * smoothness.make_membrane_energy(mesh)
        prior = smoothness.make_prior(
            mesh, stiffness + config.bending * smoothness.make_bending_energy(mesh)
        )
        options = _core.AlignOptions(
            max_iterations=config.iterations,
            tolerance=config.tolerance,
            image_gradient=config.image_gradient,
            robust=_core.Robust(width=width, blur=blur, floor=floor),
        )
        levels.append(
            TrackerLevel(level, prior, options, _make_template_factory(level, config), first_frame)
        )
    return levels


def make_scoring_level(
    first_frame: Pyramid, region: Region, config: SequenceConfig
) -> TrackerLevel:
    """Return the level that scores every method. Intensities correlate even when it is lost."""
    scale = config.levels[0][0] / region.side
    level = Level(region.grid(region.side / config.scoring_cells), scale, FEATURES)
    prior = smoothness.make_prior(
        level.frame_mesh, smoothness.make_membrane_energy(level.frame_mesh)
    )
    options = _core.AlignOptions(max_iterations=0)
    return TrackerLevel(level, prior, options, _make_template_factory(level, config), first_frame)


def make_paper_levels(
    first_frame: Pyramid,
    region: Region,
    resolution: float,
    incremental: bool,
    settings: TrackingOptions,
) -> list[TrackerLevel]:
    """Return Saragih and Goecke's intensity pyramid, with separate landmarks at each level."""
    sizes = [resolution / 2**i for i in range(settings.levels)]
    levels = []
    for size in reversed([size for size in sizes if size >= 3 * settings.spacing] or sizes[:1]):
        scale = size / region.side
        level = Level(
            _make_salient_mesh(first_frame, region, scale, settings.spacing),
            scale,
            Features.intensity,
        )
        mesh, texture = level.frame_mesh, warp_base_texture(level, first_frame)
        stiffness = settings.smoothness * smoothness.make_pairwise_energy(
            mesh, settings.smoothness_width
        )
        options = _core.AlignOptions(
            image_gradient=1,
            robust=_core.Robust(width=1, floor=0.05 * float(texture.std()) * len(texture) ** 0.5),
            relative=True,
            joint=incremental,
            remove_pose=False,
        )
        template: Callable[[Array], Template] = partial(Grounded, grounding=settings.grounding)
        if incremental:
            modes, forgetting = settings.max_modes, settings.forgetting
            template = partial(Incremental, mask=level.mask, max_modes=modes, forgetting=forgetting)
        prior = smoothness.make_prior(mesh, stiffness, free_pose=False)
        levels.append(TrackerLevel(level, prior, options, template, first_frame))
    return levels


def _make_salient_mesh(image: Pyramid, region: Region, scale: float, spacing: float) -> meshes.Mesh:
    """Return a mesh of landmarks selected at `scale`, in the pixels of `image`."""
    view = Level(meshes.grid(region.box, region.side), scale, Features.intensity)
    corner = view.frame_mesh.vertices[0]
    picked = landmark_selection.select_landmarks(
        warp_base_texture(view, image).transpose(1, 2, 0),
        roi=meshes.compute_bounds(view.frame_mesh.vertices),
        spacing=spacing,
    )
    vertices = (picked.vertices - corner) / scale + region.box[:2]
    return region.trim_mesh(meshes.Mesh(vertices, picked.triangles))
