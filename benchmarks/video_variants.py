"""Add disturbances to the videos, and check for drift. An entry is the case's error."""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from common import Case, print_table, read_frames
from PIL import Image, ImageDraw

import autoaam

CASES = ("video-speech-bbaf2n", "video-warp", "video-webcam")


def add_noise(frames):
    """Sensor noise on top, so that what was drawn is not exactly constant."""
    random = np.random.default_rng(0)
    return [
        (frame + random.normal(0, 1.5, frame.shape[:2])[..., None]).clip(0, 255).astype(np.uint8)
        for frame in frames
    ]


def add_bars(frames, roi, other):
    columns = np.arange(frames[0].shape[1]) % 28 < 4
    return add_noise([np.where(columns[:, None], np.uint8(25), frame) for frame in frames])


def add_timestamp(frames, roi, other):
    def draw_timestamp(number, frame):
        image = Image.fromarray(frame)
        text = f"2027-01-02 10:41:{number // 25:02d}"
        ImageDraw.Draw(image).text(
            (roi[0] - 30, roi[1] + 0.6 * roi[3]),
            text,
            font_size=18,
            stroke_width=1,
            stroke_fill="black",
        )
        return np.asarray(image)

    return add_noise([draw_timestamp(number, frame) for number, frame in enumerate(frames)])


def insert_other_clip(frames, roi, other):
    middle = len(frames) // 2
    inserted = [
        np.asarray(Image.fromarray(frame).resize(frames[0].shape[1::-1])) for frame in other[:15]
    ]
    return frames[:middle] + inserted + frames[middle + 15 :]


def add_shadow(frames, roi, other):
    across = np.arange(frames[0].shape[1])[:, None]
    edges = roi[0] + roi[2] * (0.5 + 0.7 * np.sin(np.arange(len(frames)) / 9))
    return [
        (frame * (0.75 + 0.25 * np.tanh((across - edge) / 12))).astype(np.uint8)
        for frame, edge in zip(frames, edges, strict=True)
    ]


VARIANTS = {
    "As given": lambda frames, roi, other: frames,
    "Bars in front": add_bars,
    "A timestamp over the object": add_timestamp,
    "A moving shadow": add_shadow,
    "15 frames of another face (the rest scored)": insert_other_clip,
}


def score_variant(apply_variant, case: Case, frames, other) -> str:
    run = autoaam.build(apply_variant(frames, case.roi, other), roi=case.roi, sequence=True)
    errors = case.compute_errors(dict(zip(run.names, run.transfer(case.marks), strict=True)))
    if apply_variant is insert_other_clip:
        errors = errors[[not 0 <= int(name) - len(frames) // 2 < 15 for name in case.scored]]
    flagged = Counter(status for status in run.status if status != "ok")
    return f"{errors.mean():.2f}" + "".join(
        f", {count} {status}" for status, count in flagged.items()
    )


def measure_drift(case: Case, frames) -> str:
    shapes = autoaam.build(frames + frames[::-1], roi=case.roi, sequence=True).shapes
    return f"{np.linalg.norm(shapes - shapes[::-1], axis=2).mean():.3f} px"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    directory = parser.parse_args().cases.resolve()
    cases = [Case(directory / name) for name in CASES]
    clips = [read_frames(case) for case in cases]
    other = read_frames(Case(directory / "video-speech-lbax4n"))
    rows = [
        [
            title,
            *(
                score_variant(apply_variant, *pair, other)
                for pair in zip(cases, clips, strict=True)
            ),
        ]
        for title, apply_variant in VARIANTS.items()
    ]
    rows.append(
        [
            "Forwards, then backwards: distance between mirror frames",
            *map(measure_drift, cases, clips, strict=True),
        ]
    )
    print_table(["Variant", *CASES], rows)


if __name__ == "__main__":
    main()
