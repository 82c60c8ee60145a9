import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from helpers import DISC, compute_distances
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline

import autoaam
from autoaam import Error, Fitter, Model, synthetic
from autoaam.geometry import meshes

ALGORITHMS = ["project-out", "alternating", "simultaneous"]


@pytest.fixture(scope="module")
def relit_images(blobs):
    """The blobs, each with a random gain and offset."""
    random = np.random.default_rng(1)
    return blobs.images * random.uniform(0.8, 1.2, (36, 1, 1)) + random.uniform(-20, 20, (36, 1, 1))


@pytest.fixture(scope="module", params=["intensity", "gradients"])
def supervised(request, blobs, relit_images):
    return Model.from_landmarks(
        relit_images[:28],
        blobs.points[:28],
        appearance_modes=4,
        diagonal=80,
        features=request.param,
    )


@pytest.fixture(scope="module")
def model(blobs, blob_run):
    return blob_run.model_with_points({0: blobs.points[0]})


@pytest.mark.parametrize(
    "options", [{}, {"robust": True}, {"subsample": 2}, {"appearance_prior": 1}]
)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_converges_from_a_perturbed_start(
    supervised, blobs, relit_images, algorithm, options
):
    true = blobs.points[28:]
    starts = [
        meshes.apply_fitted_similarity(supervised.points, supervised.points, points)
        + np.array([2, -1.5])
        for points in true
    ]
    fits = Fitter(supervised, algorithm=algorithm, **options).fit_many(relit_images[28:], starts)
    assert compute_distances([fit.points for fit in fits], true).max() < 0.35
    assert min(fit.confidence for fit in fits) > 0.9


def test_fit_accepts_no_start_a_box_points_or_a_fit(model, blobs):
    image, true = blobs.images[30], blobs.points[30]
    first = model.fit(image)
    wide = np.pad(image, ((150, 0), (0, 90)), constant_values=40)
    in_box = model.fit(wide, (0, 148, 100, 100)).points - (0, 150)
    for predicted in (
        first.points,
        in_box,
        model.fit(image, true + 2).points,
        model.fit(image, first).points,
    ):
        assert compute_distances(predicted, true) < 0.3
    assert first.stop_reason == "converged"


def test_code_reconstructs_the_image(model, blobs):
    fit = model.fit(blobs.images[31])
    pixels, covered = model.decode(fit.shape_params, fit.appearance_params, fit.pose, (96, 96))
    assert np.sqrt(np.mean((pixels - blobs.images[31])[covered] ** 2)) == pytest.approx(
        fit.rms_error, abs=1
    )
    assert compute_distances(model.shape_of(fit.shape_params, fit.pose), fit.shape) < 0.3
    fit = autoaam.Fitter(model, staged=False).fit(blobs.images[31], fit)
    np.testing.assert_allclose(model.shape_of(fit.shape_params, fit.pose), fit.shape)


def test_robust_weights_ignore_an_occluder(blobs, random):
    model = Model.from_landmarks(
        blobs.images[:28], blobs.points[:28], appearance_modes=2, features="intensity"
    )
    image, true = blobs.images[29].copy(), blobs.points[29]
    image[30:48, 30:48] = random.integers(0, 2, (3, 3)).repeat(6, 0).repeat(6, 1) * 255
    default_error, robust = (
        compute_distances(Fitter(model, robust=flag).fit(image, true + 1).points, true)
        for flag in (False, True)
    )
    assert robust < min(0.3, default_error / 2)


def test_strong_prior_shrinks_the_parameters(supervised, blobs, relit_images):
    free, held = (
        Fitter(supervised, shape_prior=k).fit(relit_images[30], blobs.points[30]) for k in (0, 1e5)
    )
    assert np.linalg.norm(held.shape_params) < 0.2 * np.linalg.norm(free.shape_params)


def test_failed_fits_report_low_confidence_and_stop_reason(model, blobs, random):
    outside = model.fit(blobs.images[0], model.mesh.vertices + 500)
    assert (outside.stop_reason, outside.confidence) == ("lost", 0)
    assert model.fit(random.uniform(0, 255, (96, 96))).confidence < 0.3
    assert model.fit(np.zeros((96, 96))).confidence < 0.3
    assert (
        Fitter(model, max_iterations=1, tolerance=0).fit(blobs.images[30]).stop_reason
        == "max_iterations"
    )


def test_a_fitter_can_be_shared_between_threads(model, blobs):
    fitter = Fitter(model)
    with ThreadPoolExecutor(4) as pool:
        shared = list(pool.map(fitter.fit, blobs.images[20:]))
    for one, other in zip(shared, fitter.fit_many(blobs.images[20:], threads=2), strict=True):
        np.testing.assert_array_equal(one.shape, other.shape)


def test_pixel_types_and_strides_do_not_matter(model, blobs):
    image = blobs.images[30]
    converted = [image.astype(dtype) for dtype in (np.uint16, ">u2", float, np.int64)]
    for variant in (
        *converted,
        np.asfortranarray(image),
        np.dstack([image] * 3),
        image[::-1].copy()[::-1],
    ):
        np.testing.assert_allclose(model.fit(variant).shape, model.fit(image).shape, atol=2e-3)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda model, image: model.fit(image * np.nan), "NaN"),
        (lambda model, image: model.fit(image, np.zeros((7, 2))), "the start has shape"),
        (lambda model, image: model.fit(image, model.mesh.vertices * np.nan), "not finite"),
        (lambda model, image: model.fit(image, model.mesh.vertices * 0), "no size"),
        (lambda model, image: model.fit(image[0]), "must have shape"),
        (lambda model, image: model.decode(np.zeros(99)), "99 parameters"),
        (lambda model, image: model.decode(size=(10**6, 10**6)), "past the limit"),
        (lambda model, image: Fitter(model, algorithm="newton"), "must be one of"),
        (lambda model, image: Fitter(model, subsample=0), "subsample is 0"),
        (
            lambda model, image: Model.from_landmarks([image], [[(0, 0), (1, 1), (2, 2)]]),
            "one line",
        ),
    ],
)
def test_bad_arguments_are_named(model, blobs, action, cause):
    with pytest.raises(Error, match=cause):
        action(model, blobs.images[0])


def test_combined_modes_encode_and_decode(blob_run):
    model = blob_run.model
    codes = np.array(
        [
            model.combine(*pair)
            for pair in zip(blob_run.shape_params, blob_run.appearance_params, strict=True)
        ]
    )
    np.testing.assert_allclose(codes.var(axis=0), model.combined_variances, rtol=0.01)
    shape, appearance = model.separate(codes[4])
    np.testing.assert_allclose(shape, blob_run.shape_params[4], atol=0.05)
    np.testing.assert_allclose(appearance, blob_run.appearance_params[4], atol=0.5)


def test_truncated_model_pickles_and_decodes(model):
    small = pickle.loads(pickle.dumps(model.truncated(2, 3)))
    assert (small.shape_modes, small.appearance_modes, len(small.combined_variances)) == (2, 3, 5)
    np.testing.assert_allclose(
        small.decode([9, 4], [50, 9, 3])[0], model.decode([9, 4], [50, 9, 3])[0], atol=1e-3
    )


def test_updating_gives_the_model_of_all_the_images(blobs):
    options = {"shape_modes": 3, "appearance_modes": 2, "features": "intensity"}
    images = blobs.images + np.where(np.arange(36) < 18, 0.0, 30)[:, None, None]
    first = Model.from_landmarks(images[:18], blobs.points[:18], **options)
    batch_model, updated_model = (
        Model.from_landmarks(images, blobs.points, **options),
        first.updated(images[18:], blobs.points[18:]),
    )
    assert updated_model.appearance_variances[0] > 20 * first.appearance_variances[0]
    np.testing.assert_allclose(
        updated_model.appearance_variances[0], batch_model.appearance_variances[0], rtol=0.05
    )
    np.testing.assert_allclose(updated_model.shape_variances, batch_model.shape_variances, rtol=0.1)
    assert first.updated(blobs.images[18:22]).core.shape.samples == 22


def test_saved_model_tracks_a_new_clip(clip):
    model = autoaam.build(
        clip.images[:30], roi=DISC, sequence=True, marks={0: clip.points[0]}
    ).model
    frames = [*clip.images[30:35], synthetic.squares(1, 128).images[0], *clip.images[36:]]
    run = autoaam.apply(model, frames, sequence=True)
    assert run.status == ["ok"] * 5 + ["lost"] + ["ok"] * 4
    assert (
        np.delete(
            compute_distances(model.mesh.locate(model.points).place(run.shapes), clip.points[30:]),
            5,
        ).max()
        < 0.4
    )


def test_the_transformer_works_in_a_pipeline(blobs):
    widths = np.linalg.norm(blobs.points[:, 0] - blobs.points[:, 4], axis=1)
    pipeline = make_pipeline(autoaam.AAM(3, 2), LinearRegression()).fit(
        blobs.images[:28], widths[:28]
    )
    assert pipeline.score(blobs.images[28:], widths[28:]) > 0.95
    assert list(pipeline[0].get_feature_names_out()[3:5]) == ["angle", "shape_1"]
    redrawn = pipeline[0].inverse_transform(pipeline[0].transform(blobs.images[30:32]))
    assert np.abs(redrawn - blobs.images[30:32])[:, 25:70, 25:70].mean() < 4


def test_options_at_their_defaults_do_not_change_the_fit(blobs, blob_run):
    model, image = blob_run.model, blobs.images[30]
    defaults = {"algorithm": "simultaneous", "max_iterations": 20, "tolerance": 0.01}
    defaults |= {"robust": False, "shape_prior": 1, "appearance_prior": 0, "subsample": 1}
    fit = Fitter(model, **defaults).fit(image)
    np.testing.assert_array_equal(fit.shape, model.fit(image).shape)


def test_mirrored_points_give_a_mirrored_start(blobs):
    model = autoaam.build(blobs.images[:8], marks={0: blobs.points[0]}).model
    expected = blobs.points[9] * (-1, 1) + (95, 0)
    start = expected.copy()
    start[3] = np.nan
    fit = model.fit(blobs.images[9, :, ::-1], start)
    assert fit.status == "mirrored"
    assert np.linalg.norm(fit.points - expected, axis=1).mean() < 0.5
