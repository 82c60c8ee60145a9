"""The background thread that keeps the results and the predictions up to date with the store."""

import logging
import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from .._core import Error
from ..annotations.editing import Editor
from ..annotations.store import AnnotationStore
from ..api import build
from ..execution.context import resolve_thread_count
from ..io.project.current_input import open_current_input
from ..io.project.reading import is_stale
from ..io.settings import restore_request
from ..project import recompute_run
from ..run import Run
from ..saving import ResultsStamp, get_results_stamp, load_run, save_run, update_model_point_names
from .predictions import Predictions, compute_predictions

DEBOUNCE_INTERVAL = 1.5  # seconds without an edit before an update begins
POLL_INTERVAL = 0.5  # seconds between checks for the changes of other processes
MOVED_IMAGES_HINT = "if the images have moved, use: autoaam review IMAGES -o RUN"


class _Cancelled(BaseException):
    """Raised from the progress callback to abort a build."""


class Trainer:
    """Only its own thread replaces the public values. Other threads read them and make requests."""

    def __init__(
        self,
        run_directory: Path,
        store: AnnotationStore,
        run: Run | None,
        stamp: ResultsStamp,
        input_paths: list[Path] | None,
        *,
        is_input_changed: bool,
        threads: int | None = None,
    ) -> None:
        # By default, one core is left for the page.
        self._threads = (
            max(resolve_thread_count(None) - 1, 1)
            if threads is None
            else resolve_thread_count(threads)
        )
        self.run = run  # the saved results, which have `stamp`
        self.predictions: Predictions | None = None
        self.revision = 0
        self.job: tuple[str, float] | None = None  # a stage, and the completed fraction of it
        self.failure: str | None = None
        self.is_ready = threading.Event()  # set after the first predictions
        self._run_directory, self._store, self._stamp = run_directory, store, stamp
        self._input_paths, self._is_input_changed = input_paths, is_input_changed
        self._is_requested, self._is_stopping = is_input_changed, False
        self._processed: tuple[object, ...] = ()  # the state that the last cycle started from
        self._wakeup, self._cycle_done = threading.Event(), threading.Condition()
        self._thread = threading.Thread(target=self._run_loop, daemon=True)

    def __enter__(self) -> None:
        self._thread.start()
        self.notify_edit()

    def __exit__(self, *_: object) -> None:
        self._is_stopping = True
        self.notify_edit()
        with self._cycle_done:
            self._cycle_done.notify_all()
        self._thread.join()

    def notify_edit(self) -> None:
        self._wakeup.set()

    def request_update(self) -> None:
        """Build or update now. The first build needs a request, once the points are complete."""
        if not self.is_automatic and not self._store.get_annotations().annotations:
            raise Error("mark an image first")
        self._is_requested = True
        self.notify_edit()

    def wait_until_current(self) -> None:
        """Update outdated results, and return when that has succeeded or failed."""
        with self._cycle_done:
            if self.is_automatic and self.is_outdated():
                self.request_update()
                self._cycle_done.wait_for(
                    lambda: self._is_stopping or not (self._is_requested or self.job)
                )

    @property
    def is_automatic(self) -> bool:
        """Whether every edit starts an update."""
        return self.run is not None and bool(self.run.point_ids)

    def get_current_run(self) -> Run | None:
        """Return the saved results with the store's current annotations."""
        return self.run and replace(self.run, annotations=self._store.get_annotations())

    def is_outdated(self) -> bool:
        if self._is_requested or get_results_stamp(self._run_directory) != self._stamp:
            return True
        if (run := self.get_current_run()) is None:
            return bool(self._store.get_annotations().annotations)
        return self._is_input_changed or is_stale(run) or update_model_point_names(run) is not run

    def _run_loop(self) -> None:
        self._run_steps(self._refresh_predictions)
        self.is_ready.set()
        while not self._is_stopping:
            is_edited = self._wakeup.wait(POLL_INTERVAL)
            self._wakeup.clear()
            if is_edited and not self._is_requested and self._wakeup.wait(DEBOUNCE_INTERVAL):
                continue
            if not self._is_stopping and (self._is_requested or self._has_new_state()):
                self._run_steps(self._reload_run, self._update_run, self._refresh_predictions)

    def _has_new_state(self) -> bool:
        try:
            annotations = self._store.get_annotations()
        except Error:
            return False  # the page's own requests report an inaccessible store
        tables = annotations.annotations, annotations.excluded, annotations.point_names
        state = (*tables, get_results_stamp(self._run_directory))
        is_new, self._processed = state != self._processed, state
        return is_new

    def _run_steps(self, *steps: Callable[[], None]) -> None:
        failure = None
        for step in steps:
            try:
                step()
            except _Cancelled:
                break
            except (Error, OSError) as error:
                failure = failure or str(error).replace("give --input", MOVED_IMAGES_HINT)
            except Exception as error:  # marking must remain possible
                logging.getLogger(__name__).exception("the update failed")
                failure = failure or repr(error)
        with self._cycle_done:
            self.failure, self.job = failure, None
            self.revision += 1
            self._cycle_done.notify_all()

    def _report_progress(self, stage: str, fraction: float) -> None:
        if self._is_stopping:
            raise _Cancelled
        self.job = stage, fraction

    def _reload_run(self) -> None:
        """Load the results that another process has saved."""
        if (stamp := get_results_stamp(self._run_directory)) != self._stamp:
            self._report_progress("Loading the run", 0)
            self.run, self._stamp = load_run(self._run_directory), stamp

    def _update_run(self) -> None:
        if not (self._is_requested or (self.is_automatic and self.is_outdated())):
            return
        self._report_progress("Starting", 0)
        self._is_requested = False
        threads = self._threads
        while True:
            run = self.get_current_run()
            if run is not None and not (self._is_input_changed or is_stale(run)):
                run = update_model_point_names(run)
            else:
                if run is None or restore_request(run)[0].training_steps != 0:
                    self._publish_predictions(self._compute_run(run, threads, is_preview=True))
                run = self._compute_run(run, threads, is_preview=False)
            self._report_progress("Saving the run", 1)
            if save_run(run, self._run_directory, threads, expected_stamp=self._stamp):
                break
            self._reload_run()
        self._is_input_changed = False
        self._reload_run()

    def _compute_run(self, run: Run | None, threads: int, *, is_preview: bool) -> Run:
        """Return new results. A preview has the mesh's points alone, and is not saved."""
        progress = self._report_progress
        if run is None:
            return build(
                self._store.get_annotations().properties.input_paths,
                previous_run=self._run_directory,
                training_steps=0 if is_preview else None,
                threads=threads,
                progress=progress,
            )
        current, editor = open_current_input(run, self._input_paths), Editor(run.annotations)
        return recompute_run(run, current, editor, [], threads, progress, is_preview=is_preview)

    def _publish_predictions(self, run: Run) -> Predictions:
        self.predictions = compute_predictions(run)
        self.revision += 1
        return self.predictions

    def _refresh_predictions(self) -> None:
        if (run := self.get_current_run()) is None:
            return
        error, count = self._publish_predictions(run).error, len(run.marks)
        history = run.annotations.properties.error_history
        if error is not None and history.get(count) != error and not is_stale(run):
            earlier = {marked: value for marked, value in history.items() if marked < count}
            with self._store.transaction("metadata") as editor:
                editor.set_value("properties", "error_history", earlier | {count: error})
