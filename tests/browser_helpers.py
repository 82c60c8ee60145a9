"""Controls the review page in Chromium, for tests, a benchmark and the docs' screenshot."""

import shutil
from contextlib import contextmanager

import numpy as np
from playwright.sync_api import sync_playwright


@contextmanager
def launch_chromium():
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_context(viewport={"width": 1280, "height": 760})


def open_page(browser, url):
    page = browser.new_page()
    page.goto(url)
    page.wait_for_selector("body[data-ready]")
    return page


def select_image(page, index):
    page.locator("#slider").fill(str(index))
    page.wait_for_selector(f"#viewer img[src$='overview/{index}']")


def to_page_coordinates(page, points, size):
    """Return the page coordinates of `points` in an image whose (width, height) is `size`."""
    box = page.locator("#viewer .leaflet-image-layer").bounding_box()
    return (np.add(points, 0.5) / size) * (box["width"], box["height"]) + (box["x"], box["y"])


def click_points(page, points, size):
    for x, y in to_page_coordinates(page, points, size):
        page.mouse.click(x, y)


def drag_point(page, start, end, size):
    start, end = to_page_coordinates(page, [start, end], size)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def wait_for(page, element, text):
    page.locator(element).get_by_text(text).first.wait_for(timeout=120_000)


def wait_until_saved(page):
    wait_for(page, "header", "All marks saved")
