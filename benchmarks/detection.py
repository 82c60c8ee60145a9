"""A saved model as a detector and a tracker: its accuracy, what it finds, and its speed."""

import argparse
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from common import AUTOAAM, Case, list_cases, print_table, read_frames
from PIL import Image

import autoaam

ROOT = Path(__file__).parents[1]
TRAINING_FRACTION = 0.7
MAX_ERROR = 6  # percent of the object's size
FRAME = (640, 480)


def compute_error(predicted: np.ndarray, true: np.ndarray, size: float) -> float:
    return 100 * float(np.nanmean(np.linalg.norm(predicted - true, axis=1))) / size


def create_clutter(others: list[Image.Image], size: tuple[int, int], random) -> Image.Image:
    """Return a collage of images of other object classes."""
    frame = Image.new("RGB", size, (128, 128, 128))
    for index in random.integers(len(others), size=30):
        piece = others[index]
        scale = random.uniform(0.2, 0.6) * size[0] / piece.width
        piece = piece.resize((round(scale * piece.width), round(scale * piece.height)))
        corner = random.uniform(0, size) - np.divide(piece.size, 2)
        frame.paste(piece, tuple(corner.astype(int).tolist()))
    return frame


def paste_into_clutter(image: np.ndarray, true: np.ndarray, others: list, random) -> tuple:
    """A frame three times as wide with the image in it, the points there, and the scale."""
    original = Image.fromarray(image).convert("RGB")
    frame = create_clutter(others, (3 * original.width, 3 * original.height), random)
    small = original.resize(
        np.round(2 ** random.uniform(-1, 1) * np.array(original.size)).astype(int)
    )
    corner = random.integers(np.subtract(frame.size, small.size))
    frame.paste(small, tuple(corner.tolist()))
    scale = np.divide(small.size, original.size)
    return np.asarray(frame), (true + 0.5) * scale - 0.5 + corner, scale[0]


def benchmark_set(case: Case, others: list[Image.Image], trials: int) -> list:
    random = np.random.default_rng(0)
    names, images = list(case.truth), case.read_images()
    order = [*case.marks, *random.permutation(case.scored).tolist()]
    rows = [names.index(name) for name in order]
    count = round(TRAINING_FRACTION * len(rows))
    marks = dict(enumerate(case.marks.values()))
    built_points = autoaam.build(
        [images[row] for row in rows], marks=marks, threads=1, training_steps=0
    ).transfer(marks)
    model = autoaam.build(
        [images[row] for row in rows[:count]], marks=marks, threads=1, training_steps=0
    ).model

    size = np.mean([np.hypot(*np.nanmax(p, 0) - np.nanmin(p, 0)) for p in case.truth.values()])
    held = [(images[row], case.truth[names[row]]) for row in rows[count:]]
    fits = [model.fit(image) for image, _ in held]
    built = np.mean(
        [
            compute_error(entry, true, size)
            for entry, (_, true) in zip(built_points[count:], held, strict=True)
        ]
    )
    fitted = np.mean(
        [compute_error(fit.points, true, size) for fit, (_, true) in zip(fits, held, strict=True)]
    )

    hits, false_positives = [], []
    for trial in range(trials):
        frame, true, scale = paste_into_clutter(*held[trial % len(held)], others, random)
        fit = model.fit(frame)
        hits.append(fit.found and compute_error(fit.points, true, scale * size) < MAX_ERROR)
        wide = np.multiply(held[0][0].shape[1::-1], 1 + 2 * (trial % 2)).tolist()
        false_positives.append(
            model.fit(np.asarray(create_clutter(others, tuple(wide), random))).found
        )
    fractions = [
        f"{np.mean(entry):.0%}" for entry in ([fit.found for fit in fits], hits, false_positives)
    ]
    return [
        case.directory.name,
        f"{built:.2f}",
        f"{fitted:.2f}",
        f"{fitted / built:.2f}",
        *fractions,
    ]


def get_object_class(case: Case) -> str:
    """Sets that show the same kind of thing are not each other's clutter."""
    name = case.directory.name.split("-")[1]
    return {"london": "faces", "imm": "faces", "wild": "faces"}.get(name, name)


def list_clutter_images(case: Case, cases: list[Case]) -> list[Image.Image]:
    return [
        Image.open(other.input / name).convert("RGB")
        for other in cases
        if get_object_class(other) != get_object_class(case)
        for name in list(other.truth)[:3]
    ]


def benchmark_speed(
    case: Case, temporary_directory: Path, training_steps: int | None
) -> list[list]:
    """From C++, with a model of the first half of a video."""
    cmake_dir = subprocess.check_output([*AUTOAAM, "--cmake-dir"], text=True).strip()
    for step in (
        [
            "-S",
            ROOT / "benchmarks" / "one_image",
            "-B",
            temporary_directory,
            f"-Dautoaam_DIR={cmake_dir}",
            "-DCMAKE_BUILD_TYPE=Release",
        ],
        ["--build", temporary_directory, "--target", "tracking"],
    ):
        subprocess.run(["cmake", *step], check=True, stdout=subprocess.DEVNULL)
    frames = read_frames(case)
    run = autoaam.build(
        case.input,
        roi=case.roi,
        marks=case.marks,
        stop=len(frames) // 2,
        threads=1,
        training_steps=training_steps,
    )
    run.model.save(temporary_directory / "model.aam")
    scale = np.divide(FRAME, frames[0].shape[1::-1])
    rows = []
    for mode, channels in ("RGB", 3), ("L", 1):
        pixels = b"".join(
            Image.fromarray(entry).convert(mode).resize(FRAME).tobytes() for entry in frames
        )
        line = [
            temporary_directory / "tracking",
            temporary_directory / "model.aam",
            *map(str, (*FRAME, channels)),
        ]
        *printed, times = subprocess.check_output(line, input=pixels).decode().splitlines()
        values = np.array([entry.split() for entry in printed], float)
        points = (values[:, 1:].reshape(len(frames), -1, 2) + 0.5) / scale - 0.5
        errors = case.compute_errors({str(number): entry for number, entry in enumerate(points)})
        tracking, *searches = map(float, times.split())
        figures = [f"{errors.mean():.2f}", f"{1 / tracking:.0f}"]
        figures += [f"{1e3 * seconds:.1f}" for seconds in searches]
        rows.append(["colour" if channels == 3 else "grey", f"{values[:, 0].mean():.0%}", *figures])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the directory of cases")
    parser.add_argument("--part", choices=["sets", "speed"], help="by default, both")
    parser.add_argument("--sets", nargs="+", help="names of sets; by default, all")
    parser.add_argument("--video", default="video-webcam", help="for the speed")
    parser.add_argument("--training-steps", type=int, help="of a landmark network, for the speed")
    parser.add_argument("--trials", type=int, default=20, help="pasted and absent, for each set")
    options = parser.parse_args()
    if options.part != "speed":
        sets = list_cases(options.cases, "set-*")
        chosen = [case for case in sets if not options.sets or case.directory.name in options.sets]
        print_table(
            ["Set", "In the build", "Fitted", "Ratio", "Found", "Pasted, found", "Absent, found"],
            (
                benchmark_set(case, list_clutter_images(case, sets), options.trials)
                for case in chosen
            ),
        )
    if options.part != "sets":
        with tempfile.TemporaryDirectory() as temporary_directory:
            rows = benchmark_speed(
                list_cases(options.cases, options.video)[0],
                Path(temporary_directory),
                options.training_steps,
            )
        print_table(
            ["640x480", "Found", "Error", "Frames a second", "Search ms", "Failed search ms"], rows
        )


if __name__ == "__main__":
    main()
