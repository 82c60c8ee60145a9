"""Running a job over many images in resumable shards, locally or on an executor.

Shards depend on the image indices alone and are merged in order, so the result does not depend on
where they ran.
"""

from collections import deque
from collections.abc import Iterator, Set
from concurrent.futures import Executor
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Protocol

import numpy as np

from .._core import Pca, PcaOptions
from ..datatypes.table import Table
from ..imaging.source import Source, SourceImage
from .context import CheckpointStore, ExecutionContext, limit_blas_threads

PCA_FIELDS = ("mean", "basis", "variances", "samples", "total_variance")


@dataclass
class Result:
    tables: list[Table] = field(default_factory=list)
    previews: dict[int, bytes] = field(default_factory=dict)  # by index
    pca: Pca = field(default_factory=Pca)  # of the warped images, if the job estimates one

    def __getstate__(self) -> dict[str, Any]:
        """Pickle the rows as one table, which is smaller than many."""
        return vars(self) | {"tables": [Table.concatenate_rows(self.tables)] if self.tables else []}


class Job[Output](Protocol):
    """A job must be picklable, for an executor."""

    @property
    def pixels(self) -> float:
        """The useful pixel count of a decoded image."""

    def select_range(self, first: int, stop: int) -> Job[Output]:
        """Return the job with only the state for indices `first` to `stop`."""

    def run(self, images: Iterator[SourceImage], context: ExecutionContext) -> Output: ...


def choose_shard_size(total: int, sequence: bool) -> int:
    # Some kinds of video must be decoded from their start for each shard, so those are few.
    return max(1024, -(-total // 16)) if sequence else min(max(256, total // 64), 4096)


@dataclass(frozen=True)
class Round:
    """The images that a job processes, and their division into shards."""

    stage: str
    shard_size: int
    skipped: Set[int] = frozenset()
    stride: int = 1

    def has_image(self, index: int, name: str = "") -> bool:
        return index % self.stride == 0 and index not in self.skipped


def map_shards[Output](
    source: Source, job: Job[Output], plan: Round, context: ExecutionContext, first_shard: int = 0
) -> Iterator[tuple[int, Output]]:
    """Yield each shard's index and output, in order."""
    indices = range(first_shard * plan.shard_size, len(source.names))
    shards = sorted({index // plan.shard_size for index in indices if plan.has_image(index)})
    if not shards:
        return iter(())
    if context.executor is None:
        return _run_locally(source, job, plan, shards[0], context)
    return _run_on_executor(source, job, plan, shards, context.executor, context)


def run_shards(
    source: Source,
    job: Job[Result],
    plan: Round,
    context: ExecutionContext,
    merge_options: PcaOptions | None = None,
) -> Result:
    """Return the merged result of all shards. `merge_options` is for their PCAs."""
    first, merged = _load_checkpoint(context.checkpoints, plan.stage)
    for shard, result in map_shards(source, job, plan, context, first):
        if not result.tables:  # a clip may have fewer frames than packets
            continue
        merged.tables.append(Table.concatenate_rows(result.tables))
        merged.previews |= result.previews
        if merge_options is not None:
            merged.pca = merged.pca.merged(result.pca, merge_options)
        _save_checkpoint(context.checkpoints, plan.stage, shard, merged, result.previews)
    return merged


def _run_locally[Output](
    source: Source, job: Job[Output], plan: Round, first: int, context: ExecutionContext
) -> Iterator[tuple[int, Output]]:
    def read_images() -> Iterator[SourceImage]:
        start = first * plan.shard_size
        for image in source.read_images(lambda i, _: i >= start and plan.has_image(i), job.pixels):
            context.progress(plan.stage, image.index / len(source.names))
            yield image

    for shard, group in groupby(read_images(), lambda image: image.index // plan.shard_size):
        yield shard, job.run(group, context)


def _run_on_executor[Output](
    source: Source,
    job: Job[Output],
    plan: Round,
    shards: list[int],
    executor: Executor,
    context: ExecutionContext,
) -> Iterator[tuple[int, Output]]:
    windows = ((shard * plan.shard_size, (shard + 1) * plan.shard_size) for shard in shards)
    futures = deque(
        executor.submit(_run_shard, source.select_range(*window), job.select_range(*window), plan)
        for window in windows
    )
    try:
        for done_count, shard in enumerate(shards):
            context.progress(plan.stage, done_count / len(shards))
            result = futures[0].result()
            futures.popleft()  # or every shard's PCA would stay in memory
            yield shard, result
    finally:
        for future in futures:
            future.cancel()


def _run_shard[Output](source: Source, job: Job[Output], plan: Round) -> Output:
    with limit_blas_threads():
        return job.run(source.read_images(plan.has_image, job.pixels), ExecutionContext(threads=1))


def _save_checkpoint(
    checkpoints: CheckpointStore, stage: str, shard: int, merged: Result, previews: dict[int, bytes]
) -> None:
    """Save the newest table, and then the state that counts it."""
    files = {str(index): np.frombuffer(data, np.uint8) for index, data in previews.items()}
    checkpoints.save_arrays(f"{stage}-{len(merged.tables)}", vars(merged.tables[-1]) | files)
    state = {name: getattr(merged.pca, name) for name in PCA_FIELDS}
    checkpoints.save_arrays(stage, state | {"counts": np.array([shard + 1, len(merged.tables)])})


def _load_checkpoint(checkpoints: CheckpointStore, stage: str) -> tuple[int, Result]:
    """Return the first unfinished shard, and the merged result of those before it."""
    if (state := checkpoints.load_arrays(stage)) is None:
        return 0, Result()
    first, count = state.pop("counts").tolist()
    values: list[Any] = [state[name][()] for name in PCA_FIELDS]
    merged = Result(pca=Pca(*values))
    for index in range(1, count + 1):
        if (arrays := checkpoints.load_arrays(f"{stage}-{index}")) is None:
            return 0, Result()
        preview_keys = [name for name in arrays if name.isdecimal()]
        merged.previews |= {int(name): arrays.pop(name).tobytes() for name in preview_keys}
        merged.tables.append(Table(**arrays))
    return first, merged
