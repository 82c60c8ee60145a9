"""The review page's scale bar, curves, name list and second marking, in Chromium."""

import numpy as np
import pandas as pd
import pytest
from browser_helpers import (
    click_points,
    launch_chromium,
    open_page,
    select_image,
    wait_for,
    wait_until_saved,
)
from PIL import Image
from review_server import serve_review

import autoaam
from autoaam.saving import load_annotations

CORNERS = [0, 4, 20, 24]


@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as context:
        yield context


@pytest.fixture
def image_directory(blobs, tmp_path):
    (directory := tmp_path / "images").mkdir()
    for index, image in enumerate(blobs.images[:5]):
        Image.fromarray(image).save(directory / f"{index}.png")
    return directory


@pytest.fixture
def run_directory(blobs, image_directory, tmp_path):
    marks = {index: blobs.points[index, CORNERS] for index in (1, 3)}
    autoaam.build(image_directory, marks=marks, training_steps=0).save(tmp_path / "run")
    return tmp_path / "run"


def test_scale_bar_reaches_the_exports_and_can_be_undone(browser, run_directory, tmp_path):
    def set_scale_bar(length, unit, scope):
        page.keyboard.press("g")
        click_points(page, [(10, 10), (60, 10)], 96)
        page.fill("#scale-length", length)
        page.select_option("#scale-unit", unit)
        page.select_option("#scale-scope", scope)
        page.click("#scale .primary")
        page.wait_for_selector("#scale", state="hidden")
        wait_until_saved(page)

    def export_scales():
        autoaam.export.scores(autoaam.open_run(run_directory), tmp_path / "scores.csv")
        scores = pd.read_csv(tmp_path / "scores.csv")
        assert {*scores.unit} == {"mm"}
        return scores.centroid_size / scores.centroid_size_px

    with (
        serve_review(run_directory, "--threads", 1) as (_, address),
        open_page(browser, address) as page,
    ):
        select_image(page, 2)
        set_scale_bar("5", "mm", "later")
        set_scale_bar("1", "cm", "one")
        np.testing.assert_allclose(export_scales(), [np.nan, np.nan, 0.2, 0.1, 0.1], rtol=0.01)
        page.reload()
        page.wait_for_selector("body[data-ready]")
        page.keyboard.press("z")
        wait_until_saved(page)
        np.testing.assert_allclose(export_scales()[2:], 0.1, rtol=0.01)


def test_pasted_names_numbering_and_curves(browser, image_directory, tmp_path):
    arguments = image_directory, "-o", tmp_path / "run"
    with serve_review(*arguments) as (_, address), open_page(browser, address) as page:
        page.keyboard.press("q")
        page.fill("#name-list", "base\n<b>tip")
        page.click("#names .primary")
        page.keyboard.press("1")
        wait_for(page, "#points", "2 <b>tip")
        click_points(page, [(20, 70)], 96)
        page.keyboard.press("z")
        wait_until_saved(page)
        click_points(page, [(20, 70), (70, 70)], 96)
        angles = np.array([0, 0.4, 1, 1.6, 2.2, 2.8, np.pi])
        arc = 48 + 30 * np.column_stack([np.cos(angles), -np.sin(angles)])
        page.keyboard.press("u")
        click_points(page, arc, 96)
        page.keyboard.press("Enter")
        page.fill("#curve-count", "9")
        page.click("#new-curve .primary")
        wait_until_saved(page)
        page.locator("#points button").last.click()
        page.keyboard.press("u")
        click_points(page, np.add(arc[::-1], (0, 2)), 96)
        page.keyboard.press("Enter")
        wait_until_saved(page)
    annotations = load_annotations(tmp_path / "run")
    (marks,), (curve,) = annotations.annotations.values(), annotations.properties.curves
    assert [annotations.get_point_name(point) for point in sorted(marks)[:2]] == ["base", "<b>tip"]
    np.testing.assert_allclose(marks[0].position, (20, 70), atol=0.3)
    expected = 48 + 50j + 30 * np.exp(-1j * np.linspace(0, np.pi, 9))
    assert np.abs([complex(*marks[point].position) for point in curve] - expected).max() < 0.6


def test_repeat_mode_is_blind_and_gives_the_annotator_error(browser, blobs, run_directory):
    before = load_annotations(run_directory).annotations
    with (
        serve_review(run_directory, "--repeat") as (_, address),
        open_page(browser, address) as page,
    ):
        wait_for(page, "#position", "1 of 2")
        assert page.locator("#viewer .point, #guide circle").count() == 0
        click_points(page, blobs.points[1, CORNERS] + (3, 0), 96)
        wait_until_saved(page)
    assert load_annotations(run_directory).annotations == before
    result = autoaam.validate_run(run_directory, repeat_marks=run_directory / "repeat")
    assert result["annotator"]["mean_error_px"] == pytest.approx(3, abs=0.2)
