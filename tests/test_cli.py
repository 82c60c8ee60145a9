import os
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import tifffile
from helpers import compute_distances, run_cli, run_cli_checked, write_marks
from PIL import Image

import autoaam


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


@pytest.fixture
def previous_run(tmp_path, directory_run):
    directory_run.save(tmp_path / "run")
    (tmp_path / "run" / "mine.txt").write_text("keep")
    return tmp_path / "run"


def test_demo_builds_a_model(tmp_path):
    assert "100 images: 100 ok" in run_cli_checked("demo", cwd=tmp_path)
    lines = run_cli_checked("info", tmp_path / "demo-run" / "model.aam").splitlines()
    fields = dict(map(str.strip, line.split(":")) for line in lines)
    assert (fields["images"], fields["pixels"]) == ("100", "grey")
    assert fields["shape modes"].startswith("4, ")


def test_info_prints_the_decisions_of_a_run_but_not_of_a_model_file(previous_run, directory_run):
    model_lines = run_cli_checked("info", previous_run / "model.aam").splitlines()
    decision_lines = [f"  {decision}" for decision in directory_run.decisions]
    assert any("The region is" in line for line in decision_lines)
    run_lines = run_cli_checked("info", previous_run).splitlines()
    assert run_lines == [*model_lines, "decisions:", *decision_lines]


def test_build_transfer_and_fit(tmp_path, blob_directory, blobs):
    marks = write_marks(
        tmp_path / "marks.csv", {"blob3.png": blobs.points[3], "blob7.png": blobs.points[7]}
    )
    run_cli_checked("build", blob_directory, "-o", "run", cwd=tmp_path)
    assert "Leave-one-out" in run_cli_checked(
        "transfer", "run", marks, "-o", "a.csv", "--model", "m.aam", cwd=tmp_path
    )
    run_cli_checked("fit", "m.aam", blob_directory, "-o", "fitted", cwd=tmp_path)
    run_cli_checked("transfer", "fitted", "-o", "b.csv", cwd=tmp_path)
    for name in ("a.csv", "b.csv"):
        predicted = pd.read_csv(tmp_path / name)[["x", "y"]].to_numpy().reshape(10, 25, 2)
        assert compute_distances(predicted, blobs.points[:10]).max() < 0.3
    assert "overwritten" in run_cli("transfer", "run", marks, "-o", marks, cwd=tmp_path).stderr


def copy_two_images(path, image_directory):
    for name in ("blob0.png", "blob1.png"):
        shutil.copy(image_directory / name, path)


def write_blank_images(path, blob_directory):
    for number in range(3):
        Image.new("L", (50, 50), 40 * number).save(path / f"{number}.png")


def with_file(name, write):
    return lambda path, blob_directory: (
        copy_two_images(path, blob_directory),
        write(path / name, blob_directory),
    )


BAD_INPUTS = {
    "holds no images": (lambda path, blob_directory: None, []),
    "needs from 2": (
        lambda path, blob_directory: shutil.copy(blob_directory / "blob0.png", path),
        [],
    ),
    "bad.jpg: cannot be read": (
        with_file("bad.jpg", lambda path, blob_directory: path.write_text("no")),
        [],
    ),
    "cut.png: cannot be read": (
        with_file(
            "cut.png",
            lambda path, blob_directory: path.write_bytes(
                (blob_directory / "blob0.png").read_bytes()[:900]
            ),
        ),
        [],
    ),
    "cut.tif: cannot be read": (
        with_file("cut.tif", lambda path, blob_directory: path.write_bytes(b"II*\0\x08\0\0\0\x10")),
        [],
    ),
    "nan.tif: the image has NaN": (
        with_file(
            "nan.tif",
            lambda path, blob_directory: tifffile.imwrite(path, np.full((96, 96), np.nan)),
        ),
        [],
    ),
    "a.NEF: .NEF files cannot be read": (
        with_file("a.NEF", lambda path, blob_directory: path.touch()),
        [],
    ),
    "are blank": (write_blank_images, []),
    "outside the 96x96 image": (copy_two_images, ["--roi", "200,10,50,50"]),
    "must be four numbers": (copy_two_images, ["--roi", "1;2"]),
    "must be one of": (copy_two_images, ["--method", "best"]),
    "resolution is 99999": (copy_two_images, ["--resolution", "99999"]),
    "No such option": (copy_two_images, ["--fast"]),
}


@pytest.mark.parametrize("cause", BAD_INPUTS)
def test_bad_input_prints_one_line_and_preserves_the_previous_run(
    tmp_path, blob_directory, previous_run, cause
):
    prepare, options = BAD_INPUTS[cause]
    (tmp_path / "in").mkdir()
    prepare(tmp_path / "in", blob_directory)
    before = read_files(previous_run)
    result = run_cli("build", tmp_path / "in", "-o", previous_run, *options)
    assert result.returncode != 0
    assert len(result.stderr.splitlines()) == 1
    assert cause in result.stderr
    assert read_files(previous_run) == before


def test_unrelated_files_are_preserved(tmp_path, blob_directory, previous_run):
    run_cli_checked("build", blob_directory, "-o", previous_run, "--shape-modes", 1)
    assert (previous_run / "mine.txt").read_text() == "keep"
    (tmp_path / "report.html").write_text("mine")
    assert "would be overwritten" in run_cli("build", blob_directory, "-o", tmp_path).stderr
    assert (tmp_path / "report.html").read_text() == "mine"


def test_a_full_disk_keeps_the_earlier_run(blob_directory, previous_run):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    before = read_files(previous_run)
    assert (
        "cannot be written"
        in run_cli("build", blob_directory, "-o", previous_run, preexec_fn=limit_file_size).stderr
    )
    assert read_files(previous_run) == before


KILLED = """
import os, sys, autoaam
left = int(sys.argv[2])
def die(event, arguments):
    global left
    left -= event == "os.rename"
    if left < 0:
        os._exit(9)
run = autoaam.build(autoaam.synthetic.blobs(3, 48).images)
sys.addaudithook(die)
run.save(sys.argv[1])
"""


@pytest.mark.parametrize("renames", range(6))
def test_kill_during_save_leaves_a_consistent_run(previous_run, renames):
    assert (
        subprocess.run([sys.executable, "-c", KILLED, previous_run, str(renames)]).returncode == 9
    )
    run = autoaam.open_run(previous_run)
    assert len(run.names) == (10 if renames < 2 else 3)
    assert (
        len(pd.read_csv(previous_run / "codes.csv"))
        == run.model.core.shape.samples
        == len(run.names)
    )
    run.save(previous_run)
    assert len(read_files(previous_run)) == 6


def test_a_terminal_gets_a_progress_bar(tmp_path, blob_directory):
    controller, terminal = os.openpty()
    line = [sys.executable, "-m", "autoaam", "build", blob_directory, "-o", tmp_path]
    subprocess.run(
        line, stderr=terminal, env=os.environ | {"TERM": "xterm"}, check=True, timeout=120
    )
    assert b"%" in os.read(controller, 4096)
    os.close(controller)
    os.close(terminal)


def test_help_loads_no_numerical_library():
    loaded = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "autoaam", "--help"],
        capture_output=True,
        text=True,
    )
    assert "transfer" in loaded.stdout
    assert " numpy" not in loaded.stderr
    assert (Path(run_cli_checked("--cmake-dir").strip()) / "autoaamConfig.cmake").exists()


def test_sigint_exits_with_status_130_and_no_message():
    script = (
        "import signal, autoaam.cli\n"
        "autoaam.open_run = lambda *_, **__: signal.raise_signal(signal.SIGINT)\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "autoaam.cli.main()"
    )
    line = [sys.executable, "-c", script, "transfer", "run", "-o", "points.csv"]
    result = subprocess.run(line, capture_output=True, text=True)
    assert (result.returncode, result.stderr.strip()) == (130, "")


def test_a_command_that_reads_no_pixels_loads_no_decoder_or_aligner(previous_run):
    script = "import atexit, sys, autoaam.cli\n"
    script += "atexit.register(lambda: print(*sys.modules))\nautoaam.cli.main()"
    printed = subprocess.check_output(
        [sys.executable, "-c", script, "info", previous_run], text=True
    )
    loaded = set(printed.split())
    assert "autoaam.saving" in loaded
    assert not loaded & {
        "PIL.Image",
        "av",
        "scipy",
        "jinja2",
        "autoaam.training",
        "autoaam.preprocessing",
    }
