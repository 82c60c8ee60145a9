import av
import numpy as np
import pytest
from helpers import DISC, assert_same, compute_distances, compute_transfer_errors, write_clip
from scipy import ndimage

import autoaam
from autoaam import Error, synthetic
from autoaam.geometry import meshes
from autoaam.io.inputs import FileSource
from autoaam.io.readers.base import ReadOptions
from autoaam.io.readers.video import write_video
from autoaam.training.tracking.templates import Grounded
from autoaam.workflows.sequences import first_pass


def track(images, **options):
    return autoaam.build(images, **{"roi": DISC, "sequence": True} | options)


def test_the_default_recovers_known_motion(clip):
    run = track(clip.images)
    assert compute_transfer_errors(run, clip.points).max() < 0.15
    assert set(run.status) == {"ok"}


@pytest.mark.parametrize("method", ["grounded", "incremental"])
def test_paper_methods_track_and_stiffen_with_smoothness(clip, method):
    flexible, stiff = (
        track(clip.images, method=method, tracking=autoaam.TrackingOptions(smoothness=weight))
        for weight in (1, 100)
    )
    assert compute_transfer_errors(flexible, clip.points).mean() < 0.7
    assert meshes.areas(flexible.model.mesh, flexible.shapes).min() > 0
    assert stiff.model.shape_compactness < flexible.model.shape_compactness
    assert stiff.model.texture_compactness > flexible.model.texture_compactness


def test_a_grounded_template_mixes_the_first_and_the_latest_frame():
    template = Grounded(np.array([10.0]), autoaam.TrackingOptions().grounding)
    for value in (99.0, 20.0):
        template.update_texture(np.array([value]), np.ones(1))
    assert template.target == pytest.approx(0.3 * 10 + 0.7 * 20)


def test_there_is_no_drift(clip):
    shapes = track([*clip.images, *clip.images[::-1]]).shapes
    assert compute_distances(shapes, shapes[::-1]).mean() < 0.05


def test_a_passing_occluder_is_not_followed(clip, random):
    images, patch = clip.images.copy(), random.integers(0, 255, (6, 5)).repeat(5, 0).repeat(5, 1)
    for step, image in enumerate(images[8:33]):
        image[50:80, 4 * step : 4 * step + 25] = patch
    assert compute_transfer_errors(track(images), clip.points).max() < 0.5


def test_static_bars_do_not_bias_tracking(clip):
    images = np.where(np.arange(128) % 20 < 3, 255, clip.images).astype(np.uint8)
    assert compute_transfer_errors(track(images), clip.points).mean() < 0.4


def test_illumination_change_does_not_bias_tracking(clip):
    linear_rgb = 1 + 0.4 * np.sin(np.arange(40) / 5)[:, None, None] * np.linspace(-1, 1, 128)
    assert compute_transfer_errors(track(clip.images * linear_rgb), clip.points).max() < 0.3


def test_lost_frames_are_flagged_and_tracking_resumes_elsewhere(clip):
    images = np.pad(clip.images, ((0, 0), (0, 0), (0, 100)), constant_values=40)
    points = clip.points.copy()
    images[15:18], images[18:22, :, :128] = 0, synthetic.blobs(4, 128, seed=5, sequence=True).images
    images[22:], points[22:] = np.roll(images[22:], 90, axis=2), points[22:] + np.array([90, 0])
    run = track(images)
    assert run.status[14:24] == ["ok", *["lost"] * 7, "cut", "ok"]
    assert not run.confidence[15:22].any()
    assert run.model.core.shape.samples == 33
    assert np.delete(compute_transfer_errors(run, points), range(15, 22)).max() < 0.2


def test_a_change_of_gain_is_not_a_cut(clip):
    assert set(track(clip.images[:12] * np.tile([1.3, 0.13], 6)[:, None, None]).status) == {"ok"}


@pytest.mark.parametrize("rest_count", [0, 6])
def test_onset_of_fast_motion_is_not_a_cut(rest_count):
    frames = synthetic.blobs(72, 96, seed=2, sequence=True).images[[0] * rest_count + [0, 3, 6, 9]]
    assert set(autoaam.build(frames, sequence=True).status) == {"ok"}


@pytest.mark.parametrize("rest", [0, 80])
def test_rotating_object_is_tracked_across_a_textured_background(random, rest):
    background = ndimage.gaussian_filter(random.normal(170, 150, (110, 320)), 2)
    y, x = np.indices(background.shape)
    marks, frames, true = np.array([-16, 0, 16, 6j]), [], []
    for fraction in [*np.linspace(0, 1, 60), *[1] * rest]:
        centre, rotation = 45 + 230 * fraction + 55j, np.exp(2j * np.pi * fraction)
        local = (x + 1j * y - centre) / rotation
        inside = (8 * (1 - np.hypot(local.real / 26, local.imag / 14))).clip(0, 1)
        texture = 30 + 60 * np.exp(-(np.abs(local - 12) ** 2) / 30)
        frames.append(background + inside * (texture - background))
        true.append(meshes.as_points(centre + rotation * marks))
    run = track(frames, roi=(5, 15, 85, 80))
    assert set(run.status) == {"ok"}
    assert compute_transfer_errors(run, np.array(true)).max() < 1.5


def test_object_that_moves_once_is_not_background(clip):
    shifts = np.minimum(2 * np.arange(40), 14)
    run = track([np.roll(clip.images[0], shift, axis=1) for shift in shifts])
    assert compute_transfer_errors(run, clip.points[0] + shifts[:, None, None] * [1, 0]).max() < 0.2


def test_marks_on_any_frame_define_the_region(clip):
    images = np.pad(clip.images, ((0, 0), (0, 0), (0, 150)), constant_values=40)
    run = track(images, roi=None, marks={25: clip.points[25]})
    assert np.ptp(run.model.mesh.vertices[:, 0]) < 128
    assert compute_transfer_errors(run, clip.points, 25).max() < 0.3


def test_marks_restart_tracking_in_both_directions(clip):
    other = synthetic.blobs(40, 128, seed=5, sequence=True)
    images = [*clip.images[:20], *other.images[20:]]
    true = np.concatenate([clip.points[:20], other.points[20:]])
    assert set(track(images).status[20:]) == {"lost"}
    marks = {0: true[0], 30: true[30]}
    run = track(images, marks=marks)
    assert "lost" not in run.status
    assert compute_distances(run.transfer(marks), true).max() < 3  # one template for two objects


def test_the_region_and_the_marks_may_be_on_any_frame(clip):
    corner = clip.points[25].min(axis=0) - 8
    run = track(clip.images, roi=(*corner, 70, 70), roi_frame="25", start=5, stop=35)
    assert run.names == [str(number) for number in range(5, 35)]
    assert compute_distances(run.transfer({"30": clip.points[30]}), clip.points[5:35]).max() < 0.2
    np.testing.assert_allclose(run.shapes[20].min(axis=0), corner, atol=1.5)


def test_several_clips_make_one_model_with_real_times(clip, tmp_path):
    times = np.cumsum([0, *np.resize([0.04, 0.1, 0.02], 19)])
    write_video(tmp_path / "a.mp4", zip(clip.images[:20], times, strict=True))
    write_video(tmp_path / "b.mp4", zip(clip.images[:19:-1], times, strict=True))
    run = autoaam.build([tmp_path / "a.mp4", tmp_path / "b.mp4"], roi=DISC)
    assert run.names[19:21] == ["a.mp4:19", "b.mp4:0"]
    np.testing.assert_allclose(run.times, [*times, *times], atol=1e-3)
    assert (
        compute_transfer_errors(run, np.concatenate([clip.points[:20], clip.points[:19:-1]])).max()
        < 0.3
    )


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.mp4", "libx264"), ("a.webm", "libvpx"), ("a.avi", "mpeg4"), ("a.mkv", "ffv1")],
)
def test_a_truncated_video_names_the_file_and_frame(clip, tmp_path, name, codec):
    path = tmp_path / name
    write_clip(
        path,
        clip.images,
        codec,
        container_options={"movflags": "faststart"} if name == "a.mp4" else {},
    )
    assert len(autoaam.build(path, roi=DISC, stop=50).names) == 40
    path.write_bytes(path.read_bytes()[: int(0.8 * path.stat().st_size)])
    with pytest.raises(Error, match=rf"{name}: frame \d+: .*truncated"):
        autoaam.build(path)
    assert len(autoaam.build(path, roi=DISC, stop=6).names) == 6


def test_landmarks_are_salient_spaced_and_inside_the_mask():
    image = np.zeros((80, 100))
    image[20:40, 20:45] = image[50:70, 60:85] = 200
    mesh = autoaam.select_landmarks(image, roi=(2, 2, 95, 75), threshold=0.2)
    inner = mesh.vertices[((mesh.vertices > 2) & (mesh.vertices < (97, 77))).all(axis=1)]
    corners = [
        (x + dx, y + dy) for x, y in ((20, 20), (60, 50)) for dx in (0, 24) for dy in (0, 19)
    ]
    assert len(inner) == 8
    assert np.linalg.norm(inner[:, None] - corners, axis=2).min(axis=0).max() < 2
    assert meshes.areas(mesh).sum() == pytest.approx(95 * 75)

    mask = np.hypot(*np.indices((128, 128)) - 64) < 35
    mesh = autoaam.select_landmarks(synthetic.blobs(1).images[0], mask=mask, spacing=6)
    gaps = np.linalg.norm(mesh.vertices[:, None] - mesh.vertices, axis=2) + 99 * np.eye(
        len(mesh.vertices)
    )
    assert gaps.min() >= 6
    assert not mesh.locate(np.argwhere(mask)).offsets.any()
    assert meshes.areas(mesh).sum() < 1.25 * mask.sum()


def test_a_clip_with_fewer_frames_than_packets_does_not_shift_the_next(clip, tmp_path, monkeypatch):
    for name, part in (("a.mp4", clip.images[:20]), ("b.mp4", clip.images[20:])):
        write_video(tmp_path / name, zip(part, np.arange(20) / 25, strict=True))
    monkeypatch.setattr(
        "autoaam.io.readers.video._scan_packets",
        lambda container, stream: ([(0, False)] * 23, True),
    )
    run = autoaam.build(tmp_path, roi=DISC)
    assert compute_transfer_errors(run, clip.points).max() < 0.3
    assert sorted(run.previews) == list(range(40))


@pytest.mark.parametrize("hidden", [range(0), range(18, 24)])
def test_segmented_tracking_is_independent_of_the_thread_count(clip, monkeypatch, hidden):
    """The third segment begins at frame 20, so it needs its predecessor if that is hidden."""
    monkeypatch.setattr(first_pass, "MIN_SEGMENT_LENGTH", 10)
    images, visible = clip.images.copy(), np.setdiff1d(np.arange(40), hidden)
    images[hidden] = images.mean()
    one, three = (track(images, threads=count) for count in (1, 3))
    assert_same(one, three)
    assert compute_transfer_errors(one, clip.points)[visible].max() < 0.2
    assert [index for index, status in enumerate(one.status) if status == "lost"] == list(hidden)


@pytest.mark.parametrize("layout", ["yuv420p", "yuv444p"])
def test_cached_frames_equal_sequentially_decoded_frames(tmp_path, random, layout):
    path, frames = tmp_path / "clip.mp4", random.integers(0, 255, (23, 34, 50, 3), np.uint8)
    write_clip(path, frames, "libx264", layout, "rgb24", options={"g": "5"})
    with av.open(path) as container:
        expected = [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]
    source = FileSource([path], ReadOptions(threads=2))
    source.enable_frame_cache()
    for first, stop in (7, 18), (0, 23), (3, 9):
        pixels = [image.raster.pixels for image in source.select_range(first, stop).read_images()]
        np.testing.assert_array_equal(pixels, expected[first:stop])


@pytest.mark.parametrize("threads", [1, 3])
def test_joined_segments_follow_the_object_that_a_search_would_miss(clip, monkeypatch, threads):
    """From frame 5 on, a static copy of the first frame matches better than the object."""
    monkeypatch.setattr(first_pass, "MIN_SEGMENT_LENGTH", 10)
    images = np.pad(clip.images, ((0, 0), (0, 0), (0, 200)), constant_values=40)
    images[5:, :, 200:] = clip.images[0]
    assert compute_transfer_errors(track(images, threads=threads), clip.points).max() < 0.3


def test_marks_in_a_later_segment_restart_tracking_for_any_thread_count(clip, monkeypatch):
    monkeypatch.setattr(first_pass, "MIN_SEGMENT_LENGTH", 10)
    other = synthetic.blobs(40, 128, seed=5, sequence=True)
    images = [*clip.images[:15], *other.images[15:]]
    expected = np.concatenate([clip.points[:15], other.points[15:]])
    marks = {0: expected[0], 24: expected[24]}
    one, three = (track(images, marks=marks, threads=count) for count in (1, 3))
    assert_same(one, three)
    assert "lost" not in one.status
    assert compute_distances(one.transfer(marks), expected).max() < 3


def test_sample_is_spread_over_the_frames_with_the_object(clip, monkeypatch):
    monkeypatch.setattr("autoaam.workflows.request.Layout.sample_size", lambda layout, limit: 4)
    images = clip.images.copy()
    images[10:] = images.mean()
    assert [row for row in sorted(track(images).previews) if row < 10] == [0, 3, 6, 9]
