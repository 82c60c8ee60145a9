"""How soon autoaam review responds, in headless Chromium. Run it on a quiet machine."""

import os
import sys
import time
from dataclasses import replace
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import numpy as np
from common import print_table
from PIL import Image

import autoaam
from autoaam.io.provenance import Provenance

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browser_helpers import launch_chromium, open_page
from review_server import serve_review

PHOTOS, SIZE = 48, (6000, 4000)
IMAGES = 10_000
DWELL_TIME = 500  # ms spent on each photograph
# From the action until the frame after the one that shows the image.
SHOW_IMAGE_SCRIPT = """([index, key]) => new Promise(done => {
  const start = performance.now(), slider = document.getElementById("slider");
  if (key) document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  else Object.assign(slider, {value: index}).dispatchEvent(new Event("input"));
  const check = () => requestAnimationFrame(
    document.querySelector(`#viewer img[src$='overview/${index}']`)
      ? () => done(performance.now() - start) : check);
  check();
})"""
WAIT_FOR_POINT_SCRIPT = """new Promise(done => {
  const check = () => requestAnimationFrame(document.querySelector(".point") ? done : check);
  check();
})"""


def write_photos(directory: Path) -> None:
    """With a sensor's noise, since the size of a JPEG file sets the time to decode it."""
    smooth = autoaam.synthetic.blobs(1, 500, colour=True).images[0]
    pixels = np.asarray(Image.fromarray(smooth).resize(SIZE)).clip(0, 240)
    pixels += np.random.default_rng(0).integers(0, 16, (*pixels.shape[:2], 1), np.uint8)
    directory.mkdir()
    Image.fromarray(pixels).save(directory / "0.jpg", quality=92)
    for number in range(1, PHOTOS):
        os.link(directory / "0.jpg", directory / f"{number}.jpg")


def write_long_run(directory: Path, count: int = 20) -> None:
    """A marked run of a few images, with its rows and its files repeated."""
    examples = autoaam.synthetic.blobs(count, 128)
    names = [f"{number:05d}.png" for number in range(IMAGES)]
    (images := directory / "images").mkdir(parents=True)
    for name, image in zip(names, examples.images, strict=False):
        Image.fromarray(image).save(images / name)
    run = autoaam.build(images, marks=dict(enumerate(examples.points[:5])))
    rows, provenance = np.arange(IMAGES) % count, Provenance.from_inputs(run.inputs)
    for name, row in zip(names[count:], rows[count:], strict=True):
        os.link(images / names[row], images / name)
    files = {name: provenance.files[names[row]] for name, row in zip(names, rows, strict=True)}
    replace(
        run,
        table=replace(run.table[rows], index=np.arange(IMAGES), names=np.array(names)),
        inputs=run.inputs | replace(provenance, files=files).to_inputs(),
        located_points=None if run.located_points is None else run.located_points[rows],
    ).save(directory)


def benchmark_navigation(browser, directory: Path):
    write_photos(directory)
    description = f"24 megapixels ({(directory / '0.jpg').stat().st_size / 1e6:.0f} MB)"
    with serve_review(directory, "-o", directory.with_name("photos-run"), stderr=DEVNULL) as (
        _,
        address,
    ):
        page = open_page(browser, address)
        for label, steps in (
            ("The next image", [(index, "ArrowRight") for index in range(1, 11)]),
            ("An image that was not read ahead", [(index, None) for index in range(15, 48, 4)]),
        ):
            times = []
            for step in steps:
                page.wait_for_timeout(DWELL_TIME)
                times.append(page.evaluate(SHOW_IMAGE_SCRIPT, step))
            yield f"{label}, {description}", times
        page.close()


def benchmark_opening(browser, directory: Path):
    write_long_run(directory)
    times = []
    for _ in range(3):
        start = time.perf_counter()
        with serve_review(directory, stderr=DEVNULL) as (_, address):
            page = browser.new_page()
            page.goto(address)
            page.evaluate(WAIT_FOR_POINT_SCRIPT)
            times.append(1000 * (time.perf_counter() - start))
            page.close()
    yield f"A run of {IMAGES:,} images, from the command to an image with its points", times


if __name__ == "__main__":
    with TemporaryDirectory() as temporary_directory, launch_chromium() as browser:
        rows = [
            *benchmark_navigation(browser, Path(temporary_directory, "photos")),
            *benchmark_opening(browser, Path(temporary_directory, "run")),
        ]
    print_table(
        ["Until it is on the screen", "Median, ms", "Slowest, ms"],
        [(label, f"{np.median(times):.0f}", f"{max(times):.0f}") for label, times in rows],
    )
