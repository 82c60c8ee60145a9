"""Takes docs/review.png, a screenshot of autoaam review on generated images. It needs Chromium."""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

import autoaam

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browser_helpers import click_points, launch_chromium, open_page, select_image, wait_for
from review_server import serve_review

SIZE = 240
POINTS = {"top left": 0, "top right": 4, "centre": 12}
CURVE = [15, 21, 22, 23, 19]
examples = autoaam.synthetic.blobs(24, SIZE, seed=4, colour=True)
truth = examples.points[:, [*POINTS.values(), *CURVE]]
clicks = truth + np.random.default_rng(0).normal(0, 3, truth.shape)  # simulated annotation error

with TemporaryDirectory() as temporary_directory, launch_chromium() as browser:
    (directory := Path(temporary_directory, "discs")).mkdir()
    for index, image in enumerate(examples.images):
        Image.fromarray(image).save(directory / f"disc{index:02d}.png")
    run_directory = directory.with_name("discs-run")
    autoaam.build(directory, training_steps=0).save(run_directory)
    with serve_review(run_directory) as (_, address):
        page = open_page(browser, address)
        page.keyboard.press("q")
        page.fill("#name-list", "\n".join(POINTS))
        page.click("#names .primary")
        for index in range(4):
            select_image(page, index)
            click_points(page, clicks[index, : len(POINTS)], SIZE)
            page.keyboard.press("u")
            click_points(page, clicks[index, len(POINTS) :], SIZE)
            page.keyboard.press("Enter")
            if index == 0:
                page.fill("#curve-count", "7")
                page.click("#new-curve .primary")
                page.wait_for_selector("#new-curve", state="hidden")
                continue
            page.keyboard.press("b")
            wait_for(page, "#error-chart" if index > 1 else "#error-caption", f"{index + 1} marked")
            wait_for(page, "#job", "Up to date")
        select_image(page, index := 9)
        click_points(page, clicks[index, :2], SIZE)
        wait_for(page, "#error-chart", "5 marked")
        wait_for(page, "#job", "Up to date")
        screenshot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
screenshot.quantize(256, Image.Quantize.FASTOCTREE).save(
    Path(__file__).with_suffix(".png"), optimize=True
)
