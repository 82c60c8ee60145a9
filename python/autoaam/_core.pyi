"""The bindings of the C++ core, whose headers document it."""

from collections.abc import Callable, Sequence
from enum import Enum
from os import PathLike
from typing import Any

from numpy.typing import ArrayLike

from .datatypes.arrays import Array

MAX_IMAGE_PIXELS: int
MAX_LEVELS: int
MAX_MODES: int
RAW_DEPTH: int
MIN_GRID_SIZE: int
STEP_MARGIN: float

class Error(ValueError): ...

class Features(Enum):
    intensity = 0
    gradients = 1
    colour_gradients = 2
    shaded_gradients = 3

class Algorithm(Enum):
    project_out = 0
    alternating = 1
    simultaneous = 2

class StopReason(Enum):
    converged = 0
    max_iterations = 1
    lost = 2

def kernel_name() -> str: ...
def count_planes(features: Features, channels: int) -> int: ...
def compute_match_quality(correlation: ArrayLike, visible: ArrayLike) -> Array: ...
def learn_trusted(
    frame: Frame,
    anchor: ArrayLike,
    texture_weight: float,
    texture: ArrayLike,
    robust_weights: ArrayLike,
    rate: float,
    target: Array,
) -> None: ...
def compute_match_confidence(quality: ArrayLike, roughness: ArrayLike) -> Array: ...
def compute_pose_cost(log_size: ArrayLike, angle: ArrayLike) -> Array: ...
def blur_by_tent(planes: Array, width: int, height: int, radius: int) -> None: ...
def add_light(
    image: Array, white: float, nodes: Array, step: int, canvas: Array, threads: int
) -> None: ...
def encode_light(linear: Array, out: Array, threads: int) -> None: ...

class Box:
    def __init__(self, x: float, y: float, width: float, height: float) -> None: ...

class PyramidOptions:
    channels: int
    shrink: int
    origin: Sequence[float]
    window: Box
    finest_step: float
    coarsest_step: float
    def __init__(self, **fields: Any) -> None: ...

class Pyramid:
    channels: int
    window: tuple[float, float, float, float]
    def __init__(self, image: Array, options: PyramidOptions) -> None: ...
    def mirrored(self, width: int) -> Pyramid: ...
    def with_channels(self, channels: int) -> Pyramid: ...

class Anchors:
    offsets: Array
    weights: Array
    def place(self, shapes: ArrayLike) -> Array: ...

class Mesh:
    vertices: Array
    triangles: Array
    def __init__(self, vertices: ArrayLike, triangles: ArrayLike) -> None: ...
    def rasterise(self, shape: ArrayLike, width: int, height: int) -> Array: ...
    def flow(self, shape: ArrayLike, other: ArrayLike, out: Array) -> None: ...
    def locate(self, points: ArrayLike, shape: ArrayLike | None = None) -> Anchors: ...
    def unfold(self, shape: ArrayLike) -> Array: ...

class Frame:
    mesh: Mesh
    mask: Array
    def __init__(self, mesh: Mesh, scale: float) -> None: ...
    def warp(
        self,
        images: Sequence[Pyramid],
        shapes: Array,
        features: Features,
        textures: Array,
        visible: Array,
        threads: int,
    ) -> None: ...
    def draw(
        self, texture: ArrayLike, shape: ArrayLike, width: int, height: int
    ) -> tuple[Array, Array]: ...

class PcaOptions:
    max_modes: int
    forgetting: float
    weights: Array
    threads: int
    def __init__(self, **fields: Any) -> None: ...

class Pca:
    mean: Array
    basis: Array
    variances: Array
    samples: float
    total_variance: float
    def __init__(
        self,
        mean: ArrayLike = ...,
        basis: ArrayLike = ...,
        variances: ArrayLike = ...,
        samples: float = ...,
        total_variance: float = ...,
    ) -> None: ...
    def truncated(self, modes: int) -> Pca: ...
    def quantized(self) -> Pca: ...
    def composed(self, inner: Pca, residual_variance: float) -> Pca: ...
    def encode(self, sample: ArrayLike, weights: ArrayLike | None = None) -> Array: ...
    def decode(self, params: ArrayLike) -> Array: ...
    def merged(self, other: Pca, options: PcaOptions) -> Pca: ...
    def updated(self, samples: ArrayLike, options: PcaOptions) -> Pca: ...

class Robust:
    width: float
    floor: float
    blur: float
    def __init__(self, **fields: float) -> None: ...

class AlignOptions:
    features: Features
    max_iterations: int
    tolerance: float
    image_gradient: float
    damping: float
    robust: Robust
    relative: bool
    joint: bool
    remove_pose: bool
    def __init__(self, **fields: Any) -> None: ...

class Smoothness:
    def __init__(
        self,
        rows: ArrayLike,
        columns: ArrayLike,
        values: ArrayLike,
        modes: ArrayLike,
        penalties: ArrayLike,
        rest: ArrayLike,
    ) -> None: ...

class PointConstraint:
    def __init__(self, mesh: Mesh, on_mesh: Array, position: Array, weight: float) -> None: ...

class AlignJob:
    def __init__(
        self,
        image: Pyramid,
        start: ArrayLike,
        target: ArrayLike,
        constraints: Sequence[PointConstraint] | None = None,
        texture: Array | None = None,
        robust_weights: Array | None = None,
    ) -> None: ...

class Alignment:
    shape: Array
    error: float
    roughness: float
    correlation: float
    visible: float
    iterations: int

class Aligner:
    def __init__(
        self,
        frame: Frame,
        smoothness: Smoothness,
        options: AlignOptions,
        appearance: ArrayLike | None = None,
    ) -> None: ...
    def align(self, jobs: Sequence[AlignJob], threads: int) -> list[Alignment]: ...

class SimilarityTransform:
    factor: complex
    centre: complex
    mirrored: bool
    def __init__(self, factor: complex, centre: complex, mirrored: bool = False) -> None: ...

class Field:
    descriptors: Array
    def at(self, points: ArrayLike) -> Array: ...

class Describer:
    def __init__(
        self,
        projection: ArrayLike,
        offset: ArrayLike,
        background: ArrayLike,
        extra: Callable[[Pyramid, SimilarityTransform, int, int], Array] | None,
    ) -> None: ...
    def describe(
        self, image: Pyramid, grid: SimilarityTransform, width: int, height: int
    ) -> Field: ...

class PartTemplate:
    points: Array
    filters: Array
    def __init__(
        self, parts: Array, weights: Array, filters: Array, modes: Array, bias: Array
    ) -> None: ...

class MatchOptions:
    windows: list[float]
    def __init__(self, **fields: Any) -> None: ...

class Match:
    points: Array
    pose: SimilarityTransform
    descriptors: Array
    score: float

class PosePrior:
    def __init__(self, **fields: Any) -> None: ...
    def compute_cost(self, pose: SimilarityTransform, expected: SimilarityTransform) -> float: ...

class SearchTemplate:
    points: Array
    rotations: list[SimilarityTransform]
    filters: Array
    def __init__(
        self, parts: Array, rotations: Sequence[SimilarityTransform], filters: Array
    ) -> None: ...

class SearchOptions:
    def __init__(self, **fields: Any) -> None: ...

def cut_out(
    image: Pyramid, grid: SimilarityTransform, width: int, height: int, samples: int
) -> Array: ...
def match_parts(
    describer: Describer,
    template: PartTemplate,
    image: Pyramid,
    start: Array,
    mirrored: bool,
    options: MatchOptions,
    marks: Array | None,
    filters: Array,
) -> Match: ...
def search_poses(
    describer: Describer,
    template: SearchTemplate,
    prior: PosePrior,
    image: Pyramid,
    expected: SimilarityTransform,
    options: SearchOptions,
) -> list[SimilarityTransform]: ...

class Code:
    pose: list[float] | None
    shape_params: Array
    appearance_params: Array
    def __init__(
        self, pose: Sequence[float] | None, shape_params: ArrayLike, appearance_params: ArrayLike
    ) -> None: ...

class Appearance:
    scale: float
    features: Features
    pca: Pca
    def __init__(self, scale: float, features: Features, pca: Pca) -> None: ...

class PixelType(Enum):
    uint8 = 0
    uint16 = 1
    float32 = 2

class Detector:
    describer: Describer
    rest: SimilarityTransform
    parts: PartTemplate
    search: SearchTemplate
    typical_score: float
    chance_score: float
    def with_filters(
        self, part_filters: Array, search_filters: Array, typical_score: float
    ) -> Detector: ...
    def __init__(
        self,
        describer: Describer,
        parts: PartTemplate,
        search: SearchTemplate,
        prior: PosePrior,
        rest: SimilarityTransform,
        typical_score: float,
        chance_score: float,
    ) -> None: ...
    @property
    def has_free_points(self) -> bool: ...

def fit_instances(fitter: Fitter, image: Array, max_instances: int) -> list[Fit]: ...
def locate_free_points(model: Model, image: SampledImage, shape: Array, points: Array) -> Array: ...

class Stage:
    mesh: Mesh
    scale: float
    channels: int
    features: Features
    entry: Array
    textures: Array
    def with_textures(self, textures: Array) -> Stage: ...
    def __init__(
        self,
        mesh: Mesh,
        scale: float,
        entry: Array,
        channels: int,
        smoothness: Smoothness,
        options: AlignOptions,
        textures: Array,
        similarity_gain: float,
    ) -> None: ...

class Model:
    mesh: Mesh
    image_width: int
    image_height: int
    channels: int
    has_pose: bool
    may_fold: bool
    shape: Pca
    appearance: Appearance
    levels: list[Appearance]
    fit_pixels: bool
    combined: Pca
    shape_weight: float
    points: Array
    point_names: list[str]
    pixel_type: PixelType | None
    detector: Detector | None
    stages: list[Stage]
    examples: bytes
    landmarks: LandmarkModel | None
    token_landmarks: LandmarkModel | None
    point_influence: Array
    point_uncertainty: list[float]
    scene: StaticScene
    thresholds: StatusThresholds | None
    typical_confidence: float
    typical_shape_distance: float
    def __init__(self, **fields: Any) -> None: ...
    def copy(self) -> Model: ...
    def validate(self) -> None: ...
    @staticmethod
    def load(path: str | PathLike[str]) -> Model: ...
    def save(self, path: str | PathLike[str]) -> None: ...
    @staticmethod
    def from_bytes(data: bytes) -> Model: ...
    def to_bytes(self) -> bytes: ...
    def shape_of(self, code: Code) -> Array: ...
    def project(self, shape: ArrayLike) -> Code: ...
    def decode(self, code: Code, width: int, height: int) -> tuple[Array, Array]: ...

class FitOptions:
    algorithm: Algorithm
    max_iterations: int
    tolerance: float
    robust: bool
    shape_prior: float
    appearance_prior: float
    subsample: int
    staged: bool
    def __init__(self, **fields: Any) -> None: ...

DOUBTFUL_RADIUS: float

def quantize_blocks(values: Array) -> Array: ...
def is_distinct_match(first: Match, second: Match) -> bool: ...
def compute_error_factor(
    confidence: Array, distance: Array, typical_confidence: float, typical_distance: float
) -> Array: ...

class SampledImage:
    def __init__(
        self,
        pixels: Array,
        shrink: int = 1,
        origin: tuple[float, float] = (0, 0),
        size: tuple[int, int] | None = None,
    ) -> None: ...

class StaticScene:
    overlay: Array
    background: Array
    def __init__(self, **fields: Any) -> None: ...
    def inpaint_overlay(self, pixels: Array) -> Array: ...
    def make_pyramid(self, image: SampledImage, options: PyramidOptions) -> Pyramid: ...

class MatchScores:
    quality: float
    part_score: float
    log_odds: float
    is_searched: bool
    def __init__(self, **fields: Any) -> None: ...

class StatusThresholds:
    doubtful_quality: float
    doubtful_part_score: float
    outlier_quality: float
    outlier_part_score: float
    outlier_evidence: float
    found_evidence: float

def make_status_thresholds(
    typical_quality: float, typical_part_score: float, chance_part_score: float
) -> StatusThresholds: ...
def classify_status(
    scores: MatchScores, is_mirrored: bool, thresholds: StatusThresholds
) -> int: ...

class MeshFit:
    shape: Array
    scores: MatchScores
    confidence: float
    iterations: int
    stop_reason: StopReason
    status: int
    found: bool
    mirrored: bool
    searched: bool
    def __init__(self, **fields: Any) -> None: ...

class Exclusion:
    def __init__(
        self, detector: Detector, exemplar_indices: list[int], mean_templates: list[Array]
    ) -> None: ...

class MeshFitter:
    def __init__(self, model: Model) -> None: ...
    def fit(
        self,
        image: SampledImage | Pyramid,
        start: Array | Box | None,
        exclusion: Exclusion | None = None,
    ) -> MeshFit: ...
    def align(
        self, image: SampledImage | Pyramid, initial: MeshFit, exclusion: Exclusion | None = None
    ) -> MeshFit: ...

def apply_landmarks(model: Model, fit: MeshFit, landmarks: Landmarks) -> MeshFit: ...

class Fit(MeshFit):
    code: Code
    points: Array
    rms_error: float
    point_uncertainty: list[float]
    point_visibility: list[float]

class Fitter:
    def __init__(self, model: Model, options: FitOptions) -> None: ...
    def fit(self, image: SampledImage, start: Array | Box | None) -> Fit: ...
    def fit_many(
        self, images: Sequence[Array], starts: list[Array | Box | None], threads: int
    ) -> list[Fit]: ...
    def fit_pyramids(
        self, images: Sequence[Pyramid], starts: Sequence[Array], threads: int
    ) -> list[Fit]: ...

class Tracker:
    def __init__(self, fitter: Fitter) -> None: ...
    def track(self, frame: SampledImage) -> Fit: ...
    def reset(self, start: Array | Box | None) -> None: ...

HEATMAP_STRIDE: int
HEATMAP_ALIGNMENT: int
MIN_FOUND_SUPPORT: float

class Network:
    point_count: int
    token_depth: int
    weights: Array
    def __init__(self, point_count: int, token_depth: int, weights: ArrayLike) -> None: ...
    @staticmethod
    def initialize(point_count: int, token_depth: int, seed: int) -> Network: ...

class TokenMap:
    def __init__(self, transform: SimilarityTransform, columns: int, tokens: Array) -> None: ...

class NetworkInput:
    def __init__(
        self, image: Pyramid, transform: SimilarityTransform, tokens: TokenMap | None = None
    ) -> None: ...

class TrainingExample:
    def __init__(
        self, input: NetworkInput, thumbnail: Pyramid, points: Array, is_hidden: list[bool]
    ) -> None: ...

class Augmentation:
    columns: int
    rows: int
    patch_displacements: list[float]
    reflected_indices: list[int]
    reflection_normal: tuple[float, float]
    def __init__(self, **fields: Any) -> None: ...

class NetworkTrainer:
    def __init__(
        self,
        network: Network,
        examples: list[TrainingExample],
        augmentation: Augmentation,
        seed: int,
    ) -> None: ...
    def run_step(
        self,
        example_indices: list[int],
        batch_size: int,
        learning_rate: float,
        average_decay: float,
        threads: int,
    ) -> float: ...
    def get_network(self) -> Network: ...

def compute_loss_gradient(
    network: Network, pixels: Array, tokens: Array, points: Array, is_hidden: list[bool]
) -> tuple[float, Array, Array]: ...
def fit_pose(reference: Array, points: Array) -> SimilarityTransform: ...

class ObjectFrame:
    reference: Array
    normalizes_pose: bool
    search_poses: list[SimilarityTransform]
    size_exponent: float
    exemplars: Array
    exemplar_errors: Any
    symmetric_indices: list[int]
    def __init__(self, **fields: Any) -> None: ...
    def estimate_pose(self, points: Array, image_diagonal: float) -> SimilarityTransform: ...

class Calibration:
    prior_errors: Any
    outlier_rates: Any
    error_floors: Any
    visibility_gains: Any
    prior_scale: float
    mode_deviation: float
    typical_support: float
    prior_reliability: float
    min_relocation_support: float
    error_gain: float
    def __init__(self, **fields: Any) -> None: ...
    def copy(self) -> Calibration: ...

class LandmarkStage:
    network: Network
    cell_size: float
    calibration: Calibration
    def __init__(self, network: Network, cell_size: float, calibration: Calibration) -> None: ...

class LandmarkModel:
    frame: ObjectFrame
    stages: list[LandmarkStage]
    def __init__(self, frame: ObjectFrame, stages: list[LandmarkStage]) -> None: ...

class Landmarks:
    points: Array
    uncertainty: list[float]
    visibility: list[float]
    def __init__(self, **fields: Any) -> None: ...

class Posterior:
    object_size: float
    support: float
    is_relocated: bool
    is_mirrored: bool
    def set_annotations(self, annotations: Array) -> None: ...

class Detection:
    presence: list[float]
    support: float
    is_relocated: bool

type TokenSource = Callable[[Pyramid, SimilarityTransform, int, int], TokenMap]

class LandmarkLocator:
    def __init__(self, model: LandmarkModel) -> None: ...
    def get_finest_step(self, prior: Array, image_diagonal: float) -> float: ...
    def locate(
        self, image: Pyramid, prior: Array, previous: Array | None, tokens: TokenSource | None
    ) -> Posterior: ...
    def detect(
        self, stage_index: int, image: Pyramid, prior: Array, tokens: TokenSource | None
    ) -> Detection: ...

def fuse_detection(
    detection: Detection, frame: ObjectFrame, calibration: Calibration, cell_size: float
) -> Posterior: ...
def estimate_landmarks(posterior: Posterior) -> Landmarks: ...
def smooth_trajectories(posteriors: list[Posterior]) -> list[Landmarks]: ...
