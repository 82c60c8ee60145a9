"""Estimating the appearance modes of a whole input, and coding every image."""

from collections.abc import Sequence
from itertools import batched, islice

from ..._core import MAX_MODES, Appearance, Features, Pca
from ...aam.appearance import encode_appearance, make_appearance, make_pca_options, warp_textures
from ...aam.model_config import get_max_modes
from ...alignment.level import Level
from ...datatypes.arrays import Array
from ...datatypes.table import Table
from ...execution.context import ExecutionContext
from ...execution.shards import Round, choose_shard_size, run_shards
from ...imaging.source import Source
from ..items import Item, KnownMeshes, Registration, make_table, stack_field
from .jobs import MAX_EXTRA_PREVIEWS, Coder, Summariser

EXTRA_MODES = 16  # kept until the end, so that truncation after a merge loses little
FRAME_STRIDE = 8  # adjacent frames are redundant, so one in this many trains the appearance
TEXTURE_BYTES = 1 << 27  # of the sample's textures that are held at once
MAX_MERGED_PCA_BYTES = 3 << 26  # merging shards holds four PCAs, so a larger one uses one shard


def _split_items(items: list[Item], texture_bytes: int) -> list[Sequence[Item]]:
    part_count = max(-(-len(items) * texture_bytes // TEXTURE_BYTES), 1)
    return list(batched(items, max(-(-len(items) // part_count), 1), strict=False))


def encode_all_images(
    source: Source,
    sequence: bool,
    registration: Registration,
    modes: int | None,
    context: ExecutionContext,
) -> tuple[Appearance, Table, dict[int, bytes]]:
    """Return the appearance of the whole input, a row for each image, and some previews."""
    context.progress("Learning the appearance", 0)
    used, unused = registration.split_sample()
    layout = registration.loader.layout
    level = Level(registration.model.mesh, layout.scale, Features.intensity)
    length = used[0].coded.channels * level.mask.size
    max_modes = min(get_max_modes(modes) + layout.scale_count(EXTRA_MODES, 4), MAX_MODES)
    options = make_pca_options(level, length, max_modes, context.threads)
    parts = _split_items(used, 4 * length)
    pca, mean, aligner = Pca(), None, registration.aligner

    def warp_items(items: Sequence[Item]) -> tuple[Array, Array]:
        images, shapes = [item.coded for item in items], stack_field(items, "shape")
        return warp_textures(level, images, shapes, context.threads, mean)

    total, stride = len(source.names), FRAME_STRIDE if sequence else 1
    size, sample_indices = (
        choose_shard_size(total, sequence),
        {item.index for item in registration.sample},
    )
    # The sample comes last, so that its PCA is not held beside those of the shards.
    if total > stride * len(sample_indices):
        mean = warp_items(parts[0])[0].mean(axis=0)
        plan = Round(
            "Summarising",
            total if 4 * length * max_modes > MAX_MERGED_PCA_BYTES else size,
            sample_indices,
            stride,
        )
        job = Summariser(aligner, layout, level, mean, max_modes)
        shard_result = run_shards(source, job, plan, context, options)
        pca = shard_result.pca
        if shard_result.tables and stride == 1:
            aligner = KnownMeshes(Table.concatenate_rows(shard_result.tables), registration.loader)
        del shard_result
    last = parts.pop()  # its textures are reused for its codes
    for part in parts:
        pca = pca.updated(warp_items(part)[0], options)
    last_textures = warp_items(last)
    pca = pca.updated(last_textures[0], options)

    appearance = make_appearance(level, pca, modes)
    del pca
    coder = Coder(aligner, layout, level, appearance.pca)
    tables = [make_table(last, *encode_appearance(appearance.pca, *last_textures))]
    del last_textures
    parts += _split_items(unused, 4 * length)
    tables += [coder.encode_items(part, context.threads) for part in parts]
    shard_result = run_shards(source, coder, Round("Coding", size, sample_indices), context)
    previews = {item.index: item.preview for item in registration.sample if item.preview}
    previews |= dict(islice(shard_result.previews.items(), MAX_EXTRA_PREVIEWS))
    return appearance, Table.concatenate_rows(tables + shard_result.tables), previews
