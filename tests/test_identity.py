"""A second object in a clip: the note, and the frames with a possible identity switch."""

import numpy as np
import pytest
from helpers import assert_same

import autoaam
from autoaam import synthetic
from autoaam.io.readers.video import write_video

FRAME_COUNT, SIZE, BACKGROUND = 48, 64, 40
OBJECTS = synthetic.blobs(FRAME_COUNT, SIZE, sequence=True).images
ROI = (18, 10, 44, 44)  # of an object at (8, 0)
RIGHTWARDS = [(8 + 4 * index, 0) for index in range(FRAME_COUNT)]


def render_frames(*paths):
    """Return frames with an object at each path's (x, y), or None. The first path is in front."""
    frames = np.full((FRAME_COUNT, 160, 272), BACKGROUND, np.uint8)
    for number, path in reversed(list(enumerate(paths))):
        for frame, image, position in zip(frames, np.roll(OBJECTS, number, 0), path, strict=True):
            if position is not None:
                x, y = position
                np.copyto(frame[y : y + SIZE, x : x + SIZE], image, where=image != BACKGROUND)
    return frames


def list_doubtful_rows(run):
    return [row for row, status in enumerate(run.status) if status == "doubtful"]


@pytest.fixture(scope="module")
def single_run():
    return autoaam.build(render_frames(RIGHTWARDS), roi=ROI, sequence=True)


@pytest.fixture(params=["build", "fit"])
def compute_run(request, single_run):
    if request.param == "build":
        return lambda frames, **options: autoaam.build(frames, roi=ROI, sequence=True, **options)
    model = single_run.model
    return lambda frames, **options: autoaam.apply(
        model, frames, sequence=True, boxes={0: ROI}, **options
    )


def test_one_object_gets_no_note_even_after_a_search(compute_run):
    path = [*RIGHTWARDS[:20], *[None] * 6, *((x, 90) for x, _ in RIGHTWARDS[26:])]
    run = compute_run(render_frames(path))
    assert not any("second object" in note for note in run.notes)
    assert "lost" in run.status and run.status[-1] == "ok"


def test_objects_that_stay_apart_get_a_note_and_no_doubtful_frame(compute_run):
    run = compute_run(render_frames(RIGHTWARDS, [(x, 80) for x, _ in RIGHTWARDS[::-1]]))
    assert any("A second object is present" in note for note in run.notes)
    assert set(run.status) == {"ok"}


def test_frames_in_which_objects_cross_are_doubtful(compute_run):
    frames = render_frames(RIGHTWARDS, [(x, 10) for x, _ in RIGHTWARDS[::-1]])
    run, threaded = (compute_run(frames, threads=count) for count in (1, 3))
    assert set(range(19, 29)) <= set(list_doubtful_rows(run)) <= set(range(12, 37))
    assert any("close enough to be exchanged" in note for note in run.notes)
    assert_same(run, threaded)
    assert run.status == threaded.status


def test_frames_after_a_search_are_doubtful(compute_run):
    path = [*RIGHTWARDS[:20], *[None] * 8, *RIGHTWARDS[28:]]
    run = compute_run(render_frames(path, [(100, 90)] * FRAME_COUNT))
    assert set(run.status[:20]) == {"ok"} and set(run.status[20:]) <= {"doubtful", "lost"}
    assert "doubtful" in run.status
    assert any("searched again" in note for note in run.notes)


def test_marked_frame_confirms_the_identity_after_a_search():
    path = [*RIGHTWARDS[:20], *[None] * 8, *RIGHTWARDS[28:]]
    points = synthetic.blobs(FRAME_COUNT, SIZE, sequence=True).points
    frames = render_frames(path, [(100, 90)] * FRAME_COUNT)
    run = autoaam.build(frames, roi=ROI, sequence=True, marks={0: points[0] + path[0]})
    assert run.status[40] == "doubtful"
    run = run.updated({40: points[40] + path[40]}, images=frames)
    assert set(run.status[28:]) == {"ok"} and "ok" not in run.status[20:28]
    assert run.shapes[28:, :, 1].max() < 90


def test_marked_frame_selects_the_object_of_a_fit(short_training):
    points = synthetic.blobs(FRAME_COUNT, SIZE, sequence=True).points
    marks = {0: points[0] + RIGHTWARDS[0]}
    model = autoaam.build(render_frames(RIGHTWARDS), roi=ROI, sequence=True, marks=marks).model
    frames = render_frames([None] * 8 + RIGHTWARDS[8:], [(x, 90) for x, _ in RIGHTWARDS])
    expected = points + np.array(RIGHTWARDS)[:, None]
    run = autoaam.apply(model, frames, sequence=True)
    assert run.shapes[:, :, 1].min() > 80
    run = run.updated({30: expected[30]}, images=frames)
    assert np.abs(run.transfer() - expected)[8:].max() < 1


def test_far_mark_restarts_the_tracking_of_a_run_with_a_network():
    path = [*RIGHTWARDS[:20], *[None] * 8, *RIGHTWARDS[28:]]
    points = synthetic.blobs(FRAME_COUNT, SIZE, sequence=True).points
    frames = render_frames(path, [(100, 90)] * FRAME_COUNT)
    marks = {row: points[row] + path[row] for row in (0, 4, 8, 12)}
    run = autoaam.build(frames, sequence=True, marks=marks, training_steps=20)
    assert run.model.has_network and run.shapes[44, :, 1].min() > 90
    run = run.updated({40: points[40] + path[40]}, images=frames)
    assert run.shapes[30:, :, 1].max() < 90


def test_close_detection_does_not_flag_an_earlier_tracklet():
    path = [*RIGHTWARDS[:16], *[None] * 8, *((x, 90) for x, _ in RIGHTWARDS[:24])]
    frames = render_frames(path, [None] * 20 + [(50, 94)] * 28)
    run = autoaam.build(frames, roi=ROI, sequence=True)
    assert any("close enough to be exchanged" in note for note in run.notes)
    assert set(run.status[:16]) == {"ok"}


def test_second_object_in_one_clip_does_not_affect_another(single_run, tmp_path):
    clips = render_frames(RIGHTWARDS, [(100, 10)] * FRAME_COUNT), render_frames(RIGHTWARDS)
    for name, frames in zip("ab", clips, strict=True):
        write_video(tmp_path / f"{name}.mp4", zip(frames, np.arange(FRAME_COUNT) / 25, strict=True))
    run = autoaam.apply(single_run.model, tmp_path, boxes={"a.mp4:0": ROI})
    assert "doubtful" in run.status[:FRAME_COUNT]
    assert set(run.status[FRAME_COUNT:]) == {"ok"}
