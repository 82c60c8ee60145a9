"""menpo's LJSON: a file for each image, with points as (y, x)."""

import json
import math
from pathlib import Path
from typing import Any

import numpy as np

from ..._core import Error
from ..atomic_writes import write_text
from .collector import Collector, create_points
from .common import LandmarkTable
from .provenance import parse_comment


def read_groups(path: Path, content: dict[str, Any], collector: Collector) -> None:
    collector.start_file(path, "ljson")
    groups = content.get("groups", {"LJSON": content})
    if len(groups) != 1 and "LJSON" not in groups:
        raise Error(f"it has {len(groups)} groups of landmarks; name the one to use LJSON")
    group = groups.get("LJSON", next(iter(groups.values())))
    points = np.array(group["landmarks"]["points"], float)
    if points.ndim != 2 or points.shape[1] != 2:
        raise Error("its points must each be a y and an x")
    states = parse_comment(group.get("source", ""), points[:, ::-1])
    collector.add_list(collector.get_sidecar_record(path), create_points(points[:, ::-1], states))


def write_files(directory: Path, data: LandmarkTable) -> None:
    for row, path in enumerate(data.create_output_paths(directory, ".ljson")):
        points = data.convert_to_format(row, "ljson").round(3)
        pairs = [[None, None] if math.isnan(x) else [y, x] for x, y in points.tolist()]
        group = {
            "labels": [{"label": "all", "mask": list(range(len(pairs)))}],
            "landmarks": {"points": pairs, "connectivity": []},
            "source": data.get_comment(row, points),
        }
        write_text(path, json.dumps({"version": 3, "groups": {"LJSON": group}}))
