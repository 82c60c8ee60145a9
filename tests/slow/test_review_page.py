"""The review page, in Chromium."""

import numpy as np
import pytest
from browser_helpers import (
    click_points,
    drag_point,
    launch_chromium,
    open_page,
    select_image,
    wait_for,
    wait_until_saved,
)
from helpers import compute_distances, write_marks
from PIL import Image
from review_server import serve_review, wait_until

import autoaam
from autoaam.annotations.images import parse_key
from autoaam.annotations.store import AnnotationStore

NAME = '=<img src=x onerror="window.hacked=1">'
CORNERS = [0, 4, 20, 24]


def read_stored_marks(run_directory):
    return {
        parse_key(key)[1]: {
            str(point): value.position or "hidden" for point, value in marks.items()
        }
        for key, marks in AnnotationStore(run_directory).read().annotations.items()
    }


@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as context:
        yield context


@pytest.fixture
def page(browser, blobs, tmp_path):
    (tmp_path / "in").mkdir()
    for number, image in enumerate(blobs.images[:10]):
        Image.fromarray(image).save(tmp_path / "in" / f"{number}{NAME * (number == 9)}.png")
    with serve_review(tmp_path / "in", "-o", tmp_path / "run") as (_, address):
        page, problems = open_page(browser, address), []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda sent: address in sent.url or problems.append(sent.url))
        yield page
        assert not page.evaluate("window.hacked")
        page.close()
    assert not problems


@pytest.fixture
def get_stored_marks(page, tmp_path):
    def marks(image):
        wait_until_saved(page)
        return read_stored_marks(tmp_path / "run").get(image, {})

    return marks


def test_mark_build_inspect_and_correct(page, get_stored_marks, blobs, tmp_path):
    truth = blobs.points[:, CORNERS]
    click_points(page, truth[0], 96)
    page.keyboard.press("r")
    page.keyboard.type(NAME + "\n")
    select_image(page, 1)
    page.wait_for_selector("#guide .selected")
    click_points(page, truth[1, :1], 96)
    page.keyboard.press("h")
    click_points(page, truth[1, 2:], 96)
    assert compute_distances(list(get_stored_marks("0.png").values()), truth[0]) < 0.25
    assert get_stored_marks("1.png")["1"] == "hidden"

    page.keyboard.press("b")
    wait_for(page, "#error", "px")
    select_image(page, 9)
    assert page.inner_text("#name") == f"9{NAME}.png"
    assert f"3 {NAME}" in page.locator("#viewer .point").all_inner_texts()
    assert page.locator("#viewer .ring:visible").count() == 4
    select_image(page, 5)
    drag_point(page, truth[5, 1], truth[5, 1] + (3, 0), 96)
    assert compute_distances(get_stored_marks("5.png")["1"], [truth[5, 1] + (3, 0)]) < 0.25
    page.keyboard.press("Control+z")
    assert not get_stored_marks("5.png")
    page.keyboard.press("Enter")
    assert compute_distances(list(get_stored_marks("5.png").values()), truth[5]) < 1
    wait_until(lambda: page.inner_text("#name") != "5.png")
    left_out = page.inner_text("#name")
    page.keyboard.press("x")
    wait_until(
        lambda: page.inner_text("#queued") == "6" and page.inner_text("#stage") == "Up to date"
    )
    run = autoaam.open_run(tmp_path / "run")
    assert set(run.marks) == {"0.png", "1.png"}  # 5.png was only accepted
    assert run.status[run.index_of(left_out)] == "outlier"

    page.keyboard.press("c")
    wait_until(lambda: page.locator(".cell").count() == 10)
    page.locator(".cell").nth(3).click()
    wait_for(page, "#heading", "3.png")
    page.keyboard.press("e")
    page.select_option("#format", "tps")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    download.value.save_as(tmp_path / "points.tps")
    actual = autoaam.read_marks(run, tmp_path / "points.tps").points
    assert compute_distances(actual["5.png"], truth[5]) < 1


def test_keyboard_alone_can_mark(page, get_stored_marks):
    for key in ["p", "+", "l", "p", "ArrowUp", "Shift+S"]:
        page.keyboard.press(key)
    first, second = get_stored_marks("0.png").values()
    np.testing.assert_allclose(first, (47.5, 47.5), atol=0.2)
    assert second[0] > 50 and second[1] > 48
    page.keyboard.press("#")
    wait_until(lambda: list(get_stored_marks("0.png")) == ["0"])
    page.reload()
    page.wait_for_selector("body[data-ready]", state="attached")
    page.keyboard.press("z")
    assert get_stored_marks("0.png")["1"] == second


def test_unsaved_marks_persist_across_a_reload(page, get_stored_marks):
    page.route("**/edit", lambda route: route.fulfill(status=507, json={"error": "no space"}))
    page.on("dialog", lambda dialog: dialog.accept())
    click_points(page, [(20, 30), (60, 70)], 96)
    wait_for(page, "#viewer-area", "are not saved")
    page.reload()
    wait_until(lambda: page.locator("#viewer .manual").count() == 2)
    page.unroute("**/edit")
    assert compute_distances(list(get_stored_marks("0.png").values()), [(20, 30), (60, 70)]) < 0.25


def test_two_tabs_keep_each_others_marks(page, get_stored_marks, browser):
    other = open_page(browser, page.url)
    other.route("**/state*", lambda route: route.abort())  # so that its state is stale
    click_points(page, [(20, 30)], 96)
    first = get_stored_marks("0.png")
    click_points(other, [(60, 70)], 96)
    wait_for(other, "#viewer-area", "changed in another tab")
    assert get_stored_marks("0.png") == first
    other.unroute("**/state*")
    click_points(page, [(40, 40)], 96)
    wait_until(lambda: other.locator("#viewer .manual").count() == 2)
    other.close()


def test_marks_load_from_a_file(page, get_stored_marks, blobs, tmp_path):
    file = write_marks(tmp_path / "m.csv", {"2.png": blobs.points[2]})
    page.keyboard.press("o")
    page.set_input_files("#load-files", file)
    page.locator("#load .primary").click()
    wait_for(page, "#viewer-area", "Loaded 25 marks")
    np.testing.assert_array_equal(list(get_stored_marks("2.png").values()), blobs.points[2])
    page.keyboard.press("z")
    assert not get_stored_marks("2.png")


def test_click_maps_to_the_exact_pixel_of_a_large_image(browser, tmp_path):
    pixels = np.zeros((2000, 3001), np.uint8)
    pixels[1003, 1504] = 255
    Image.fromarray(pixels).save(tmp_path / "dot.png")
    with serve_review(tmp_path / "dot.png", "-o", tmp_path / "run") as (_, address):
        page = open_page(browser, address)
        for _ in range(12):
            page.keyboard.press("+")

        def find_white_pixels():
            page.screenshot(path=tmp_path / "shot.png")
            actual = np.argwhere(np.asarray(Image.open(tmp_path / "shot.png").convert("L")) == 255)
            return actual[(np.abs(actual - (400, 640)) < 200).all(axis=1)].tolist()

        y, x = np.mean(wait_until(find_white_pixels), axis=0) + 0.5
        page.mouse.click(x, y)
        wait_until_saved(page)
        page.close()
    marks = read_stored_marks(tmp_path / "run")
    np.testing.assert_allclose(marks["dot.png"]["0"], (1504, 1003), atol=0.15)


def test_dialog_waits_for_a_pending_edit(page):
    pending = []
    page.route("**/edit", lambda route: route.continue_() if pending else pending.append(route))
    click_points(page, [(20, 30)], 96)
    page.keyboard.press("q")
    page.fill("#name-list", "base\ntip")
    page.click("#names .primary")
    assert page.is_visible("#names") and not page.inner_text("#names .error-message")
    pending[0].continue_()
    wait_for(page, "#points", "1 tip")
