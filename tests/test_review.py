"""The review server, through Starlette's test client."""

import base64
import io
import json
import shutil
import sqlite3
import zipfile
from contextlib import contextmanager

import httpx2
import numpy as np
import pytest
from helpers import DATA, DISC, compute_distances, write_clip, write_marks
from PIL import Image
from review_server import serve_review, wait_until
from starlette.testclient import TestClient

import autoaam
from autoaam.annotations import store
from autoaam.io.marks import WRITERS
from autoaam.io.transfer import build_landmark_table
from autoaam.review import trainer
from autoaam.review.server import create_application
from autoaam.review.session import open_session

CORNERS = [0, 4, 20, 24]


class Page(TestClient):
    def get_state(self):
        return self.get("state").json()

    def get_image(self, index):
        return self.get(f"images/{index}").json()[0]

    def get_pixels(self, path):
        return np.asarray(Image.open(io.BytesIO(self.get(path).content)))

    def change_mark(self, image, point, before, after):
        change = {"image": image, "point": point, "before": before, "after": after}
        return self.post("edit", json={"changes": [change]})

    def mark_image(self, image, points):
        changes = [
            {"image": image, "point": point, "before": None, "after": at}
            for point, at in enumerate(points.tolist())
        ]
        assert self.post("edit", json={"changes": changes}).is_success

    def load_marks(self, files, **options):
        encoded = {name: base64.b64encode(data).decode() for name, data in files.items()}
        return self.post("load", json={"files": encoded, **options})

    def wait_until_idle(self):
        wait_until(
            lambda: (
                (not (state := self.get_state())["behind"] and not state["job"]) or state["problem"]
            )
        )
        state = self.get_state()
        assert state["problem"] is None
        return state

    def get_predictions(self, index):
        return np.array(list(wait_until(lambda: self.get_image(index)["predicted"]).values()))


@contextmanager
def open_review(path, output=None):
    with open_session(path, output) as session:
        yield Page(create_application(session, "token"), "http://127.0.0.1:8000/token/")


@pytest.fixture(autouse=True)
def disable_debounce(monkeypatch):
    monkeypatch.setattr(trainer, "DEBOUNCE_INTERVAL", 0)


@pytest.fixture
def empty_page(blob_directory, tmp_path):
    with open_review(blob_directory, tmp_path / "run") as page:
        yield page


@pytest.fixture
def unmarked_directory(directory_run, tmp_path):
    directory_run.save(tmp_path / "run")
    return tmp_path / "run"


def test_review_creates_a_corrected_run_from_an_image_directory(empty_page, blobs, tmp_path):
    truth = blobs.points[:, CORNERS]
    assert empty_page.post("build").json() == {"error": "mark an image first"}
    for index in (0, 1):
        empty_page.mark_image(index, truth[index])
    empty_page.post("edit", json={"names": {"0": "nose"}})
    empty_page.post("build")
    state = empty_page.wait_until_idle()
    assert sorted(state["queue"]) == list(range(2, 10))
    assert state["errors"] == [[2, state["error"]]]
    predicted = empty_page.get_predictions(worst := state["queue"][0])
    assert compute_distances(predicted[:, :2], truth[worst]) < 1
    assert (predicted[:, 2] > 0).all()

    # The next update is automatic, and excludes a mark that was hidden.
    empty_page.mark_image(worst, truth[worst])
    empty_page.change_mark(1, 3, truth[1, 3].tolist(), "hidden")
    empty_page.post("edit", json={"leftOut": {(other := state["queue"][1]): True}})
    state = empty_page.wait_until_idle()
    assert not {1, worst, other} & {*state["queue"]}
    run = autoaam.open_run(tmp_path / "run")
    assert run.model.point_names == ["nose", "1", "2", "3"]
    np.testing.assert_array_equal(run.marks[run.names[worst]], truth[worst])
    assert np.isnan(run.marks["blob1.png"][3]).all()
    assert run.status[other] == "outlier"


def test_two_servers_keep_their_edits_after_a_kill(blob_directory, tmp_path):
    change = {"image": 2, "point": 0, "before": None, "after": [10.5, 20]}
    run_directory = tmp_path / f"{blob_directory.name}-run"
    with (
        serve_review(blob_directory, cwd=tmp_path) as (_, address),
        open_review(run_directory) as second,
    ):
        assert address.startswith("http://127.0.0.1:")
        assert httpx2.post(address + "edit", json={"changes": [change]}, trust_env=False).is_success
        assert second.change_mark(2, 1, None, [1, 2]).is_success
        assert second.change_mark(2, 0, None, [1, 2]).status_code == 409
    with open_review(run_directory) as page:
        assert page.get_image(2)["marks"] == {"0": [10.5, 20], "1": [1, 2]}


def test_a_full_disk_loses_nothing(empty_page, monkeypatch):
    write_changes = store._write_changes

    def write_and_fail(*arguments):
        write_changes(*arguments)
        raise sqlite3.OperationalError("database or disk is full")

    empty_page.change_mark(0, 0, None, [1, 2])
    with monkeypatch.context() as patch:
        patch.setattr(store, "_write_changes", write_and_fail)
        assert empty_page.change_mark(0, 1, None, [3, 4]).status_code == 507
    assert empty_page.get_image(0)["marks"] == {"0": [1, 2]}
    assert empty_page.change_mark(0, 1, None, [3, 4]).is_success
    assert empty_page.get_image(0)["marks"] == {"0": [1, 2], "1": [3, 4]}


def test_undo_history_survives_a_restart(blob_directory, tmp_path):
    with open_review(blob_directory, tmp_path / "run") as page:
        page.change_mark(0, 0, None, [1, 2])
        page.change_mark(0, 0, [1, 2], [3, 4])
        page.post("edit", json={"leftOut": {"5": True}})
    for expected in ({"0": [3, 4]}, {"0": [1, 2]}, {}):
        with open_review(tmp_path / "run") as page:
            _, inverse = page.get("setup").json()["history"][-1]
            assert page.post("edit", json=inverse | {"isUndo": True}).is_success
            assert page.get_image(0)["marks"] == expected
            assert not page.get_image(5)["excluded"]


def test_renamed_run_directory_is_not_recreated(empty_page, tmp_path):
    empty_page.change_mark(0, 0, None, [1, 2])
    (tmp_path / "run").rename(tmp_path / "renamed")
    assert (
        empty_page.change_mark(0, 1, None, [3, 4]).status_code == 507
    )  # the page keeps it and retries
    assert not (tmp_path / "run").exists()
    (tmp_path / "renamed").rename(tmp_path / "run")
    assert empty_page.change_mark(0, 1, None, [3, 4]).is_success


def test_copy_has_annotations_and_history(unmarked_directory, tmp_path):
    with open_review(unmarked_directory) as page:
        page.mark_image(0, np.array([[5, 6], [70, 80]]))
        page.change_mark(1, 1, None, "hidden")
        page.post("edit", json={"leftOut": {"3": True}})
        history = page.get("setup").json()["history"]
    with open_review(unmarked_directory, tmp_path / "copy"):
        shutil.rmtree(unmarked_directory)
    with open_review(tmp_path / "copy") as page:
        assert page.get_image(1)["marks"] == {"1": "hidden"}
        assert page.get_image(3)["excluded"]
        assert page.get("setup").json()["history"] == history


@pytest.mark.usefixtures("short_training")
def test_accepted_predictions_change_neither_error_nor_training(unmarked_directory, blobs):
    with open_review(unmarked_directory) as page:
        for index in range(3):
            page.mark_image(index, blobs.points[index, CORNERS] + (index, 0))
        page.post("build")
        error = page.wait_until_idle()["error"]
        for index in range(3, 8):
            changes = [
                {"image": index, "point": point, "before": None, "after": at, "accepted": True}
                for point, at in enumerate(page.get_predictions(index)[:, :2].tolist())
            ]
            assert page.post("edit", json={"changes": changes}).is_success
        state = page.wait_until_idle()
    assert state["status"][2:4] == ["marked", "accepted"]
    assert sorted(state["queue"]) == [8, 9]
    run = autoaam.open_run(unmarked_directory)
    assert len(run.marks) == 3
    assert run.expected_error() == pytest.approx(error)
    assert build_landmark_table(run, None).sources[2:9:3, 0].tolist() == [
        "manual",
        "accepted",
        "predicted",
    ]


def test_review_includes_added_images_and_drops_removed_ones(blob_directory, blobs, tmp_path):
    images = shutil.copytree(
        blob_directory, tmp_path / "in", ignore=shutil.ignore_patterns("blob[5-9]*")
    )
    autoaam.build(images, marks={1: blobs.points[1]}, training_steps=0).save(tmp_path / "run")
    shutil.copy(blob_directory / "blob7.png", images)
    (images / "blob0.png").unlink()
    with open_review(tmp_path / "run") as page:
        assert page.get("setup").json()["names"] == [f"blob{i}.png" for i in (1, 2, 3, 4, 7)]
        assert page.wait_until_idle()["status"][0] == "marked"
        assert compute_distances(page.get_predictions(4)[:, :2], blobs.points[7]) < 1


def test_a_tab_cannot_replace_a_mark_that_it_has_not_seen(empty_page):
    assert empty_page.change_mark(0, 0, None, [1, 2]).is_success
    assert empty_page.change_mark(0, 0, None, [1, 2]).is_success  # a retry
    assert empty_page.change_mark(0, 0, None, [5, 6]).status_code == 409
    assert empty_page.change_mark(0, 1, None, [5, 6]).is_success
    assert empty_page.get_image(0)["marks"] == {"0": [1, 2], "1": [5, 6]}


def test_marks_of_a_concurrent_update_are_merged_and_exported(unmarked_directory, blobs):
    truth = blobs.points[:, CORNERS]
    updated = autoaam.open_run(unmarked_directory).updated({"blob1.png": truth[1]})
    with open_review(unmarked_directory) as page:
        page.mark_image(0, truth[0])
        updated.save(unmarked_directory)
        wait_until(lambda: page.get_state()["automatic"])
        assert page.get("export/csv").text.count(",marked,") == 8
        page.wait_until_idle()
    assert set(autoaam.open_run(unmarked_directory).marks) == {"blob0.png", "blob1.png"}


def test_points_can_be_added_and_removed_after_a_build(empty_page, blobs, tmp_path):
    truth = blobs.points[:, [*CORNERS, 12]]
    empty_page.mark_image(0, truth[0, :4])
    empty_page.post("build")
    empty_page.wait_until_idle()
    empty_page.change_mark(0, 1, truth[0, 1].tolist(), None)
    empty_page.change_mark(3, 4, None, truth[3, 4].tolist())  # the only mark of its image
    empty_page.wait_until_idle()
    assert autoaam.open_run(tmp_path / "run").model.point_names == ["0", "2", "3", "4"]
    assert compute_distances(empty_page.get_predictions(6)[:, :2], truth[6, [0, 2, 3, 4]]) < 1


def test_requests_from_other_pages_are_rejected(empty_page):
    assert empty_page.get("").is_success
    assert empty_page.get("leaflet/leaflet.min.js").is_success
    assert empty_page.get("state", headers={"Origin": "http://127.0.0.1:8000"}).is_success
    for path in ("/", "/state", "/other/state", "/tokens/overview/0"):
        assert empty_page.get(f"http://127.0.0.1:8000{path}").status_code == 403
    for headers in ({"Host": "example.org"}, {"Origin": "http://127.0.0.1:9"}, {"Origin": "null"}):
        assert empty_page.post("build", headers=headers).status_code == 403
    for path in ("overview/10", "images/-1", "overview/blob0.png", "%2e%2e/server.py"):
        assert empty_page.get(path).status_code == 404


@pytest.mark.parametrize(
    "edit",
    [
        {"changes": [{"image": 10, "point": 0, "before": None, "after": [1, 2]}]},
        {"changes": [{"image": 0, "point": 2, "before": None, "after": [1e30, 2]}]},
        {"names": {"0": "1"}},
        {"names": {"0": " "}},
        {"typo": 1},
    ],
)
def test_a_bad_edit_changes_nothing(empty_page, edit):
    empty_page.mark_image(0, np.eye(2))
    before = empty_page.get_state()
    assert empty_page.post("edit", json=edit).status_code == 400
    after = empty_page.get_state()
    for state in before, after:  # the suffix counts the background trainer's cycles
        state["revision"] = state["revision"].partition(".")[0]
    assert after == before


@pytest.mark.parametrize("format", sorted({*WRITERS} - {"deeplabcut-predictions", "yolo"}))
def test_every_format_round_trips_through_export_and_load(
    unmarked_directory, other_empty_page, blobs, format
):
    truth = blobs.points[:, CORNERS]
    with open_review(unmarked_directory) as page:
        page.mark_image(0, truth[0])
        page.mark_image(1, truth[1])
        response = page.get(f"export/{format}")
    name = json.loads(response.headers["Autoaam-Export"])["name"]
    files = {name: response.content}
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(response.content)) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
    loaded = other_empty_page.load_marks(files, **{"origin": 1} if format == "pts" else {})
    assert loaded.is_success, loaded.text
    assert compute_distances(list(other_empty_page.get_image(1)["marks"].values()), truth[1]) < 1


@pytest.fixture
def other_empty_page(blob_directory, tmp_path):
    with open_review(blob_directory, tmp_path / "other") as page:
        yield page


def test_loaded_numbers_take_the_names_and_can_be_undone(empty_page, tmp_path):
    empty_page.mark_image(0, np.array([[5, 6], [7, 8]]))
    empty_page.post("edit", json={"names": {"0": "=nose", "1": "tail"}})
    file = write_marks(tmp_path / "m.csv", {"blob0.png": [(5, 6), (9, 9)]})
    changes = empty_page.load_marks({"m.csv": file.read_bytes()}).json()["changes"]
    assert changes == [{"image": 0, "point": 1, "before": [7, 8], "after": [9, 9]}]
    assert empty_page.get("export/marks").text.splitlines()[1:] == [
        "blob0.png,'=nose,5.000,6.000,manual",
        "blob0.png,tail,9.000,9.000,manual",
    ]
    assert empty_page.load_marks({"bad.csv": b"a,b"}).json()["error"].startswith("bad.csv: ")
    assert empty_page.load_marks({"../m.csv": file.read_bytes()}).status_code == 400


def test_tiles_have_the_exact_pixels(tmp_path, random):
    pixels = random.integers(0, 256, (600, 1500), np.uint8)
    Image.fromarray(pixels).save(tmp_path / "large.png")
    with open_review(tmp_path / "large.png", tmp_path / "run") as page:
        assert page.get_image(0)["size"] == [1500, 600]
        assert page.get_pixels("overview/0").shape == (576, 1440)
        tile = page.get_pixels("tile/0/0/2/1")
        np.testing.assert_array_equal(tile[:88, :476], pixels[512:, 1024:])
        assert page.get("tile/0/0/3/0").status_code == 400


def test_any_frame_of_a_video_is_shown(tmp_path, clip):
    write_clip(tmp_path / "clip.mkv", clip.images, "ffv1", "gray")
    with open_review(tmp_path / "clip.mkv", tmp_path / "run") as page:
        for index in (39, 3, 17):
            np.testing.assert_array_equal(page.get_pixels(f"overview/{index}"), clip.images[index])
        assert page.get_image(25)["time"] == pytest.approx(1)


def test_video_is_built_from_marks_and_updated_by_one_point(tmp_path, clip):
    truth = clip.points[:, CORNERS]
    write_clip(tmp_path / "clip.mkv", clip.images[:16], "ffv1", "gray")
    with open_review(tmp_path / "clip.mkv", tmp_path / "run") as page:
        page.mark_image(5, truth[5])
        page.post("build")
        page.wait_until_idle()
        page.change_mark(12, 2, None, truth[12, 2].tolist())
        page.post("edit", json={"leftOut": {8: True}})
        assert 12 in page.wait_until_idle()["queue"]
        for index in (0, 12, 15):
            assert compute_distances(page.get_predictions(index)[:, :2], truth[index]) < 1
        assert not autoaam.open_run(tmp_path / "run").table.get_modelled_mask()[8]
        page.post("edit", json={"leftOut": {8: False}})
        assert page.wait_until_idle()["status"][8] == "ok"


def test_moved_images_are_found_and_changed_ones_refused(blob_directory, tmp_path, blobs):
    shutil.copytree(blob_directory, tmp_path / "first", ignore=shutil.ignore_patterns("blob[4-9]*"))
    autoaam.build(tmp_path / "first", roi=np.multiply(DISC, 0.75)).save(tmp_path / "run")
    moved = (tmp_path / "first").rename(tmp_path / "moved")
    with open_review(tmp_path / "run") as page:
        assert "small copies" in page.get_state()["notes"][0]
    with open_review(moved, tmp_path / "run") as page:
        np.testing.assert_array_equal(page.get_pixels("overview/1"), blobs.images[1])
        Image.fromarray(blobs.images[9]).save(moved / "blob2.png")
        assert "has changed" in page.get("overview/2").json()["error"]


def test_format_1_run_opens_unmodified(tmp_path):
    before = sorted((DATA / "run-v1").iterdir())
    with open_review(DATA / "run-v1", tmp_path / "copy") as page:
        assert page.get("overview/0").is_success
        assert len(page.get_predictions(1)) == len(page.get_state()["points"]) == 9
    assert sorted((DATA / "run-v1").iterdir()) == before
    assert autoaam.open_run(tmp_path / "copy").names


def test_marks_of_other_images_are_refused(blob_directory, tmp_path):
    with open_review(blob_directory, tmp_path / "run") as page:
        page.change_mark(0, 0, None, [1, 2])
    (tmp_path / "others").mkdir()
    shutil.copy(blob_directory / "blob1.png", tmp_path / "others")
    Image.new("L", (96, 96)).save(tmp_path / "others" / "blob0.png")
    with (
        pytest.raises(autoaam.Error, match="holds marks for"),
        open_review(tmp_path / "others", tmp_path / "run"),
    ):
        pass
