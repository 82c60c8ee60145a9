"""Labels of extracted frames are checked against the video."""

import numpy as np
import pytest
from landmark_data import open_name_index
from PIL import Image

from autoaam import Error
from autoaam.io.marks import read_marks
from autoaam.io.readers.video import write_video

POINT = np.array([20.0, 30])


def create_frames(row):
    """Return 6 frames of a fixed colour scene, in which a 10-pixel square moves along `row`."""
    texture = np.random.default_rng(0).integers(40, 160, (12, 16, 3), np.uint8)
    frames = np.array([Image.fromarray(texture).resize((128, 96))] * 6)
    for index, frame in enumerate(frames):
        frame[row : row + 10, 40 + 3 * index : 50 + 3 * index] = 255
    return frames


FRAMES = create_frames(40)


@pytest.fixture
def name_index(tmp_path):
    write_video(tmp_path / "m1.mp4", zip(FRAMES, np.arange(6) / 25, strict=True))
    return open_name_index(tmp_path / "m1.mp4")


def write_labels(root, images, video="m1"):
    """Save `images`, which are by file name, with a DeepLabCut file that has `POINT` on each."""
    directory = root / "labeled-data" / video
    directory.mkdir(parents=True)
    rows = ["scorer,,,me,me", "bodyparts,,,nose,nose", "coords,,,x,y"]
    for name, pixels in images.items():
        Image.fromarray(pixels).save(directory / name)
        rows.append(f"labeled-data,{video},{name},{POINT[0]},{POINT[1]}")
    (directory / "CollectedData_me.csv").write_text("\n".join(rows))
    return directory / "CollectedData_me.csv"


@pytest.mark.parametrize("suffix", ["png", "jpg"])
@pytest.mark.parametrize("first_number", [0, 1])
@pytest.mark.parametrize("indices", [(2,), (0, 5)])
def test_numbering_follows_the_pixels(tmp_path, name_index, first_number, suffix, indices):
    images = {f"frame{index + first_number:03}.{suffix}": FRAMES[index] for index in indices}
    marks = read_marks(write_labels(tmp_path, images), name_index)
    assert list(marks.points) == list(map(str, indices))
    assert any("from 1" in note for note in marks.notes) == bool(first_number)


def test_crop_and_resize_are_undone(tmp_path, name_index):
    images = {
        "img1.png": FRAMES[1, 24:72, 17:81],  # with the aspect ratio of the whole frame
        "img2.png": FRAMES[2, 5:90, 30:100],
        "img3.png": np.asarray(Image.fromarray(FRAMES[3]).reduce(2)),
    }
    points = read_marks(write_labels(tmp_path, images), name_index).points
    expected = [POINT + np.array([17, 24]), POINT + np.array([30, 5]), 2 * POINT + 0.5]
    np.testing.assert_allclose([points[name][0] for name in "123"], expected)


def test_sidecar_files_are_checked_too(tmp_path, name_index):
    Image.fromarray(FRAMES[2]).save(tmp_path / "0003.png")
    (tmp_path / "0003.txt").write_text("20 30")
    assert list(read_marks(tmp_path / "0003.txt", name_index).points) == ["2"]


@pytest.mark.parametrize("pixels", [create_frames(70)[1], FRAMES[5]], ids=["clip", "number"])
def test_frame_that_differs_from_the_video_is_refused(tmp_path, name_index, pixels):
    with pytest.raises(Error, match=r"img1\.png does not match frame .*another clip"):
        read_marks(write_labels(tmp_path, {"img1.png": pixels}), name_index)


def test_crop_is_refused_without_the_video(tmp_path, name_index):
    name_index.get_image_size("0")  # which caches it, as a run stores it
    (tmp_path / "m1.mp4").unlink()
    with pytest.raises(Error, match="video is needed to locate the crop"):
        read_marks(write_labels(tmp_path, {"img1.png": FRAMES[1, 9:]}), name_index)


def test_dotted_video_name_is_another_video(tmp_path, name_index):
    with pytest.raises(Error, match="another directory or clip"):
        read_marks(write_labels(tmp_path, {"img1.png": FRAMES[1]}, "m1.top"), name_index)
