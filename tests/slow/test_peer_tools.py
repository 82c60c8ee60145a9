"""Other tools read the files that autoaam writes, and autoaam reads theirs."""

import json
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import run_process
from imagej_calibrations import CALIBRATIONS
from landmark_data import FRAMES, IMAGES, create_landmark_table, write_format

from autoaam.io.marks import FileMetadata, read_marks, write_points

PEER_PYTHON = "3.14"  # h5py, which both tools need, has no wheel for 3.15
IMAGEJ = "/usr/share/java/ij.jar"
NAMES = ["snout", "tail"]
POINTS = np.array([[(50.5, 20), (130, 60.25)]]) + np.arange(6)[:, None, None]

LOAD_WITH_MOVEMENT = """
import json, sys
from movement.io import load_poses
for path in sys.argv[1:]:
    poses = load_poses.from_dlc_file(path).squeeze()
    position = poses.position.transpose(poses.position.dims[0], ..., "space")
    names = poses[position.dims[1]].values.tolist()
    print(json.dumps([names, position.values.tolist(), poses.confidence.values.tolist()]))
"""
SAVE_WITH_SLEAP = """
import numpy as np, sleap_io
skeleton, video = sleap_io.Skeleton(["snout", "tail"]), sleap_io.Video("v.mp4", open_backend=False)
points = np.array([(50.5, 20), (np.nan, np.nan)])
manual = sleap_io.Instance.from_numpy(points, skeleton)
predicted = sleap_io.PredictedInstance.from_numpy(points, skeleton, np.array([0.9, 0.9]), 0.9)
frames = [sleap_io.LabeledFrame(video, 1, [manual]), sleap_io.LabeledFrame(video, 3, [predicted])]
sleap_io.save_csv(sleap_io.Labels(frames), "sleap.csv", format="sleap")
"""
MEASURE_WITH_IMAGEJ = """
public class Measure {
  public static void main(String[] paths) throws Exception {
    for (String path : paths) {
      if (path.endsWith(".csv")) {
        var table = ij.measure.ResultsTable.open(path);
        System.out.println(table.getValue("X", 1) + " " + table.getValue("Y", 1));
      } else {
        var image = ij.IJ.openImage(path);
        var calibration = image.getCalibration();
        System.out.println(calibration.getX(30) + " " + calibration.getY(40, image.getHeight()));
      }
    }
  }
}
"""


@pytest.fixture(scope="module")
def peer_python(tmp_path_factory):
    environment = tmp_path_factory.mktemp("peers") / "env"
    run_process(
        Path(sys.executable).with_name("uv"), "venv", "-q", "--python", PEER_PYTHON, environment
    )
    python = environment / "bin" / "python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    run_process(*pip, "install", "-q", "--no-compile", "--prefer-binary", "movement", "sleap-io")
    return python


def test_movement_loads_predictions(peer_python, tmp_path):
    paths, sources = [], np.full((6, 2), "predicted")
    for index, extras in enumerate(
        [FileMetadata(), FileMetadata(individuals=dict.fromkeys(NAMES, "mouse"))]
    ):
        data = create_landmark_table(FRAMES, POINTS, names=NAMES, sources=sources, extras=extras)
        for suffix in (".csv", ".h5"):
            paths.append(tmp_path / f"predictions{index}{suffix}")
            write_points(paths[-1], data, "deeplabcut-predictions")
    lines = run_process(peer_python, "-c", LOAD_WITH_MOVEMENT, *paths).splitlines()
    assert len(lines) == len(paths)
    for names, positions, confidences in map(json.loads, lines):
        assert names == NAMES
        np.testing.assert_allclose(positions, POINTS)
        np.testing.assert_allclose(confidences, np.full((6, 2), 0.833), atol=1e-3)


def test_csv_that_sleap_writes_is_read(peer_python, tmp_path):
    run_process(peer_python, "-c", SAVE_WITH_SLEAP, cwd=tmp_path)
    marks = read_marks(tmp_path / "sleap.csv", FRAMES)
    assert (list(marks.points), marks.names) == (["1"], NAMES)
    assert marks.points["1"][0].tolist() == [50.5, 20]
    assert marks.hidden["1"].tolist() == [False, True]


def test_imagej_reports_the_expected_coordinates(tmp_path):
    paths = [write_format(tmp_path, create_landmark_table(IMAGES, POINTS[:3]), "imagej")]
    for case, (name, save, _) in CALIBRATIONS.items():
        paths.append(tmp_path / f"{case}-{name}")
        save(paths[-1])
    (source := tmp_path / "Measure.java").write_text(MEASURE_WITH_IMAGEJ)
    output = run_process("java", "-Djava.awt.headless=true", "-cp", IMAGEJ, source, *paths)
    expected = [POINTS[0, 1], *(point for *_, point in CALIBRATIONS.values())]
    np.testing.assert_allclose(np.loadtxt(output.splitlines()), expected, rtol=1e-6)
