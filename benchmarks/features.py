"""Time every feature through Python, the command line and C++, on small and large input."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from common import AUTOAAM, measure_command, measure_time, print_table
from feature_inputs import Workspace, train_network_model

import autoaam
from autoaam import export, render
from autoaam.execution.context import resolve_thread_count
from autoaam.io.inputs import FileSource
from autoaam.io.readers.base import ReadOptions
from autoaam.report import render_report

CPP_SOURCE = Path(__file__).with_name("one_image")
INPUTS = {  # image count, size and whether it is a sequence
    "50": (50, (200, 200), False),
    "500": (500, (200, 200), False),
    "24-megapixel": (12, (6000, 4000), False),
    "1080p": (100, (1920, 1080), True),
}
WRITTEN_FORMATS = {  # with their suffixes
    "csv": ".csv",
    "tps": ".tps",
    "deeplabcut": ".csv",
    "deeplabcut-predictions": ".csv",
    "coco": ".json",
    "dlib": ".xml",
    "labelme": "",
    "stereomorph": "",
    "yolo": "",
}
READ_FORMATS = {
    name: suffix
    for name, suffix in WRITTEN_FORMATS.items()
    if name not in ("deeplabcut-predictions", "yolo")
} | {"cvat": ".xml", "label-studio": ".json"}
REPEAT_LIMIT = 0.2  # seconds; a faster call is timed again, without its lazy imports

get_network_model = cache(train_network_model)


@dataclass(frozen=True)
class Feature:
    title: str
    action: Callable[[Path], object]  # takes the output path
    arguments: list[Any] | None = None  # of the command, without its output
    suffix: str = ""  # of the output
    prepare: Callable[[], object] | None = None  # creates inputs; it is not timed
    updates_run: bool = False  # the output is a copy of the run, and the command takes that


def list_build_features(workspace: Workspace, has_dinov2: bool) -> Iterator[Feature]:
    """The second of these creates `workspace.run`, which all later features need."""
    path, marks_file = workspace.input, workspace.marks_file
    marked_build = ["build", path, "--marks", marks_file, "--training-steps", 0]
    yield Feature("Build and save", lambda to: autoaam.build(path).save(to), ["build", path])
    yield Feature("Build with three marks and no network", lambda _: workspace.run, marked_build)
    if has_dinov2 and not workspace.is_sequence:
        build = partial(autoaam.build, path, marks=marks_file, training_steps=0, features="dinov2")
        arguments = [*marked_build, "--features", "dinov2"]
        yield Feature("Build with DINOv2", lambda to: build().save(to), arguments)


def list_run_features(workspace: Workspace) -> Iterator[Feature]:
    run, directory, path = workspace.run, workspace.run_directory, workspace.input
    threads, network_file = resolve_thread_count(None), workspace.directory / "network.aam"
    read_images = FileSource([path], ReadOptions(threads=threads)).read_images
    yield Feature("Read, as a build does", lambda _: sum(1 for _ in read_images(pixels=400**2)))
    yield Feature("Read at full size", lambda _: sum(1 for _ in read_images()))
    yield Feature("Open the run", lambda _: autoaam.open_run(directory))
    yield Feature("Save the run", run.save)
    yield Feature("The report alone", lambda _: render_report(run, threads))
    yield Feature(
        "Fit and save", lambda to: autoaam.apply(run.model, path).save(to), ["fit", directory, path]
    )
    yield Feature(
        "Fit with a network, and save",
        lambda to: autoaam.apply(get_network_model(), path).save(to),
        ["fit", network_file, path],
        prepare=lambda: get_network_model().save(network_file),
    )
    yield Feature(
        "Update with a fourth mark, and save",
        lambda to: autoaam.open_run(to).updated(workspace.added_file).save(to),
        [workspace.added_file],
        updates_run=True,
    )
    yield Feature(
        "Validate the mesh", lambda to: autoaam.validate_run(run).save(to), ["validate", directory]
    )


def list_landmark_features(workspace: Workspace) -> Iterator[Feature]:
    run, directory = workspace.run, workspace.run_directory
    write_points = partial(autoaam.write_points, run, None)
    for name, suffix in WRITTEN_FORMATS.items():
        arguments = ["transfer", directory, "--format", name]
        yield Feature(f"Write {name}", partial(write_points, format=name), arguments, suffix)
    yield Feature(
        "Write csv, predicted only",
        lambda to: write_points(to, cross_validated=autoaam.validate_run(run).predictions),
        ["transfer", directory, "--predicted-only"],
        ".csv",
    )
    for name, suffix in READ_FORMATS.items():
        if not workspace.is_sequence or name in WRITTEN_FORMATS:
            get_file = cache(partial(workspace.write_landmarks, name, suffix))
            yield Feature(
                f"Read {name}",
                lambda _, get_file=get_file: autoaam.read_marks(run, get_file()),
                prepare=get_file,
            )


def list_output_features(workspace: Workspace) -> Iterator[Feature]:
    run, directory, (first, second) = workspace.run, workspace.run_directory, workspace.names[:2]
    model, curves_file = run.model, workspace.write_curve_marks()
    mode_codes = render.along_mode(model, "combined", 0, np.linspace(-2, 2, 40))
    figures = {  # the suffix, the call and the command's further arguments
        "mode": (".mp4", partial(render.save, model, mode_codes), [1]),
        "average": (".png", lambda to: render.write([render.average_image(run)], to), []),
        "morph": (
            ".mp4",
            lambda to: render.write(render.morph_images(run, 0, 1), to),
            [first, second],
        ),
        "caricature": (
            ".png",
            lambda to: render.write([render.caricature_image(run, 0)], to),
            [first],
        ),
        "grid": (
            ".png",
            lambda to: render.deformation_grid(model, render.compute_pc_moves(run, 1)).save(to),
            ["--pc", 1],
        ),
    }
    for name, (suffix, action, arguments) in figures.items():
        yield Feature(f"Render {name}", action, ["render", name, directory, *arguments], suffix)
    marks, curves = (autoaam.read_marks(run, file) for file in (workspace.marks_file, curves_file))
    exports = {
        "aligned": ("", export.aligned, []),
        "frames": ("", export.frames, []),
        "flow": ("", export.flows, []),
        "masks": ("", partial(export.masks, labels=workspace.labels_file), [workspace.labels_file]),
        "overlay": (".mp4", export.overlay, []),
        "meshes": (".npz", export.meshes, []),
        "scores": (".csv", export.scores, []),
        "scores with a curve": (".csv", partial(export.scores, marks=curves), [curves_file]),
        "scores of two runs": (
            ".csv",
            partial(export.scores, batches=[run]),
            ["--batch", directory],
        ),
        "areas": (".csv", export.areas, []),
        "points": (
            ".csv",
            partial(export.points, marks=marks, source=first, target=second),
            [workspace.marks_file, "--to", second],
        ),
    }
    for title, (suffix, action, arguments) in exports.items():
        command = ["export", title.split()[0], directory, *arguments]
        yield Feature(f"Export {title}", partial(action, run), command, suffix)


@dataclass(frozen=True)
class Timer:
    """Measures the rows whose title `pattern` matches, in CPU or wall time."""

    pattern: re.Pattern[str]
    is_cpu: bool

    def measure_call(self, action: Callable[[], object], repeats: int) -> float:
        return measure_time(
            action, repeats, time.process_time if self.is_cpu else time.perf_counter
        )

    def measure_command(self, command: list[Any]) -> float:
        cost = measure_command(command)
        return cost.cpu if self.is_cpu else cost.wall


def benchmark_feature(feature: Feature, workspace: Workspace, timer: Timer) -> str:
    """Return the milliseconds in Python, and as a command where there is one."""

    def measure_output(measure: Callable[[Path], float]) -> float:
        with tempfile.TemporaryDirectory(dir=workspace.directory) as directory:
            output = Path(directory, "output" + feature.suffix)
            if feature.updates_run:
                shutil.copytree(workspace.run_directory, output)
            return measure(output)

    def measure_call(output: Path) -> float:
        return timer.measure_call(partial(feature.action, output), 1)

    def measure_cli(output: Path) -> float:
        if feature.updates_run:
            return timer.measure_command([*AUTOAAM, "update", output, *feature.arguments])
        return timer.measure_command([*AUTOAAM, *feature.arguments, "-o", output])

    if feature.prepare:
        feature.prepare()
    seconds = [measure_output(measure_call)]
    if seconds[0] < REPEAT_LIMIT:
        seconds = [measure_output(measure_call)]
    if feature.arguments:
        seconds.append(measure_output(measure_cli))
    return " / ".join(f"{1000 * value:,.0f}" for value in seconds)


def benchmark_whole_input(workspace: Workspace, timer: Timer, has_dinov2: bool) -> dict[str, str]:
    groups = (
        list_build_features(workspace, has_dinov2),
        list_run_features(workspace),
        list_landmark_features(workspace),
        list_output_features(workspace),
    )
    return {
        feature.title: benchmark_feature(feature, workspace, timer)
        for group in groups
        for feature in group
        if timer.pattern.search(feature.title)
    }


@cache
def compile_program(build_directory: Path) -> Path:
    config = measure_command([*AUTOAAM, "--cmake-dir"]).output.strip()
    options = f"-Dautoaam_DIR={config}", "-DCMAKE_BUILD_TYPE=Release"
    measure_command(["cmake", "-S", CPP_SOURCE, "-B", build_directory, *options])
    measure_command(["cmake", "--build", build_directory])
    return build_directory / "one_image"


def benchmark_single_image(
    workspace: Workspace, has_network: bool, timer: Timer, build_directory: Path
) -> dict[str, str]:
    """Return the milliseconds in Python and in C++."""
    prefix = "One image with a network: " if has_network else "One image: "
    source = FileSource([workspace.input], ReadOptions(stop=2))
    images = [image.raster.pixels for image in source.read_images()]
    file = workspace.directory / "model.aam"
    actions = {
        "load the model": lambda: autoaam.load(file),
        "create a fitter": lambda: autoaam.Fitter(model),
        "fit with a search": lambda: model.fit(images[0]),
        "fit from the previous image": lambda: model.fit(images[1], fit),
        "fit instances": lambda: model.fit_instances(images[0]),
        "track a still frame": lambda: tracker.track(images[0]),
    }
    if not has_network:
        actions |= {
            "decode": lambda: model.decode(fit.shape_params, fit.appearance_params, fit.pose),
            "transfer 25 points": lambda: workspace.run.carry(fit.points, 0, 1),
            "dense flow": lambda: export.flow(workspace.run, 0, 1),
        }
    if not (titles := [title for title in actions if timer.pattern.search(prefix + title)]):
        return {}
    model = get_network_model() if has_network else workspace.run.model
    model.save(file)
    fit, tracker = model.fit(images[0]), autoaam.Tracker(model)
    tracker.track(images[0])
    command = [compile_program(build_directory), file, *map(str, workspace.size)]
    output = subprocess.check_output(command, input=np.stack(images).tobytes())
    rows = (line.split("\t") for line in output.decode().splitlines())
    cpp = {title: float(cpu if timer.is_cpu else wall) for title, wall, cpu in rows}
    return {
        prefix + title: f"{1000 * timer.measure_call(actions[title], 5):,.2f}"
        f" / {1000 * cpp[title]:,.2f}"
        for title in titles
    }


def benchmark_start(workspace: Workspace, timer: Timer) -> dict[str, str]:
    commands = {
        "Start: `import autoaam`": [sys.executable, "-c", "import autoaam"],
        "Start: `autoaam --help`": [*AUTOAAM, "--help"],
        "Start: `autoaam info`": [*AUTOAAM, "info", workspace.run_directory],
    }
    return {
        title: f"{1000 * min(timer.measure_command(command) for _ in range(3)):.0f}"
        for title, command in commands.items()
        if timer.pattern.search(title)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", nargs="+", choices=INPUTS, default=["50", "500"])
    parser.add_argument("--only", default="", metavar="REGEX", help="selects rows by title")
    parser.add_argument("--cpu", action="store_true", help="CPU time instead of wall time")
    parser.add_argument("--dinov2", action="store_true", help="needs the pretrained extra")
    options = parser.parse_args()
    timer = Timer(re.compile(options.only, re.IGNORECASE), options.cpu)
    with tempfile.TemporaryDirectory() as temporary_directory:
        root = Path(temporary_directory)
        for name in options.inputs:
            (root / name).mkdir()
            workspace = Workspace(root / name, *INPUTS[name])
            timings = benchmark_whole_input(workspace, timer, options.dinov2)
            print_table([f"Input {name}", "ms in Python / as a command"], timings.items())
            timings = benchmark_start(workspace, timer)
            for has_network in False, True:
                timings |= benchmark_single_image(workspace, has_network, timer, root / "build")
            print_table([f"Input {name}", "ms in Python / in C++"], timings.items())


if __name__ == "__main__":
    main()
