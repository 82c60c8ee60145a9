"""Giving a run's model its landmark networks: training, fine-tuning, and refining on request."""

from dataclasses import replace

from ...alignment.constraints import compute_point_influence
from ...config import LandmarkConfig
from ...datatypes.arrays import Array
from ...execution.context import ExecutionContext
from ...execution.decisions import record_decision
from ...features.dinov2 import Dinov2
from ...imaging.source import Source
from ...landmarks.images import TokenSource
from ...results.point_transfer import PointTransfer
from ...run import Run
from ..request import Request
from .examples import prepare_trainer, should_train_network
from .prediction import apply_predictions, predict_run_landmarks


def set_model_points(run: Run) -> Run:
    """Return `run` with its marks' points, and the mesh's uncertainty for them, in its model."""
    point_transfer = PointTransfer.from_marks(run, run.marks)
    model = run.model.with_points(point_transfer.complete_base)
    confidence, shape_distance = point_transfer.typical_match
    model = model.changed(
        point_uncertainty=point_transfer.base_radii,
        typical_confidence=confidence,
        typical_shape_distance=shape_distance,
    )
    return replace(run, model=model)


def get_token_source(features: Dinov2 | None) -> TokenSource | None:
    return None if features is None else features.compute_token_map


def should_train(run: Run, request: Request) -> bool:
    """Whether `request` asks for a network, or leaves it open and the mesh's error needs one."""
    if request.training_steps is not None:
        return request.training_steps > 0
    is_needed = request.method.is_default and should_train_network(run, request.config.landmarks)
    if not is_needed:
        record_decision("The marks are too few, or the mesh matches them: no network is trained")
    return is_needed


def train_networks(run: Run, source: Source, request: Request, context: ExecutionContext) -> Run:
    """Return `run` with the networks that lower the held-out error, and their landmarks."""
    trainer = prepare_trainer(run, source, None, request.config.landmarks, context)
    cascade = trainer.train(request.training_steps)
    token_source, token_cascade = get_token_source(request.features), None
    if token_source is not None:
        token_cascade = trainer.train_with_tokens(cascade, token_source, request.training_steps)
    run = replace(run, trained_example_count=len(run.marks))
    if (last := token_cascade or cascade) is None:
        record_decision("No landmark network is kept: it raised the held-out error")
        return run
    model = run.model.changed(
        landmarks=cascade and cascade.model,
        token_landmarks=token_cascade and token_cascade.model,
        point_influence=compute_point_influence(run.model.mesh, run.model.points),
    )
    left_out = run.left_out | {example.name: example.get_prior() for example in last.held_out}
    return _apply_networks(replace(run, model=model, left_out=left_out), source, request, context)


def adapt_networks(run: Run, source: Source, request: Request, context: ExecutionContext) -> Run:
    """Return `run` after a short training of its networks on its marks, from the saved weights."""
    model, core = run.model, run.model.core
    for name, token_source in (
        ("landmarks", None),
        ("token_landmarks", get_token_source(request.features)),
    ):
        if (cascade := getattr(core, name)) and (name == "landmarks" or token_source):
            trainer = prepare_trainer(run, source, cascade.frame, request.config.landmarks, context)
            model = model.changed(**{name: trainer.adapt_model(cascade, token_source)})
    return _apply_networks(replace(run, model=model), source, request, context)


def _apply_networks(run: Run, source: Source, request: Request, context: ExecutionContext) -> Run:
    predictions = predict_run_landmarks(run, source, get_token_source(request.features), context)
    return run if predictions is None else apply_predictions(run, predictions, request.excluded)


def refine_points(
    run: Run, source: Source, marks: dict[str, Array], context: ExecutionContext
) -> Array:
    """Return `run.transfer(marks)`, improved by a network that is trained on `marks`."""
    point_transfer, config = PointTransfer.from_marks(run, marks), LandmarkConfig()
    is_trained = run.model.has_network and (point_transfer.columns >= 0).all()
    # Fewer marks cannot show whether a network helps, and one trained on a single image does not.
    if is_trained or len(marks) < config.min_example_count:
        record_decision("No network is trained: the run has one, or fewer than 3 images are marked")
        return point_transfer.predict_with_marks()
    left_out = {run.names[row]: points for row, points in point_transfer.predict_left_out().items()}
    run = Run(run.model, run.table, run.sequence, {}, marks=marks, left_out=left_out)
    request = Request(run.sequence, marks=marks)
    run = train_networks(set_model_points(run), source, request, context)
    return run.transfer(marks)
