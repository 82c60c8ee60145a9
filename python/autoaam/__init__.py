"""Active Appearance Models from unmarked images or video."""

lazy from . import export as export
lazy from . import plot as plot
lazy from . import render as render
lazy from . import synthetic as synthetic
lazy from ._core import Error, kernel_name
lazy from .aam.linear_model import LinearModel
lazy from .api import apply, build, refine
lazy from .estimator import AAM as AAM
lazy from .evaluation import coding_errors, compare_with_pca, sweep
lazy from .inference.fitter import Fit, Fitter
lazy from .inference.tracker import Tracker
lazy from .io.transfer import read_marks, write_points
lazy from .model import Model, load
lazy from .project import open_run
lazy from .run import Run
lazy from .training.tracking.landmark_selection import cornerness, select_landmarks
lazy from .training.tracking.tracker_levels import TrackingOptions
lazy from .validation.result import Validation
lazy from .validation.validating import validate_run

# Without AAM, which needs scikit-learn.
__all__ = [
    "Error", "Fit", "Fitter", "LinearModel", "Model", "Run", "Tracker", "TrackingOptions",
    "Validation", "apply", "build", "coding_errors", "compare_with_pca", "cornerness",
    "kernel_name", "load", "open_run", "read_marks", "refine", "select_landmarks", "sweep",
    "validate_run", "write_points",
]  # fmt: skip


def __dir__() -> list[str]:
    return [*__all__, "export", "plot", "render", "synthetic"]
