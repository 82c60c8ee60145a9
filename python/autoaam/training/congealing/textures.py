"""Accumulating a group's aligned textures in blocks, since all of them do not fit in memory."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...alignment.level import Aligned, sum_textures
from ...alignment.stage import map_blocks, subsample_textures
from ...config import StageConfig
from ...datatypes.arrays import Array
from ...execution.context import ExecutionContext


@dataclass(frozen=True)
class GroupTextures:
    mean: Array  # of the inlier images
    exemplars: Array
    exemplar_rows: Array
    thumbnails: Array  # of every image, if there are exemplars
    left_out_means: Array | None  # in a small group, the mean without each image


def accumulate_textures(
    action: Callable[[slice, ExecutionContext], Aligned],
    is_inlier: Array,
    exemplar_rows: Array,
    step: StageConfig,
    is_small: bool,
    context: ExecutionContext,
) -> tuple[Aligned, GroupTextures]:
    """`action` returns a block of aligned images with textures. `exemplar_rows` is ascending."""
    is_exemplar = np.isin(np.arange(len(is_inlier)), exemplar_rows)

    def reduce_block(
        block: slice, context: ExecutionContext
    ) -> tuple[Aligned, Array, Array, Array, Array]:
        result = action(block, context)
        total, count = sum_textures(result.textures, result.robust_weights, is_inlier[block])
        thumbnails = subsample_textures(step, result.textures[: len(exemplar_rows) and None])
        exemplar_textures = result.textures[is_exemplar[block]]
        return (
            result if is_small else result.drop_textures(),
            total,
            count,
            exemplar_textures,
            thumbnails,
        )

    parts, totals, counts, exemplars, thumbnails = zip(
        *map_blocks(reduce_block, len(is_inlier), step, context), strict=True
    )
    aligned, left_out_means = Aligned.concatenate_rows(parts), None
    mean = np.asarray(sum(totals) / sum(counts))
    if is_small:  # an image would otherwise match itself
        weights = (
            aligned.robust_weights * is_inlier[:, None, None] / np.float32(is_inlier.sum() - 1)
        )[:, None]
        left_out_means = mean + weights * (mean - aligned.textures)
    exemplar_textures, all_thumbnails = np.concatenate(exemplars), np.concatenate(thumbnails)
    return aligned.drop_textures(), GroupTextures(
        mean, exemplar_textures, exemplar_rows, all_thumbnails, left_out_means
    )
