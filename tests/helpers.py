import subprocess
import sys
from pathlib import Path

import av
import numpy as np

from autoaam import Tracker, _core, build, synthetic
from autoaam.alignment.level import Level
from autoaam.geometry import meshes

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
CMAKE = Path(sys.executable).with_name("cmake")
DISC = (28, 28, 72, 72)  # a region on the disc of a 128-pixel clip


def compute_distances(a, b):
    """Return the mean distance between corresponding points, for each image."""
    return np.linalg.norm(np.subtract(a, b), axis=-1).mean(axis=-1)


def compute_transfer_errors(run, points, marked=0):
    return compute_distances(run.transfer({marked: points[marked]}), points[: len(run.names)])


def assert_same(one, other):
    np.testing.assert_array_equal(one.shapes, other.shapes)
    np.testing.assert_array_equal(one.appearance_params, other.appearance_params)
    assert one.model.core.to_bytes() == other.model.core.to_bytes()
    assert one.previews == other.previews


def create_pyramid(image, channels=1):
    return _core.Pyramid(np.asarray(image, np.float32), _core.PyramidOptions(channels=channels))


def sample_waves(x, y):
    """A smooth image with gradients in all directions."""
    return 100 + 40 * np.sin(0.11 * x + 0.05 * y) + 40 * np.cos(0.04 * x - 0.13 * y)


def create_wave_image(size=120):
    return sample_waves(*np.meshgrid(np.arange(size), np.arange(size))).astype(np.float32)


def create_grid_level(features=_core.Features.intensity, cell=20, scale=1):
    return Level(meshes.grid((30, 30, 60, 60), cell), scale, features)


def run_cli(*arguments, **options):
    line = [sys.executable, "-m", "autoaam", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True, **options)


def run_cli_checked(*arguments, **options):
    result = run_cli(*arguments, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def write_clip(
    path,
    frames,
    codec,
    pixel_format="yuv420p",
    input_format="gray",
    *,
    options=None,
    container_options=None,
    tags=(),
):
    height, width = frames[0].shape[:2]
    with av.open(path, "w", options=container_options) as container:
        container.metadata.update(tags)
        stream = container.add_stream(
            codec, 25, options, width=width, height=height, pix_fmt=pixel_format
        )
        for frame in [*(av.VideoFrame.from_ndarray(frame, input_format) for frame in frames), None]:
            container.mux(stream.encode(frame))


def write_marks(path, marks):
    rows = [
        f"{name},{k},{x},{y}" for name, points in marks.items() for k, (x, y) in enumerate(points)
    ]
    path.write_text("\n".join(["image,point,x,y", *rows, ""]), encoding="utf-8")
    return path


def run_process(*line, **options):
    result = subprocess.run(list(map(str, line)), capture_output=True, **options)
    assert result.returncode == 0, (result.stdout + result.stderr).decode()[-4000:]
    return result.stdout.decode()


def check_cpp_tests(build_directory, *options):
    """Build the C++ tests with these CMake options, which slow them fifty times, and run them."""
    options += ("-DAUTOAAM_TESTS=ON", "-DAUTOAAM_DAMAGED_COPIES=40")
    run_process(CMAKE, "-S", ROOT, "-B", build_directory, *options)
    run_process(CMAKE, "--build", build_directory, "--parallel", 2)
    flags = "--output-on-failure", "--no-tests=error", "-j", 2
    run_process(CMAKE.with_name("ctest"), "--test-dir", build_directory, *flags)


def build_cpp_example(cmake_dir, directory, *options):
    """Build the example against an install, and return the path of the executable."""
    source = ROOT / "examples" / "fit_frames"
    run_process(CMAKE, "-S", source, "-B", directory, f"-Dautoaam_DIR={cmake_dir}", *options)
    run_process(CMAKE, "--build", directory)
    return next(path for path in directory.iterdir() if path.stem == "fit_frames")


def check_cpp_example(executable, *emulator, atol=0):
    """Compare the example's output with Python's, to within `atol`."""
    directory = executable.parent
    clip = synthetic.blobs(16, 128, sequence=True)
    model = build(clip.images[:12], roi=DISC, sequence=True, marks={0: clip.points[0]}).model
    model.save(directory / "m.aam")
    printed = run_process(
        *emulator, executable, directory / "m.aam", 128, 128, input=clip.images.tobytes()
    )
    tracker = Tracker(model)
    for image, true, line in zip(clip.images, clip.points, printed.splitlines(), strict=True):
        fit = tracker.track(image)
        expected = [1, fit.rms_error, *fit.points.ravel()]
        np.testing.assert_allclose(np.array(line.split(), float), expected, rtol=1e-5, atol=atol)
        assert compute_distances(fit.points, true) < 0.5
