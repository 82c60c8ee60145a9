"""The source of each written point, as a comment that survives editing in another tool.

A comment is `manual`, or for example `manual+predicted, doubtful [m p3fa1 h]`. The brackets hold
each point's initial and, unless it is manual, a checksum of its position. A point that no longer
matches its checksum was moved by hand.
"""

import math
import re
import zlib
from collections.abc import Sequence

from ...datatypes.arrays import Array

MANUAL, ACCEPTED, PREDICTED, HIDDEN = "manual", "accepted", "predicted", "hidden"
STATES = (MANUAL, ACCEPTED, PREDICTED, HIDDEN)
MIRRORED, REFLECTED = "mirrored", "mirrored and written reflected"
STATE_BY_INITIAL = {state[0]: state for state in STATES}
TOKEN_LIST = re.compile(r"\[([maph](?:[0-9a-f]{4})?(?: [maph](?:[0-9a-f]{4})?)*)\]")


def _compute_checksum(x: float, y: float) -> str:
    """Return four hexadecimal digits that are unchanged if an editor rounds to whole pixels."""
    if math.isnan(x + y):
        return ""
    # Files have three decimals, so no written value lies on the rounding threshold.
    pixel = [math.floor(round(value, 3) + 0.5005) for value in (x, y)]
    return f"{zlib.crc32(str(pixel).encode()) & 0xFFFF:04x}"


def format_comment(states: Sequence[str], points: Array, status: str | None = None) -> str:
    """Return the comment for `points`, which are in the file's coordinates and NaN if missing."""
    checksums = [_compute_checksum(x, y) for x, y in points.tolist()]
    written_states = {state for state, checksum in zip(states, checksums, strict=True) if checksum}
    summary = "+".join(state for state in STATES if state in written_states)
    summary = ", ".join(filter(None, [summary, status]))
    tokens = [
        state[0] + ("" if state == MANUAL else checksum)
        for state, checksum in zip(states, checksums, strict=True)
    ]
    if not written_states or set(tokens) <= {MANUAL[0], HIDDEN[0]}:
        return summary
    return f"{summary} [{' '.join(tokens)}]"


def parse_comment(comment: str, points: Array) -> list[str]:
    """Return the state of each point. Without a comment of this form, all are manual."""
    if not (match := TOKEN_LIST.search(comment)):
        state = comment.strip().casefold()
        return [state if state in (ACCEPTED, PREDICTED) else MANUAL] * len(points)
    written = [(token[1:], STATE_BY_INITIAL[token[0]]) for token in match[1].split()]
    checksums = [_compute_checksum(x, y) for x, y in points.tolist()]
    if len(written) != len(points):  # points were inserted or deleted, so indices have shifted
        state_by_checksum = dict(written)
        return [state_by_checksum.get(checksum, MANUAL) for checksum in checksums]
    return [
        state if checksum == expected else MANUAL
        for checksum, (expected, state) in zip(checksums, written, strict=True)
    ]
