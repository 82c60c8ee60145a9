"""report.html: one file that works offline."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from operator import call
from typing import Any

import jinja2
import numpy as np

from .. import render
from ..aam.appearance import create_appearance_level
from ..datatypes.arrays import Array
from ..imaging import previews
from ..io.transfer import build_landmark_table
from ..model import Model
from ..run import Run
from . import charts
from .live import build_live_data
from .shapes import create_held_out_error_map, create_score_plot
from .templates import get_template

MODE_IMAGE_SIZE = 180  # pixels across an image of a mode
MODE_COUNT = 3
RECONSTRUCTION_COUNT = 6


def _render_modes(model: Model, kinds: tuple[str, ...]) -> list[dict[str, Any]]:
    totals = {"shape": model.shape_compactness, "appearance": model.texture_compactness}
    modes = [
        (kind, mode, variance / (totals.get(kind) or model.combined_variances.sum()))
        for kind in kinds
        for mode, variance in enumerate(getattr(model, f"{kind}_variances")[:MODE_COUNT])
    ]
    codes = [
        code for kind, mode, _ in modes for code in render.along_mode(model, kind, mode, (-2, 0, 2))
    ]
    images = list(render.draw(model, codes, MODE_IMAGE_SIZE)) if codes else []
    return [
        {
            "kind": kind,
            "number": mode + 1,
            "fraction": fraction,
            "image": _encode_jpeg(np.hstack(images[3 * i : 3 * i + 3])),
        }
        for i, (kind, mode, fraction) in enumerate(modes)
    ]


def _encode_jpeg(pixels: Array, value_range: tuple[float, float] | None = None) -> bytes:
    return previews.encode_jpeg(pixels, value_range, longest=1000)


def _render_reconstructions(run: Run) -> list[dict[str, Any]]:
    rows = [index for index in sorted(run.previews) if run.table.get_modelled_mask()[index]]
    model, value_range = run.model, render.display_range(run.model)
    frame = create_appearance_level(model.mesh, model.core.appearance).frame
    result = []
    for index in rows[:: max(1, len(rows) // RECONSTRUCTION_COUNT)][:RECONSTRUCTION_COUNT]:
        size = run.table.sizes[index]
        scale = min(1, previews.MAX_SIZE / size.max())
        shape = model.shape_of(
            run.shape_params[index], None if run.poses is None else run.poses[index]
        )
        texture = model.core.appearance.pca.decode(run.appearance_params[index])
        pixels, _ = frame.draw(
            texture, (shape + 0.5) * scale - 0.5, *np.ceil(size * scale).astype(int).tolist()
        )
        image = _encode_jpeg(pixels[:, ::-1] if run.table.flipped[index] else pixels, value_range)
        result.append({"index": index, "name": run.names[index], "image": image})
    return result


def _create_time_charts(run: Run) -> list[charts.Chart]:
    is_timed = run.table.is_timed()
    x, label = (run.times, "seconds") if is_timed else (np.arange(len(run.names)), "frame")

    def get_series(kind: str, params: Array) -> dict[str, Array]:
        aligned = np.where(run.table.get_modelled_mask()[:, None], params[:, :MODE_COUNT], np.nan)
        return {f"{kind} {mode + 1}": values for mode, values in enumerate(aligned.T)}

    series = {
        "Confidence": {"confidence": run.confidence},
        "Shape parameters": get_series("shape", run.shape_params),
        "Appearance parameters": get_series("appearance", run.appearance_params),
    }
    return [
        charts.create_line_chart(title, label, x, values)
        for title, values in series.items()
        if values
    ]


def _create_coding_chart(run: Run) -> charts.Chart | None:
    if run.summary is None or len(run.summary.curve) < 2:
        return None
    counts, aam_errors, pca_errors = run.summary.curve.T
    return charts.create_line_chart(
        "RMS error on held-out images", "parameters", counts, {"AAM": aam_errors, "PCA": pca_errors}
    )


def render_report(run: Run, threads: int) -> str:
    model = run.model
    value_range = render.display_range(model)
    by_confidence = np.argsort(run.confidence, kind="stable")
    points = build_landmark_table(run, None) if len(model.points) else None
    status, is_reliable = (
        (points.status, points.is_reliable) if points else (run.status, run.table.is_reliable())
    )
    sections: dict[str, Callable[[], Any]] = {
        "modes": lambda: _render_modes(model, ("shape", "appearance", "combined")),
        "template": lambda: get_template("report.html"),
        "reconstructions": lambda: _render_reconstructions(run),
        "mean_after": lambda: _encode_jpeg(
            next(render.draw(model, [render.average(model)], 2 * MODE_IMAGE_SIZE))
        ),
        "scores": lambda: points and create_score_plot(run, points),
        "errors": lambda: create_held_out_error_map(run),
        "data": lambda: build_live_data(run, value_range, points),
    }
    with ThreadPoolExecutor(threads) as pool:
        results = dict(zip(sections, pool.map(call, sections.values()), strict=True))
    template: jinja2.Template = results.pop("template")
    return template.render(
        run=run,
        model=model,
        noun="frames" if run.sequence else "images",
        status=status,
        counts=Counter(status),
        flagged=by_confidence[~is_reliable[by_confidence]][:50].tolist(),
        mean_before=run.summary and _encode_jpeg(run.summary.unaligned_mean, value_range),
        coding=_create_coding_chart(run),
        over_time=_create_time_charts(run) if run.sequence else [],
        error=run.expected_error() if run.marks and points else None,
        points=points is not None,
        **results,
    )


def render_model_html(model: Model) -> str:
    """A short display for notebooks."""
    modes = _render_modes(model, ("shape", "appearance"))
    return get_template("notebook.html").render(title=repr(model), notes=[], modes=modes)


def render_run_html(run: Run) -> str:
    notes = [*run.notes, f"Mark next: {', '.join(run.to_mark_next())}"]
    modes = _render_modes(run.model, ("shape",))
    return get_template("notebook.html").render(title=repr(run), notes=notes, modes=modes)
