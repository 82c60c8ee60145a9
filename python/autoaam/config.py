"""The constants of the default method, each with its unit and its reason.

A cell is the step of the descriptors' grid, a score is a match's mean response (at most 1), and a
quality is the correlation of an aligned image with its template. The inner loops have theirs in
the core: MatchOptions and SearchOptions.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class StageConfig:
    """One stage of congealing."""

    resolution: float  # frame pixels across the region
    cell: float  # frame pixels between vertices
    rounds: int  # of estimating a template and aligning to it
    membrane: float  # weight of the membrane energy
    bending: float  # weight of the bending energy
    mode_cost: float  # cost of one standard deviation along a shape mode
    iterations: int = 3  # in each round
    inference_iterations: int = 3  # when the trained stage aligns an image
    colour: bool = False  # cameras and JPEG blur it, so it helps only at low resolution
    extra_rounds: int = 0  # allowed while the group's quality still improves
    image_gradient: float = 0.0  # the image's weight in the gradient; 0 ignores clutter
    exemplars: int = 0  # images that are blended into the templates of similar images

    def scale_stiffness(self, factor: float) -> StageConfig:
        costs = ("membrane", "bending", "mode_cost")
        return replace(self, **{name: factor * getattr(self, name) for name in costs})


@dataclass(frozen=True)
class MatchingConfig:
    """Finding the object and matching its parts."""

    cells: float = 21  # across the region; more is slower, and the refinement gains the same
    part_spacing: float = 2  # cells; closer parts would repeat each other's evidence
    margin: float = 0.18  # of the marks' size, around them, to include the outline's edges
    loose_margin: float = 1.6  # times their scatter, if larger: noisy marks need context
    depth: int = 64  # values in a descriptor; half as many lose the fine edges
    whitening: float = 0.35  # the power of the variance that is divided out; 0.5 amplifies noise
    polarity_weight: float = 0.6  # weight of edge polarity: a background may be lighter or darker
    pretrained_weight: float = 1.5  # relative to gradients, which are more sensitive to clutter
    ridge: float = 0.3  # of the mean variance, in the filters' metric
    min_part_weight: float = 0.02  # of the largest weight, so that every part contributes
    # Standard deviations of the prior on the parts, as fractions of the object's size.
    shift: float = 0.15
    affine: float = 0.14
    broad: float = 0.05
    fine: float = 0.02
    smooth_modes: int = 30  # for each axis; further ones move a part by far less than a cell
    pca_modes: int = 8  # principal modes of the current shapes
    marked_fraction: float = 0.5  # of the template weight, so that unmarked images do not dominate
    max_marked_count: int = 80  # in the template; every image is compared with each
    max_image_weight: float = 0.15  # of one marked image, so that its texture does not dominate
    inlier_fraction: float = 0.5  # the best-matching unmarked images, which enter the template
    similarity_gain: float = 1.5  # exemplar log weight per standard deviation of similarity
    rotation_count: int = 12  # searched rotations; the descriptors tolerate 15 degrees either way
    search_scale: float = 0.6  # search cells per cell: a third of the cost, and as reliable
    search_parts: int = 48
    search_images: int = 6  # from which the rotated templates are estimated
    noise: float = 0.075  # of a score, as a fraction of 1 - the typical score
    converged_noise: float = 0.03  # the same with the trained template and rematched candidates
    rotation_radius: float = 1.0  # radians around an image's rotation that count as observed
    unseen_rotation_density: float = 0.1  # divided by the square root of the image count
    initial_density: float = 0.5  # of every rotation while the template is a single image
    unseen_rotation_gain: float = 0.25  # required relative score gain; a rotated square gains 0.2
    upright: float = 0.6  # radians from the typical rotation, if other rotations are excluded
    chance: float = 0.15  # the score that deformation alone reaches on an unrelated image
    symmetric: float = 0.78  # score ratio at which the two reflections are indistinguishable
    convergence_threshold: float = 0.08  # cells; parts that moved less are not matched again
    search_threshold: float = 0.9  # of the typical score: an image below is searched a second time
    min_pose_margin: float = 0.1  # objective gain over another pose; below it, search again
    confident_score: float = 0.5  # from it, the pose prior is weakened, and DINOv2 need not search
    searches: int = 2  # at most, after the first, while they change some image's pose
    left_out: int = 20  # marked images in the leave-one-out test; more would only add time
    trial: int = 16  # images on which the initial templates are compared
    seeds: int = 3  # images that are tried as the first template
    # Times the unaligned mean's score, which a seed must reach. Free rotations alone gain about 2%.
    seed_gain: float = 1.05
    cluster_similarity_ratio: float = 0.6  # maximum ratio of between- to within-cluster similarity


@dataclass(frozen=True)
class DiscoveryConfig:
    """Looking for a small object in clutter, when the images do not match as a whole."""

    images: int = 16
    seeds: int = 4  # of them, whose windows are looked for in the others
    # Cells across an image. An object of 8 cells is then from a twelfth to a third of it.
    cell_counts: tuple[float, ...] = (84, 65, 50, 38, 29, 22)
    depth: int = 24  # values in a descriptor; a window has nine
    retained_fraction: float = 0.5  # fraction of the windows that are tested on the next image
    min_score_margin: float = 0.12  # mean similarity margin; corners in clutter reach about this
    min_ok_fraction: float = 0.65  # fraction of the images that must then be ok; corners reach 0.5


@dataclass(frozen=True)
class CongealingConfig:
    """Aligning a group to its mean, pixel by pixel."""

    freed_modes: int = 10  # shape modes of the group, along which deformation is penalised less
    reference_error: float = 0.15  # mean squared residual at which stiffness has its nominal value
    error_floor: float = 0.003  # added to that residual, so that the stiffness never reaches 0
    # Geman-McClure's scale in medians, its blur in frame pixels and its floor. It is wide, so that
    # occluding patches are rejected, but not misaligned edges.
    robust: tuple[float, float, float] = (3, 3, 0.2)
    small_group: int = 20  # below this, an image is left out of its own template
    residual_sample_size: int = 16  # images that are enough to measure a group's residual
    min_inlier_quality: float = 0.75  # of the typical quality; required to enter the template
    mark_weight: float = 0.02  # of all of an image's marks together, for each pixel of the mesh
    far_marks: float = 0.08  # of the region; a larger mark residual reinitialises the mesh
    convergence_threshold: float = 0.003  # minimum gain in mean quality for another round
    stiffness_factor: float = 20  # of the alternative to the default mesh
    deformation_margin: float = 0.975  # maximum ratio of the default mesh's residual to its
    trial_unmarked_count: int = 10  # unmarked images that join the marked ones for that trial
    # Of an image with the others at the coarsest resolution. Below the first, the coarse stages
    # would align patterns and not outlines; from the second they are used without a trial.
    min_coarse_correlation: float = 0.8
    max_direct_correlation: float = 0.97


_COARSE = StageConfig(32, 5, 3, 0.1, 12, 5, 4, 8, colour=True, extra_rounds=5, exemplars=24)
_FINE = StageConfig(140, cell=8.8, rounds=2, membrane=0.05, bending=20, mode_cost=8, exemplars=24)


@dataclass(frozen=True)
class SetConfig:
    sample: int = 160  # images that are held in memory
    training_count: int = 40  # of those, that are registered as a group, beside the marked ones
    searched_pixels: int = 640**2  # at most, of an image that is held for matching
    mostly_colour: float = 0.9  # colour is matched if this fraction of the images has it
    # Membrane energy dominates while the meshes are far from converged, and bending energy later.
    coarse_steps: tuple[StageConfig, ...] = (
        _COARSE,
        replace(_COARSE, resolution=52, cell=5.5, rounds=2),
    )
    steps: tuple[StageConfig, ...] = (
        StageConfig(85, 6.2, 2, 0.06, 24, 8, inference_iterations=5, colour=True, exemplars=24),
        _FINE,
        replace(
            _FINE,
            resolution=256,
            membrane=0.03,
            bending=12,
            iterations=2,
            inference_iterations=2,
            exemplars=0,
        ),
    )
    step_ratio: float = 1.35  # a step this near to the finest resolution is left out
    min_resolution: float = 100  # frame pixels; small images are upsampled for subpixel accuracy
    max_resolution: float = 384  # finer frames take memory and move no vertex
    max_cells: int = 48  # of the finest mesh, across; the solve grows with their fourth power
    # Unrelated images reach about this quality and this score, so an image below is doubtful.
    min_quality: float = 0.45
    min_score: float = 0.3
    realigned_fraction: float = 0.12  # the least confident images, which an update aligns again
    probe_count: int = 24  # images that are compared to find static content
    # A small object on a static background has this fraction of the change in an image, with a
    # radius of gyration of at most this fraction of the image; its region is this many radii wide.
    moving_fraction: float = 0.8
    moving_radius: float = 0.17
    moving_region_width: float = 4


@dataclass(frozen=True)
class SequenceConfig:
    sample: int = 100  # training frames
    # Tracking gives a good start, so stretching is nearly free and so are the shape modes.
    steps: tuple[StageConfig, StageConfig] = (
        StageConfig(47, 5, 4, 0.004, 15, 1, iterations=4, image_gradient=0.3),
        StageConfig(126, 6.6, 3, 0.025, 125, 2, image_gradient=0.5),
    )
    max_shading_ratio: float = 3.2  # of the residuals; it is 2 to 2.6 in constant lighting
    # The tracker's levels: frame pixels across the region, and between vertices.
    levels: tuple[tuple[float, float], ...] = ((32, 6), (56, 7))
    membrane: float = 0.05  # weight of the membrane energy at those levels
    bending: float = 4  # weight of the bending energy
    iterations: int = 4  # at each level; the previous frame is a good initialisation
    tolerance: float = 0.15  # frame pixels; the refinement does the rest
    image_gradient: float = 0.3  # the image's weight in the gradient; more is sensitive to clutter
    robust: tuple[float, float, float] = (2, 2, 0.15)  # narrower: occluders are more common
    grounding: float = 0.2  # the first frame's weight in a template, which prevents drift
    rate: float = 0.2  # a new frame's weight in the running mean; low enough to ignore occluders
    scoring_cells: float = 3  # across the mesh that scores a match; a finer one overfits
    first_quality: float = 0.8  # the initial reference quality
    min_reference_quality: float = 0.6  # so that the reference does not follow a slow decline
    history_length: int = 25  # frames whose median quality is the reference: about a second
    search_threshold: float = 0.8  # of the reference quality; below it, the detector also runs
    lost: float = 0.55  # below this fraction, the object is absent
    same_object_ratio: float = 0.85  # of that quality; a lower match after a cut is another object
    search_gain: float = 0.02  # in quality, that a search needs in order to move the mesh
    prompt_searches: int = 3  # lost frames in a row that are all searched
    search_period: int = 12  # frames between later searches, so that a long absence stays cheap
    size_range: float = 2  # times the last size, either way, that a search covers
    position_prior_cells: float = 100  # the width of its position prior, which only breaks ties
    restart_distance: float = 0.08  # of the object's size; larger mark residuals restart tracking
    template_reset_ratio: float = 3  # times that; smaller ones move the mesh, but keep its template
    cut_samples: int = 48  # along a frame's shorter side, that are compared
    # A change is the squared difference of two frames, as a fraction of that of unrelated ones.
    first_change: float = 0.02  # the initial reference change
    min_cut_change: float = 0.15  # a fast pan changes less
    cut_jump: float = 5  # minimum ratio of a cut's change to the reference change
    cut_rate: float = 0.3  # a new frame's weight in the reference change
    probe_count: int = 24  # frames that are compared to find static content
    # The object has left its region if the reference frame differs from the frames' median by
    # this fraction of its variance, and by this many times what most frames do.
    object_variance_fraction: float = 0.5
    absence_ratio: float = 10
    absent_fraction: float = 0.6  # of the frames; over half, so that the median is background
    margin: float = 0.1  # of the region's size, around the object's outline, for its outer edge


@dataclass(frozen=True)
class LandmarkConfig:
    """Training the landmark network. Lengths are fractions of the object size unless stated.

    The object size is the diagonal of the landmarks' bounding box, and a stage's resolution is the
    number of network input pixels along it.
    """

    # When to train
    min_example_count: int = 3  # with fewer, no held-out image can weigh the network
    solved_error: float = 0.005  # a mesh with a lower mean error is at the annotators' scatter
    solved_pixel_error: float = 0.8  # the same in image pixels, for small objects
    solved_point_ratio: float = 4  # times those, that no single point's mean error may exceed
    solved_max_ratio: float = 10  # times those, that no single error may exceed
    retraining_growth: float = 1.5  # of the example count, beyond which fine-tuning is too little

    # The object's frame
    reliable_error: float = 0.06  # of the mesh, at which its pose can normalise the network's input
    rigid_error: float = 0.07  # of a similarity, below which an object rotates as a whole
    upright_spread: float = 0.08  # circular variances of the object's rotation: about 25 degrees,
    uniform_spread: float = 0.55  # and more than a limb in a fixed scene shows
    search_step: float = 0.6  # radians between searched poses; also twice their log size ratio
    max_exemplar_count: int = 32
    symmetric_error: float = 0.05  # between a shape and its mirror image
    symmetric_similarity: float = 0.8  # of mirrored images, relative to unmirrored ones

    # Resolution
    prior_error_pixels: float = 3  # the resolution makes the prior's median error this long
    min_resolution: float = 100
    max_resolution: float = 400
    max_sequence_resolution: float = 160  # which keeps a tracker above video rate
    max_upsampling: float = 1.4  # of the image's own pixels
    min_stage_zoom: float = 1.6  # a finer stage with less is not worth its training

    # Training
    held_out_fraction: float = 0.25
    max_held_out_count: int = 8
    learning_rate: float = 0.025
    warmup_steps: int = 20
    batch_cells: int = 8192  # heatmap cells in one batch
    max_crop_cells: int = 48  # along a side; larger crops give the network more context
    first_checkpoint: int = 200  # steps; the held-out error is measured at each doubling
    noise_margin: float = 0.6  # the relative change in that error that one image shows by chance
    # The checkpoints end at this many steps for each example, within these bounds.
    steps_per_example: int = 40
    step_range: tuple[int, int] = (400, 1600)
    annealing_fraction: float = 0.6  # further steps on all examples, with a decaying learning rate
    fine_tuning_steps: int = 100
    self_training_error: float = 0.03  # of the prior, above which unannotated images are used too
    self_training_steps: int = 300
    self_training_fraction: float = 0.6  # of the unannotated images, the most certain
    max_unannotated_count: int = 64  # of those images, and of tracked neighbours
    hard_error: float = 0.05  # a prior with this error gets the strongest augmentation
    max_tracking_error: float = 0.1  # of a point, above which the mesh labels no neighbour with it
    neighbour_offsets: tuple[int, ...] = (-6, -2, 2, 6)  # frames that inherit an annotated frame's


@dataclass(frozen=True)
class UncertaintyConfig:
    """From leave-one-out errors and confidence to uncertainty. Lengths are in object sizes."""

    radius: float = 1.95  # times the expected error; contains 90% of the manual marks
    # A marked image has shaped the others' meshes, which then help it when it is left out.
    leakage_bias: float = 0.6  # Its error is too low by this fraction, times (1 - confidence)
    max_error_ratio: float = 2.5  # the largest errors are clipped to this times the next largest
    prior_error: float = 0.15  # prior error, times (1 - confidence)^2
    prior_scatter: float = 0.01  # prior annotation noise, used without leave-one-out residuals
    prior_weight: float = 0.5  # of that prior, in marked images
    point_weight: float = 3  # of the other points in each one's error, in marked images
    doubtful_point: float = 0.25  # a point with a larger radius is doubtful
    max_neighbour_count: int = 16  # marked images; with more, an unweighted mean is as good
    # Variances of an error, of which only the ratios matter:
    common_error: float = 0.75  # common to all images; divided by the number of marked images
    shared_error: float = 0.6  # correlated between similar images
    independent_error: float = 0.25  # independent for each image
    similarity_length_scale: float = 0.4  # dissimilarity at which that correlation is 1 / e
    outlier_ratio: float = 5  # times the median distance between marks on the mesh
    min_dispute_distance: float = 0.08  # marks that are nearer than this always agree


@dataclass(frozen=True)
class MethodConfig:
    matching: MatchingConfig = MatchingConfig()
    discovery: DiscoveryConfig = DiscoveryConfig()
    refining: CongealingConfig = CongealingConfig()
    sets: SetConfig = SetConfig()
    sequences: SequenceConfig = SequenceConfig()
    landmarks: LandmarkConfig = LandmarkConfig()
    uncertainty: UncertaintyConfig = UncertaintyConfig()
