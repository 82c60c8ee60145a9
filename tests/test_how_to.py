"""Runs the commands of the how-to pages, on generated input files."""

import json
import re
import shlex

import numpy as np
import pandas as pd
import tifffile
from helpers import ROOT, compute_distances, run_cli_checked, write_marks
from PIL import Image

import autoaam
from autoaam.geometry import morphometry
from autoaam.io.readers.video import write_video


def run_page_commands(page, directory):
    text = (ROOT / "docs" / "how-to" / page).read_text()
    for line in "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL)).splitlines():
        run_cli_checked(*shlex.split(line)[1:], cwd=directory)


def save_images(directory, images, names):
    directory.mkdir()
    for image, name in zip(images, names, strict=False):
        Image.fromarray(image).save(directory / f"{name}.png")


def test_morphometrics(tmp_path, blobs):
    save_images(tmp_path / "beetles", blobs.images, range(8))
    save_images(tmp_path / "second-batch", blobs.images[8:], range(8, 12))
    specimens = (
        "LM=25\n"
        + "".join(f"{x} {96 - y}\n" for x, y in blobs.points[i])
        + f"IMAGE={i}.png\nSCALE=0.1\n"
        for i in range(5)
    )
    (tmp_path / "marks.tps").write_text("".join(specimens))
    rows = [f"{index}.png,{'ab'[index % 2]}" for index in range(8)]
    (tmp_path / "specimens.csv").write_text("\n".join(["image,species", *rows]))
    run_page_commands("morphometrics.md", tmp_path)
    text = (tmp_path / "all.tps").read_text() + (tmp_path / "second.tps").read_text()
    rows = re.findall(r"^([\d.]+) ([\d.]+)$", text, re.MULTILINE)
    written = np.array(rows, float).reshape(12, 25, 2) * (1, -1) + (0, 96)
    assert compute_distances(written, blobs.points[:12]).max() < 0.2
    summary = json.loads((tmp_path / "validation/summary.json").read_text())
    assert summary["verdict"] == "undetermined"
    assert [group["image_count"] for group in summary["groups"]] == [3, 2]
    sizes = pd.read_csv(tmp_path / "scores.csv").centroid_size
    np.testing.assert_allclose(
        sizes, 0.1 * morphometry.compute_centroid_sizes(blobs.points[:8]), rtol=0.01
    )
    assert len(list(tmp_path.glob("aligned/**/*.png"))) == 8
    assert pd.read_csv(tmp_path / "both.csv").batch.tolist() == [1] * 8 + [2] * 4
    assert len(autoaam.open_run(tmp_path / "run").names) == 12


def test_faces(tmp_path, blobs, clip):
    save_images(tmp_path / "faces", blobs.images, "abcdefgh")
    write_video(tmp_path / "talk.mp4", zip(clip.images, np.arange(40) / 25, strict=True))
    rows = "".join(f"{name}.png,{sex}\n" for name, sex in zip("abcdefgh", "fm" * 4, strict=True))
    (tmp_path / "people.csv").write_text("image,sex\n" + rows)
    run_page_commands("faces.md", tmp_path)
    with Image.open(tmp_path / "morph.gif") as morph:
        assert morph.n_frames == 25
    once, twice = (
        autoaam.open_run(tmp_path / "talk"),
        autoaam.build(tmp_path / "twice.mp4", roi=(28, 28, 72, 72)),
    )
    spreads = [
        morphometry.align_procrustes(run.shapes).var(axis=0).sum() ** 0.5 for run in (once, twice)
    ]
    assert spreads[1] > 1.4 * spreads[0]


def test_cine(tmp_path, clip):
    tifffile.imwrite(tmp_path / "cine.tif", clip.images.astype(np.uint16) + 900)
    corners = clip.points[:, [6, 8, 18, 16]]
    write_marks(tmp_path / "contour.csv", {3: corners[3]})
    labels = np.zeros((128, 128), np.uint8)
    labels[55:80, 55:80] = 1
    Image.fromarray(labels).save(tmp_path / "labels.png")
    run_page_commands("cine.md", tmp_path)
    true = morphometry.compute_polygon_areas(corners)
    np.testing.assert_allclose(pd.read_csv(tmp_path / "areas.csv").area_px, true, rtol=0.01)
    np.testing.assert_allclose(
        pd.read_csv(tmp_path / "masks" / "areas.csv").area_1, 625 * true / true[3], rtol=0.08
    )


def test_training_labels(tmp_path, clip):
    write_video(tmp_path / "talk.mp4", zip(clip.images, np.arange(40) / 25, strict=True))
    rows = [
        f"labeled-data,talk,img{i:04d}.png," + ",".join(map(str, clip.points[i, [6, 18]].ravel()))
        for i in (2, 21)
    ]
    header = ["scorer,,,me,me,me,me", "bodyparts,,,nose,nose,tail,tail", "coords,,,x,y,x,y"]
    (tmp_path / "labeled-data").mkdir()
    save_images(
        labels_directory := tmp_path / "labeled-data/talk",
        clip.images[[2, 21]],
        ["img0002", "img0021"],
    )
    for path in (labels_directory / "CollectedData_me.csv", tmp_path / "labels.csv"):
        path.write_text("\n".join(header + rows))
    run_page_commands("training-labels.md", tmp_path)
    table = pd.read_csv(
        labels_directory / "CollectedData_me.csv", header=[0, 1, 2], index_col=[0, 1, 2]
    )
    assert table["me"].shape == (40, 4)
    assert all(tmp_path.joinpath(*row).exists() for row in table.index)
    assert (labels_directory / "img0021.png").exists()
    coco = json.loads((tmp_path / "labeled-data/talk/coco.json").read_text())
    assert coco["categories"][0]["keypoints"] == ["nose", "tail"]
    assert (tmp_path / "labeled-data/talk" / coco["images"][39]["file_name"]).exists()
    predicted = np.reshape([entry["keypoints"] for entry in coco["annotations"]], (40, 2, 3))
    assert compute_distances(predicted[..., :2], clip.points[:, [6, 18]]).max() < 0.3
