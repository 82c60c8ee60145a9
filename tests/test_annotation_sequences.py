"""Random sequences of operations on a run, compared with a dictionary of its annotations."""

import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import autoaam
from autoaam import saving, synthetic
from autoaam.io.project.reading import bind_run, get_marks
from autoaam.io.transfer import build_landmark_table
from autoaam.review.edits import Edit, MarkChange, apply_edit

IMAGE_COUNT, POINT_NAMES = 5, ["nose", "ear", "paw", "tail"]
OPTIONS = {"resolution": 16, "training_steps": 0, "threads": 1}
# The small page cache makes SQLite modify the file before the commit, which never comes.
KILLED_WRITER = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], autocommit=True)
connection.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM entries")
connection.execute("INSERT INTO identity VALUES (zeroblob(1000000))")
os._exit(1)
"""


class Killed(BaseException):
    pass


class Simulation:
    def __init__(self, directory, seed, monkeypatch):
        self.directory, self.monkeypatch = directory, monkeypatch
        self.random = np.random.default_rng(seed)
        examples = synthetic.blobs(IMAGE_COUNT, 48)
        self.truth = examples.points[:, [0, 4, 20, 24]]
        self.input_directory, self.run_directory = directory / "in", directory / "run"
        self.input_directory.mkdir()
        self.image_names = [f"{index}.png" for index in range(IMAGE_COUNT)]
        for name, image in zip(self.image_names, examples.images, strict=True):
            Image.fromarray(image).save(self.input_directory / name)
        self.expected = {}  # by (image, point): a position, or "hidden"
        self.files = []  # the content of each file that was imported
        self.build([(image, point) for image in range(2) for point in range(4)])

    def choose_cells(self):
        """Image 0 keeps its marks, so that every point has one."""
        cells = self.random.integers((1, 0), (IMAGE_COUNT, 4), (3, 2))
        return list(dict.fromkeys(map(tuple, cells.tolist())))

    def draw_position(self, cell):
        return tuple((self.truth[cell] + self.random.uniform(-1, 1, 2)).round(3).tolist())

    def write_file(self, values):
        path = self.directory / f"marks{self.random.integers(1 << 30)}.csv"
        rows = [
            f"{self.image_names[image]},{POINT_NAMES[point]},{x},{y}"
            for (image, point), (x, y) in values.items()
        ]
        path.write_text("\n".join(["image,point,x,y", *rows]))
        return path

    def create_file(self, cells=None):
        self.files.append({cell: self.draw_position(cell) for cell in cells or self.choose_cells()})
        self.expected |= self.files[-1]
        return self.write_file(self.files[-1])

    def load_run(self):
        return saving.load_run(self.run_directory)

    def edit_marks(self):
        run, changes = self.load_run(), []
        for cell in self.choose_cells():
            after = [None, "hidden", self.draw_position(cell)][min(self.random.integers(4), 2)]
            row = run.index_of(self.image_names[cell[0]])
            changes.append(MarkChange(row, cell[1], self.expected.pop(cell, None), after))
            self.expected |= {cell: after} if after else {}
        with saving.open_store(self.run_directory).transaction("edit") as editor:
            apply_edit(editor, Edit(changes), bind_run(run))

    def update(self):
        self.load_run().updated(self.create_file(), threads=1).save(self.run_directory)

    def import_again(self):
        path = self.write_file(self.files[self.random.integers(len(self.files))])
        self.load_run().updated(path, threads=1).save(self.run_directory)

    def update_concurrently(self):
        for run in [self.load_run().updated(self.create_file(), threads=1) for _ in range(2)]:
            run.save(self.run_directory)

    def build(self, cells=None):
        path = self.create_file(cells)
        run = autoaam.build(
            self.input_directory, marks=path, previous_run=self.run_directory, **OPTIONS
        )
        run.save(self.run_directory)

    def save_original_build(self):
        path = self.write_file(self.files[0])
        autoaam.build(self.input_directory, marks=path, **OPTIONS).save(self.run_directory)

    def swap_image_names(self):
        first, second = self.random.choice(IMAGE_COUNT, 2, replace=False)
        names = self.image_names
        paths = [self.input_directory / name for name in (names[first], names[second])]
        for path, data in zip(paths[::-1], [path.read_bytes() for path in paths], strict=True):
            path.write_bytes(data)
        names[first], names[second] = names[second], names[first]
        self.load_run().updated(threads=1).save(self.run_directory)

    def copy_run(self):
        target = self.directory / f"copy{self.random.integers(1 << 30)}"
        methods = shutil.copytree, saving.copy_run, lambda _, path: self.load_run().save(path)
        methods[self.random.integers(3)](self.run_directory, target)
        shutil.rmtree(self.run_directory)
        self.run_directory = target

    def interrupt_transaction(self):
        subprocess.run(
            [sys.executable, "-Sc", KILLED_WRITER, self.run_directory / "annotations.sqlite"]
        )
        assert (self.run_directory / "annotations.sqlite-journal").exists()

    def interrupt_save(self):
        """The annotations are committed before these steps, so they survive either kill."""
        complete_save = saving._commit_pending_save

        def raise_killed(path, *arguments):
            if arguments or (path / saving.READY).exists():
                raise Killed
            complete_save(path)

        run = self.load_run().updated(self.create_file(), threads=1)
        with self.monkeypatch.context() as patch, pytest.raises(Killed):
            patch.setattr(
                saving, self.random.choice(["write_run", "_commit_pending_save"]), raise_killed
            )
            run.save(self.run_directory)

    def check_store(self):
        run = self.load_run()
        marks, stored = get_marks(run.annotations, bind_run(run)), {}
        assert marks.names == POINT_NAMES
        for name, positions in marks.points.items():
            for point, position in enumerate(positions.tolist()):
                if marks.hidden[name][point] or np.isfinite(position[0]):
                    mark = "hidden" if marks.hidden[name][point] else tuple(position)
                    stored[self.image_names.index(name), point] = mark
        assert stored == self.expected

    def check_results(self):
        run = autoaam.open_run(self.run_directory)
        data = build_landmark_table(run, None)
        assert (data.marked | data.hidden).sum() == len(self.expected)
        for (image, point), mark in self.expected.items():
            name = self.image_names[image]
            if mark == "hidden":
                assert run.hidden[name][point]
            else:
                assert tuple(run.marks[name][point]) == mark
                assert tuple(data.points[run.index_of(name), point]) == mark


OPERATIONS = [
    *["edit_marks"] * 4, "update", "import_again", "update_concurrently", "build",
    "save_original_build", "swap_image_names", "copy_run", "copy_run", "interrupt_transaction",
    "interrupt_save", "check_results",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(2))
def test_no_sequence_of_operations_loses_or_reverts_a_mark(tmp_path, monkeypatch, seed):
    simulation = Simulation(tmp_path, seed, monkeypatch)
    for operation in simulation.random.permutation(OPERATIONS):
        print(operation)
        getattr(simulation, operation)()
        simulation.check_store()
    simulation.check_results()
