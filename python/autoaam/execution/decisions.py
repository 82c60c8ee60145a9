"""The data-dependent decisions of a build: selecting among candidates, and recording the result."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

logger = logging.getLogger(__name__)

# A trial is noisy, so an alternative must have this fraction of the default's error.
SELECTION_MARGIN = 0.85

_decisions: ContextVar[list[str] | None] = ContextVar("decisions", default=None)


@contextmanager
def collect_decisions() -> Iterator[list[str]]:
    """Yield a list that receives the decisions that the calling thread records in the block."""
    decisions: list[str] = []
    with _decisions.set(decisions):
        yield decisions


def record_decision(message: str) -> None:
    logger.info("%s", message)
    if (decisions := _decisions.get()) is not None:
        decisions.append(message)


def select_candidate(
    subject: str, errors: Mapping[str, float], margin: float = SELECTION_MARGIN
) -> str:
    """Return the key of the lowest of `errors`. The first is the default, which has the margin."""
    default = next(iter(errors))
    best = min(errors, key=errors.__getitem__)
    selected = best if errors[best] < margin * errors[default] else default
    listed = ", ".join(f"{name} {error:.3g}" for name, error in errors.items())
    record_decision(f"{subject}: {selected} (errors: {listed})")
    return selected
