"""Threads, progress reporting and checkpoints for long computations."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager
from contextvars import copy_context
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
lazy from threadpoolctl import threadpool_limits

from .._core import Error
from ..datatypes.arrays import Array

Progress = Callable[[str, float], None]  # a stage's name, and its completed fraction


def resolve_thread_count(threads: int | None) -> int:
    if threads is None:
        return os.process_cpu_count() or 1
    if threads < 1:
        raise Error(f"threads is {threads}, but must be at least 1")
    return threads


def limit_blas_threads() -> AbstractContextManager[object]:
    """Limit BLAS to one thread: its pool would compete with the core's, and reorder sums."""
    limit: AbstractContextManager[object] = threadpool_limits(1, "blas")
    return limit


def discard_progress(stage: str, done: float) -> None:
    """The Progress that shows nothing."""


class CheckpointStore(Protocol):
    """Stores the results of finished stages, so that a build can resume."""

    def load_arrays(self, name: str) -> dict[str, Array] | None: ...

    def save_arrays(self, name: str, arrays: dict[str, Array]) -> None: ...


class NullCheckpointStore:
    def load_arrays(self, name: str) -> dict[str, Array] | None:
        return None

    def save_arrays(self, name: str, arrays: dict[str, Array]) -> None:
        """Discard `arrays`."""


@dataclass(frozen=True)
class ExecutionContext:
    threads: int = field(default_factory=lambda: resolve_thread_count(None))
    random: np.random.Generator = field(default_factory=lambda: np.random.default_rng(0))
    progress: Progress = discard_progress
    executor: Executor | None = None
    checkpoints: CheckpointStore = field(default_factory=NullCheckpointStore)


def run_concurrently[Value, Output](
    main: Callable[[], Value], other: Callable[[], Output], threads: int
) -> tuple[Value, Output]:
    """Return both results. If `threads` > 1, `other` runs concurrently; it must be short."""
    if threads == 1:
        return main(), other()
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(other)
        return main(), future.result()


def map_in_threads[Value, Output](
    action: Callable[[Value], Output], values: Iterable[Value], threads: int
) -> Iterator[Output]:
    """`map` on threads, in the caller's context. It prefetches at most `threads` + 2 values."""
    if threads == 1:
        yield from map(action, values)
        return
    variables = copy_context()
    with ThreadPoolExecutor(threads) as pool:
        yield from pool.map(
            lambda value: variables.copy().run(action, value), values, buffersize=threads + 2
        )
