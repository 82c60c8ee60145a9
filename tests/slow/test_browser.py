"""report.html, in Chromium."""

import numpy as np
import pytest
from browser_helpers import launch_chromium
from PIL import Image
from scipy import ndimage

import autoaam

NAME = '=<img src=x onerror="window.hacked=1">.png'


@pytest.fixture
def opened(tmp_path, blobs):
    for number, image in enumerate(blobs.images[:14]):
        Image.fromarray(image).save(tmp_path / (f"{number}.png" if number else NAME))
    run = autoaam.build(tmp_path, marks={NAME: blobs.points[0]})
    run.save(tmp_path / "run")
    problems = []
    with launch_chromium() as browser:
        page = browser.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on(
            "request",
            lambda request: request.url.startswith("http") and problems.append(request.url),
        )
        page.goto((tmp_path / "run" / "report.html").as_uri())
        page.wait_for_selector("#gallery canvas")
        yield page, run
        assert not page.evaluate("window.hacked")
    assert not problems


def sort_gallery_names(run):
    worst = [run.names[index] for index in np.argsort(run.confidence)]
    return sorted(worst, key=lambda name: name in run.marks)


def test_the_worst_images_come_first_and_marked_ones_last(opened):
    page, run = opened
    page.click("#more")
    shown = [
        text.rpartition(": ")[0] for text in page.locator("#gallery figcaption").all_inner_texts()
    ]
    assert shown == sort_gallery_names(run)


def test_sliders_move_the_modes(opened):
    page, _ = opened
    images = set()
    for label in ("Shape 1", "Appearance 1", "Shape 2"):
        images.add(page.evaluate("document.getElementById('synthesis').toDataURL()"))
        page.get_by_label(label).fill("3")
    assert len(images) == 3


def test_marked_and_transferred_points_are_drawn(opened):
    page, run = opened
    page.click("#more")
    for name, colour in (NAME, [255, 225, 0]), ("5.png", [25, 211, 255]):
        index = sort_gallery_names(run).index(name)
        pixels = (
            page.locator("#gallery canvas")
            .nth(index)
            .evaluate("canvas => [...canvas.getContext('2d').getImageData(0, 0, 370, 370).data]")
        )
        dots = (np.reshape(pixels, (370, 370, 4))[..., :3] == colour).all(axis=2)
        assert ndimage.label(dots)[1] == 25
