"""Score variants of the image sets: subsets, crops, sizes, seeds, and the defects of real data.

An entry is the mean error, with the median in brackets, over the images that the variant keeps.
"""

import argparse
from pathlib import Path

import numpy as np
from common import list_cases, print_table
from PIL import Image, ImageDraw

import autoaam

MARKED = 5  # every variant keeps the marked images first


def make_subset(count):
    def apply_variant(images, points, random, others):
        rows = [
            *range(MARKED),
            *MARKED + random.permutation(len(images) - MARKED)[: count - MARKED],
        ]
        return [images[row] for row in rows], points[rows]

    return apply_variant


def make_transform(shift=0.0, sizes=(1, 1), max_rotation=0.0, canvas=1.0):
    """Each image moved by up to `shift` of a larger canvas, with its edge repeated to fill it."""

    def apply_variant(images, points, random, others):
        results = []
        for image, positions in zip(images, points, strict=True):
            size = np.array(image.shape[1::-1])
            wide = (size * canvas).astype(int)
            factor = np.exp(
                random.uniform(*np.log(sizes)) + 1j * random.uniform(-max_rotation, max_rotation)
            )
            forward = np.array([[factor.real, -factor.imag], [factor.imag, factor.real]])
            offset = wide * (0.5 + random.uniform(-shift, shift, 2)) - forward @ size / 2
            back, pad = np.linalg.inv(forward), 2 * size.max()
            padded = np.pad(image, [(pad, pad)] * 2 + [(0, 0)] * (image.ndim - 2), "edge")
            terms = np.column_stack([back, pad - back @ offset]).ravel()
            drawn = Image.fromarray(padded).transform(
                tuple(wide), Image.AFFINE, terms, Image.BICUBIC
            )
            results.append((np.asarray(drawn), (positions + 0.5) @ forward.T + offset - 0.5))
        return [image for image, _ in results], np.array([positions for _, positions in results])

    return apply_variant


def make_resize(low, high):
    def apply_variant(images, points, random, others):
        sizes = [
            (np.array(image.shape[1::-1]) * random.uniform(low, high)).astype(int)
            for image in images
        ]
        factors = np.divide(sizes, [image.shape[1::-1] for image in images])[:, None]
        small = [
            np.asarray(Image.fromarray(i).resize(tuple(s), Image.LANCZOS))
            for i, s in zip(images, sizes, strict=True)
        ]
        return small, (points + 0.5) * factors - 0.5

    return apply_variant


def with_ruler(images, points, random, others):
    def draw_ruler(pixels):
        image = Image.fromarray(pixels).convert("RGB")
        pen, (width, height) = ImageDraw.Draw(image), image.size
        pen.rectangle((0, 0.9 * height, width, height), "white")
        for tick in range(25):
            pen.rectangle(
                (
                    tick * width / 25,
                    0.9 * height,
                    (tick + 0.3) * width / 25,
                    (0.98 if tick % 5 else 1) * height,
                ),
                "black",
            )
        pen.text(
            (0.05 * width, 0.03 * height),
            "No. 1874",
            "black",
            font_size=height / 10,
            stroke_width=2,
            stroke_fill="white",
        )
        return np.asarray(image)

    return [draw_ruler(image) for image in images], points


def make_outlier_variant(fraction, class_count):
    """Append images of other object classes."""

    def apply_variant(images, points, random, others):
        size = images[0].shape[1::-1]
        pools = [
            others[k % class_count] for k in range(round(len(images) * fraction / (1 - fraction)))
        ]
        extra = [
            np.asarray(Image.fromarray(pool[random.integers(len(pool))]).resize(size))
            for pool in pools
        ]
        return images + extra, points

    return apply_variant


def with_mirrored(images, points, random, others):
    """The mirror image of a face is a face, whose left and right nothing can tell apart."""
    flip = (np.arange(len(images)) % 3 == 2) & (np.arange(len(images)) >= MARKED)
    points = np.where(flip[:, None, None], [images[0].shape[1] - 1, 0] + points * [-1, 1], points)
    return [
        image[:, ::-1] if flipped else image for image, flipped in zip(images, flip, strict=True)
    ], points


def copy_input(images, points, random, others):
    return images, points


VARIANTS = {
    "As given": (copy_input, {}),
    "Seed 1": (copy_input, {"seed": 1}),
    "10 images": (make_subset(10), {}),
    "25 images": (make_subset(25), {}),
    "Half size": (make_resize(0.5, 0.5), {}),
    "Off centre, at half to twice the size": (make_transform(0.15, (0.5, 2), 0.1, 2.4), {}),
    "Any rotation": (make_transform(0.04, (0.9, 1.1), np.pi, 1.4), {}),
    "A ruler and a label": (with_ruler, {}),
    "10% unrelated images": (make_outlier_variant(0.1, 2), {}),
    "35% of a second kind": (make_outlier_variant(0.35, 1), {}),
    "A third mirrored": (with_mirrored, {}),
    "The method of Baker et al.": (copy_input, {"method": "groupwise"}),
}


def score_variant(apply_variant, options, images, points, others) -> str:
    images, points = apply_variant(images, points, np.random.default_rng(0), others)
    marks = dict(enumerate(points[:MARKED]))
    run = autoaam.build(images, **options)
    inlier_count = len(points)
    size = np.linalg.norm(np.ptp(points, axis=1), axis=1).mean()
    errors = (
        100
        * np.linalg.norm(run.transfer(marks)[:inlier_count] - points, axis=2).mean(axis=1)[MARKED:]
        / size
    )
    text = f"{errors.mean():.2f} ({np.median(errors):.2f})"
    if len(images) > inlier_count:
        flagged_count = np.sum(~run.table.is_reliable()[inlier_count:])
        text += f", {flagged_count} of {len(images) - inlier_count} flagged"
    for status in ("outlier", "mirrored"):
        if count := run.status[:inlier_count].count(status):
            text += f", {count} called {status}"
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--only", nargs="*", default=[""], help="parts of the variants' names")
    parser.add_argument("--sets", nargs="*", default=["set-hands", "set-imm", "set-wings"])
    options = parser.parse_args()
    sets = {}
    for case in (case for name in options.sets for case in list_cases(options.cases, name)):
        order = np.argsort([name not in case.marks for name in case.truth], kind="stable")
        images = case.read_images()
        sets[case.directory.name] = (
            [images[i] for i in order],
            np.array(list(case.truth.values()))[order],
        )

    def list_other_sets(name):
        """Return the sets with another image size, and so another object class."""
        shape = sets[name][0][0].shape[:2]
        return [images for images, _ in sets.values() if images[0].shape[:2] != shape]

    chosen = {
        title: variant
        for title, variant in VARIANTS.items()
        if any(part in title for part in options.only)
    }
    rows = (
        [title, *(score_variant(*variant, *sets[name], list_other_sets(name)) for name in sets)]
        for title, variant in chosen.items()
    )
    print_table(["Variant", *sets], rows)


if __name__ == "__main__":
    main()
