import base64
import json

import av
import matplotlib
import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from helpers import compute_distances
from matplotlib.figure import Figure
from PIL import Image
from sklearn.utils import get_tags

import autoaam
from autoaam import Error, export, plot, render
from autoaam.geometry import morphometry
from autoaam.io.marks import Marks


def read_pixels(path):
    with Image.open(path) as image:
        return np.asarray(image)


def test_aligned_images_are_similar(tmp_path, directory_run):
    spreads = []
    for rigid in (False, True):
        export.aligned(directory_run, tmp_path / str(rigid), rigid=rigid)
        spreads.append(
            np.std(
                [
                    read_pixels(tmp_path / str(rigid) / name)[25:65, 25:65]
                    for name in directory_run.names
                ],
                axis=0,
            ).mean()
        )
    assert spreads[0] < 3 < spreads[1] < 15


def test_flow_and_transferred_points_match_the_true_motion(tmp_path, directory_run, blobs):
    export.flows(directory_run, tmp_path, source=1)
    export.flows(directory_run, tmp_path, source=1, format="npy")
    data = (tmp_path / "blob4.png.flo").read_bytes()
    flow = np.frombuffer(data[12:], "<f4").reshape(96, 96, 2)
    assert data[:12] == b"PIEH" + np.array([96, 96], "<i4").tobytes()
    np.testing.assert_array_equal(
        np.nan_to_num(np.load(tmp_path / "blob4.png.npy"), nan=1e10), flow
    )
    x, y = blobs.points[1].round().astype(int).T
    assert compute_distances(flow[y, x], blobs.points[4] - blobs.points[1]) < 0.3
    assert (
        compute_distances(directory_run.carry(blobs.points[1], 1, "blob4.png"), blobs.points[4])
        < 0.3
    )


def test_label_masks_follow_the_object(tmp_path, directory_run, blobs):
    def labels(number):
        distance = np.linalg.norm(
            np.indices((96, 96)).T[..., None, :] - blobs.points[number, [6, 18]], axis=3
        )
        return np.select([distance[..., 0] < 7, distance[..., 1] < 9], [3, 700]).astype(np.uint16)

    export.masks(directory_run, tmp_path, labels(0))
    mask = read_pixels(tmp_path / "blob5.png")
    assert set(np.unique(mask)) == {0, 3, 700}
    for label, centre in ((3, 6), (700, 18)):
        np.testing.assert_allclose(
            np.argwhere(label == mask.T).mean(axis=0), blobs.points[5, centre], atol=0.6
        )
    assert pd.read_csv(tmp_path / "areas.csv").area_700[5] == (mask == 700).sum()
    with pytest.raises(Error, match="outside the modelled region"):
        export.masks(directory_run, tmp_path, np.ones((96, 96), bool))


def test_measurements_honour_the_scale(tmp_path, directory_run, blobs):
    corners = blobs.points[:10, [0, 4, 24, 20]]
    marks = Marks({"blob0.png": corners[0]}, list("abcd"), {"blob0.png": 0.5})
    export.scores(directory_run, tmp_path / "s.csv", marks)
    export.areas(directory_run, tmp_path / "a.csv", marks)
    scores, areas = pd.read_csv(tmp_path / "s.csv"), pd.read_csv(tmp_path / "a.csv")
    sizes = np.sqrt(4 * corners.var(axis=1).sum(axis=1))
    np.testing.assert_allclose(scores.centroid_size, 0.5 * sizes, rtol=0.01)
    np.testing.assert_allclose(areas.area, 0.25 * sizes**2 / 2, rtol=0.03)  # nearly squares
    assert scores.filter(like="PC").var().sum() == pytest.approx(
        scores.filter(regex="^[xy]_").var().sum(), rel=0.01
    )


def test_procrustes_removes_position_size_and_rotation(random):
    shape = random.normal(size=(6, 2)) @ [1, 1j]
    copies = np.outer(random.normal(size=(5, 2)) @ [1, 1j], shape) + 9 * random.normal(size=(5, 1))
    aligned = morphometry.align_procrustes(np.dstack([copies.real, copies.imag]))
    assert aligned.std(axis=0).max() < 1e-12
    np.testing.assert_allclose(morphometry.compute_centroid_sizes(aligned), 1)


def test_exports_never_overwrite_other_files(blob_directory, directory_run):
    with pytest.raises(Error, match="holds other files"):
        export.aligned(directory_run, blob_directory)


def test_edited_codes_are_drawn(tmp_path, directory_run):
    directory_run.save(tmp_path)
    model, table = directory_run.model, pd.read_csv(tmp_path / "codes.csv")
    table.assign(shape_1=2 * table.shape_1).drop(columns="shape_2").rename(
        columns={"shape_1": "Shape 1"}
    ).to_csv(tmp_path / "e.csv", sep=";", decimal=",", index=False)
    codes, times = render.read_codes(tmp_path / "e.csv", model)
    np.testing.assert_allclose(
        codes[3].shape_params[:3], directory_run.shape_params[3, :3] * [2, 0, 1], rtol=1e-5
    )
    np.testing.assert_allclose(codes[3].pose, directory_run.poses[3], rtol=1e-5)
    render.save(model, codes, tmp_path / "e.mp4", times)
    with av.open(str(tmp_path / "e.mp4")) as container:
        frames = [frame.to_ndarray(format="gray") for frame in container.decode(video=0)]
    drawn = list(render.draw(model, codes))
    assert len(frames) == 10
    assert np.abs(frames[3][:90, :90] - drawn[3][:90, :90].astype(int)).mean() < 4


def test_morphs_caricatures_modes_and_samples(directory_run):
    model, one, other = (
        directory_run.model,
        render.code_of(directory_run, 0),
        render.code_of(directory_run, 1),
    )
    np.testing.assert_allclose(
        render.morph(one, other, 3)[1].shape_params,
        (one.shape_params + other.shape_params) / 2,
        atol=1e-4,
    )
    np.testing.assert_allclose(render.exaggerated([one], 2)[0].shape_params, 2 * one.shape_params)
    assert render.along_mode(model, "shape", 1, [2])[0].shape_params[1] == pytest.approx(
        2 * model.shape_variances[1] ** 0.5
    )
    drawn = np.array([code.shape_params for code in render.samples(model, 2000)])
    np.testing.assert_allclose(drawn.var(axis=0)[:3], model.shape_variances[:3], rtol=0.15)


def test_plots_draw_on_the_given_axes(directory_run):
    matplotlib.use("agg")
    axes = Figure().subplots(4)
    assert len(plot.mesh(directory_run, 2, ax=axes[0]).images) == 1
    assert (
        plot.modes(directory_run.model, "combined", 2, ax=axes[1]).images[0].get_array().std() > 10
    )
    np.testing.assert_array_equal(
        plot.codes(directory_run, ax=axes[2]).lines[1].get_ydata(), directory_run.shape_params[:, 1]
    )
    aam_error, pca_error = (
        line.get_ydata()[-1] for line in plot.coding_error(directory_run, ax=axes[3]).lines
    )
    assert aam_error < pca_error / 2
    assert "&lt;autoaam.Run: 10 images" in directory_run._repr_html_()
    assert "data:image/jpeg" in directory_run.model._repr_html_()


def test_file_names_are_escaped(tmp_path, blobs):
    names = ["=1+1.png", "<img src=x onerror=alert(1)>.png", "<!--<script>.png"]
    for name, image in zip(names, blobs.images, strict=False):
        Image.fromarray(image).save(tmp_path / name)
    run = autoaam.build(tmp_path)
    run.save(tmp_path / "run")
    report = (tmp_path / "run" / "report.html").read_text()
    assert "<img src=x" not in report
    assert "<!--" not in report
    assert "'=1+1.png" in list(pd.read_csv(tmp_path / "run" / "codes.csv").image)
    autoaam.write_points(run, dict(enumerate(blobs.points[:3])), tmp_path / "p.csv")
    assert set(autoaam.read_marks(run, tmp_path / "p.csv").points) == set(names)


def test_the_report_has_the_points_that_transfer_gives(tmp_path, blob_directory, blobs):
    run = autoaam.build(blob_directory, marks={0: blobs.points[0]}, stop=5)
    run.save(tmp_path)
    page = BeautifulSoup((tmp_path / "report.html").read_text(), "html.parser")
    images = sorted(
        json.loads(page.find(id="data").text)["images"], key=lambda image: image["index"]
    )
    shown = [np.frombuffer(base64.b64decode(image["points"]), "<f4") for image in images]
    np.testing.assert_allclose(np.reshape(shown, (5, 25, 2)), run.transfer(run.marks), atol=1e-4)


def test_total_row_of_codes_is_ignored(tmp_path, directory_run):
    directory_run.save(tmp_path)
    table = pd.read_csv(tmp_path / "codes.csv")
    table.loc[10] = {"image": "Total", **table.sum(numeric_only=True)}
    table.to_csv(tmp_path / "e.csv", index=False)
    assert len(render.read_codes(tmp_path / "e.csv", directory_run.model)[0]) == 10


def test_estimator_tags_declare_3d_input():
    tags = get_tags(autoaam.AAM()).input_tags
    assert (tags.two_d_array, tags.three_d_array) == (False, True)
