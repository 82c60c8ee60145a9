"""Time, memory and accuracy as a corpus grows, on generated images and video, with one thread."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from common import AUTOAAM, measure_command, print_table
from PIL import Image

import autoaam
from autoaam import synthetic
from autoaam.io.readers.video import write_video

LOOP = 500  # a long video plays this many generated frames forwards and backwards


def benchmark_build(
    title: str, arguments: list, truth: np.ndarray, temporary_directory: Path
) -> list[str]:
    directory = temporary_directory / "run"
    cost = measure_command([*AUTOAAM, "build", *arguments, "-o", directory, "--threads", 1])
    error = np.linalg.norm(
        autoaam.open_run(directory).transfer({0: truth[0]}) - truth, axis=2
    ).mean()
    report = (directory / "report.html").stat().st_size / 2**20
    return [
        title,
        f"{cost.cpu:.1f}",
        f"{1000 * cost.cpu / len(truth):.1f}",
        f"{cost.memory:.0f}",
        f"{error:.3f}",
        f"{report:.1f}",
    ]


def benchmark_sizes(options: argparse.Namespace, temporary_directory: Path):
    if options.images:
        examples = synthetic.blobs(max(options.images), 200, colour=True)
        (temporary_directory / "images").mkdir()
        for number, image in enumerate(examples.images):
            Image.fromarray(image).save(
                temporary_directory / "images" / f"{number}.jpg", quality=92
            )
        points = examples.points
    for count in options.images:
        yield benchmark_build(
            f"{count:,} images",
            [temporary_directory / "images", "--stop", count],
            points[:count],
            temporary_directory,
        )
    clip = synthetic.blobs(LOOP, 160, sequence=True)
    for count in options.frames:
        order = np.resize([*range(LOOP), *range(LOOP - 2, 0, -1)], count)
        write_video(
            temporary_directory / "clip.mp4",
            ((clip.images[i], number / 25) for number, i in enumerate(order)),
        )
        yield benchmark_build(
            f"{count:,} frames",
            [temporary_directory / "clip.mp4", "--roi", "35,35,90,90"],
            clip.points[order],
            temporary_directory,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--images", type=int, nargs="*", default=[100, 1000, 10_000])
    parser.add_argument("--frames", type=int, nargs="*", default=[1000, 100_000])
    with tempfile.TemporaryDirectory() as temporary_directory:
        print_table(
            ["Input", "CPU s", "ms each", "Peak MiB", "Error, px", "Report, MiB"],
            benchmark_sizes(parser.parse_args(), Path(temporary_directory)),
        )


if __name__ == "__main__":
    main()
