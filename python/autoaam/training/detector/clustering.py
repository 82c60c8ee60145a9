"""Detecting two classes of object in a set, by spectral bipartition."""

from dataclasses import replace

import numpy as np

from ...datatypes.arrays import Array
from ...execution.decisions import record_decision
from ...features.descriptors import normalize_rows
from .group_matching import MatchedGroup


def is_large_cluster(count: int, total: int) -> bool:
    """Whether `count` of `total` images are enough to form a class of their own."""
    return count >= max(3, 0.15 * total)


def select_main_cluster(group: MatchedGroup) -> MatchedGroup:
    """Return `group` without the smaller of two distinct clusters, unless that is annotated."""
    rows, weights = np.array(sorted(group.matches)), np.sqrt(group.parts.weights)[:, None]
    descriptors = normalize_rows(
        np.array([(group.matches[row].descriptors * weights).ravel() for row in rows.tolist()])
    )
    similarity = (descriptors @ descriptors.T).astype(float)
    centred = (
        similarity
        - similarity.mean(axis=0)
        - similarity.mean(axis=1, keepdims=True)
        + similarity.mean()
    )
    axis = np.linalg.eigh(centred)[1][:, -1]
    is_main = axis > (axis.max() + axis.min()) / 2
    if is_main.sum() * 2 < len(rows) or (is_main.sum() * 2 == len(rows) and not is_main[0]):
        is_main = ~is_main
    if not is_large_cluster(int((~is_main).sum()), len(rows)) or group.problem.marks.keys() & {
        *rows[~is_main]
    }:
        return group

    def compute_cohesion(is_member: Array) -> float:
        size = is_member.sum()
        return float((similarity[np.ix_(is_member, is_member)].sum() - size) / (size * (size - 1)))

    between = similarity[np.ix_(is_main, ~is_main)].mean()
    if between >= group.problem.config.cluster_similarity_ratio * min(
        compute_cohesion(is_main), compute_cohesion(~is_main)
    ):
        return group
    record_decision(f"{(~is_main).sum()} images form a second cluster and are not modelled")
    return replace(group, matches={row: group.matches[row] for row in rows[is_main].tolist()})
