"""The .tps files of tpsDig, geomorph and MorphoJ."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath

import numpy as np

from ..._core import Error
from ...datatypes.arrays import Array
from ...geometry.contours import match_contour, set_curve_length
from ...geometry.meshes import apply_fitted_similarity
from ...geometry.warps import reflect_points
from ..atomic_writes import write_text
from ..csv_tables import parse_number
from .collector import Collector, ImageRecord, create_points
from .common import LandmarkTable
from .lists import Line, format_points, parse_count, parse_points, read_lines
from .provenance import MANUAL, MIRRORED, PREDICTED, REFLECTED, TOKEN_LIST, parse_comment

NON_POINT_KEYS = ("CHAIN", "RADII", "RADIIXY")  # their rows describe an outline in another way
LIST_KINDS = ("LM", "CURVES", "OUTLINES")
MAX_NEGATIVE_FRACTION = 1 / 3  # of a file's points, not counting those written as missing


@dataclass
class Specimen:
    keys: dict[str, Line] = field(default_factory=dict)
    # By kind: lists of points, each as its count and its rows.
    lists: dict[str, list[tuple[Line, list[Line]]]] = field(default_factory=dict)

    def get_value(self, key: str) -> str:
        return self.keys.get(key, (0, ""))[1]

    @property
    def is_exported(self) -> bool:
        """Whether autoaam wrote it. Then a point outside the image may be negative."""
        comment = self.get_value("COMMENT")
        return comment in (MANUAL, f"{MANUAL}, {MIRRORED}") or bool(TOKEN_LIST.search(comment))

    def parse_lists(self, kind: str) -> list[Array]:
        """Return the lists of a kind, with NaN for `NA` and for pairs such as `-1 -1`."""
        lists = [parse_points(rows, parse_count(line)) for line, rows in self.lists.get(kind, [])]
        for points in lists:
            points[np.isnan(points).any(axis=1)] = np.nan
            points[(points[:, 0] < 0) & (points[:, 0] == points[:, 1])] = np.nan
        return lists


def _parse_specimens(path: Path) -> list[Specimen]:
    specimens: list[Specimen] = []
    rows: list[Line] = []
    for line, text in read_lines(path, "#"):
        key, equals, value = text.partition("=")
        key = key.strip().upper() if equals else ""
        if key == "LM3":
            raise Error(f"line {line}: three-dimensional landmarks cannot be used")
        if key == "LM":
            specimens.append(Specimen())
            kind = "CURVES"
        if not specimens:
            raise Error(f"line {line}: a .tps file must begin with LM=")
        if not equals:
            rows.append((line, text))
            continue
        specimens[-1].keys[key] = stated = line, value.strip()
        if key in ("CURVES", "OUTLINES"):
            kind = key
        elif key in NON_POINT_KEYS:
            rows = []
        elif key in ("LM", "POINTS"):
            rows = []
            specimens[-1].lists.setdefault(key if key == "LM" else kind, []).append((stated, rows))
    return specimens


def _get_record(specimen: Specimen, collector: Collector) -> ImageRecord:
    name = specimen.get_value("IMAGE") or specimen.get_value("ID")
    # A short ID is a mere row number.
    if not name or (not specimen.get_value("IMAGE") and name.isdecimal() and len(name) < 4):
        raise Error(
            f"line {specimen.keys['LM'][0]}: the specimen has no IMAGE= line to match it by"
        )
    return collector.get_record(name, specimen=specimen.keys["LM"][0])


def _check_image_coordinates(specimens: list[Array], is_y_up: bool) -> None:
    """Refuse coordinates that a program has translated. Each specimen is (points, 2)."""
    specimens = [points[np.nan_to_num(points).any(axis=1)] for points in specimens]
    if not (specimens := [points for points in specimens if len(points) > 1]):
        return
    is_negative = (np.vstack(specimens) < 0).any(axis=1)
    if is_negative.mean() > MAX_NEGATIVE_FRACTION:
        raise Error(
            f"{is_negative.sum()} of {len(is_negative)} points have negative coordinates, so they "
            "are centred or aligned, and not image pixels; use the file that was digitised"
        )
    if is_y_up and all(points[:, 1].min() == 0 for points in specimens):
        raise Error(
            "the lowest point of every specimen has y = 0, as StereoMorph's writeLMToTPS writes "
            "max(y) - y, so the offset in the image is lost; give the directory of shape files"
        )


def _match_outlines(specimens: list[tuple[Array, list[Array]]], notes: list[str]) -> None:
    """Match the outlines of each (landmarks, outlines) to the longest ones, in place."""
    for index in range(len(specimens[0][1])):
        target_landmarks, targets = max(specimens, key=lambda specimen: len(specimen[1][index]))
        for landmarks, outlines in specimens:
            is_shared = np.isfinite(landmarks + target_landmarks)[:, 0]
            outline, compared = outlines[index], None
            if is_shared.sum() > 1:
                compared = apply_fitted_similarity(
                    outline, landmarks[is_shared], target_landmarks[is_shared]
                )
            outlines[index] = match_contour(
                outline, targets[index], compared=compared, allow_rotation=compared is None
            )
    notes.append("The outlines differ in their numbers of points, and were matched by arc length.")


def read_specimens(path: Path, collector: Collector) -> None:
    collector.start_file(path, "tps", "by their COMMENT= lines; a point that was moved is a mark")
    result = collector.result
    marked: list[tuple[ImageRecord, str, list[Array], list[Array], list[Array]]] = []
    foreign_specimens, is_y_up = [], True
    for specimen in _parse_specimens(path):
        landmarks, curves, outlines = map(specimen.parse_lists, LIST_KINDS)
        points = np.vstack(landmarks + curves + outlines)
        is_marked = np.nan_to_num(points).any()
        try:
            record = _get_record(specimen, collector)
        except Error:
            if is_marked:
                raise
            continue  # tpsUtil and geomorph list every image, also those that the run lacks
        line, text = specimen.keys.get("SCALE", (0, ""))
        record.scale = parse_number(text, f"line {line}")
        record.specimen_id = specimen.get_value("ID")
        if REFLECTED in specimen.get_value("COMMENT"):
            result.notes.append(f"{record.name} was written reflected, and its points are ignored.")
            continue
        if not specimen.is_exported:
            foreign_specimens.append(points)
            is_y_up = record.convention.y_axis == "up"
            for part in landmarks + curves + outlines:  # geomorph's rule for missing points
                part[(part < 0).any(axis=1)] = np.nan
        if is_marked:
            marked.append((record, specimen.get_value("COMMENT"), landmarks, curves, outlines))
    _check_image_coordinates(foreign_specimens, is_y_up)

    curve_lengths = [list(map(len, curves)) for *_, curves, _ in marked if curves]
    if len(set(map(len, curve_lengths))) > 1:
        raise Error("its specimens have different numbers of curves")
    result.extras.curves = lengths = max(curve_lengths, key=curve_lengths.count, default=[])
    if any(other != lengths for other in curve_lengths):
        result.notes.append("Curves with an unusual number of points were resampled evenly.")
    outline_lengths = {tuple(map(len, outlines)) for *_, outlines in marked}
    traced = [(landmarks[0], outlines) for _, _, landmarks, _, outlines in marked]
    is_matchable = len({(len(points), len(outlines)) for points, outlines in traced}) == 1 and all(
        len(points) > 2 and np.ptp(points, axis=0).max() > 0
        for _, lists in traced
        for points in lists
    )
    if len(outline_lengths) > 1 and is_matchable:
        _match_outlines(traced, result.notes)
        outline_lengths = {tuple(map(len, traced[0][1]))}
    elif len(outline_lengths) > 1:
        result.notes.append(
            "Some specimens lack a complete outline, so the outlines were left out."
        )
    result.extras.outlines = list(outline_lengths.pop()) if len(outline_lengths) == 1 else []
    for record, comment, landmarks, curves, outlines in marked:
        resampled = map(
            set_curve_length, curves or [np.empty((0, 2))] * len(lengths), lengths, strict=True
        )
        points = np.vstack([*landmarks, *resampled, *outlines[: len(result.extras.outlines)]])
        states = parse_comment(comment, points)
        if not curves:  # they are not traced yet, which does not make them hidden
            start = len(landmarks[0])
            states[start : start + sum(lengths)] = [PREDICTED] * sum(lengths)
        collector.add_list(record, create_points(points, states))


def assign_ids(data: LandmarkTable) -> list[str]:
    """Return the IDs that were read; for the other images, the next numbers or their names."""
    ids = data.extras.ids
    if all(name.isdecimal() for name in ids.values()):
        numbers = count(max(map(int, ids.values()), default=-1) + 1)
        return [ids.get(image) or str(next(numbers)) for image in data.images]
    stems = [str(PurePosixPath(file).with_suffix("")) for file in data.files]
    names = stems if len(set(stems)) == len(stems) else data.files
    names = names if len(set(names)) == len(names) else data.images
    return [ids.get(image, name) for image, name in zip(data.images, names, strict=True)]


def write_specimens(path: Path, data: LandmarkTable) -> list[str]:
    list_lengths = {"CURVES": data.extras.curves, "OUTLINES": data.extras.outlines}
    landmark_count = len(data.names) - sum(map(sum, list_lengths.values()))
    # geomorph would leave the specimens without a scale in pixels, among others that are not.
    has_scale = np.isfinite(data.scales)
    write_scales = has_scale.all()
    lines = []
    for row, (file, specimen_id) in enumerate(zip(data.files, assign_ids(data), strict=True)):
        points = data.get_points(row)
        if data.reflect_mirrored and data.is_mirrored[row]:
            points = reflect_points(points, data.sizes[row, 0])
        points = data.convert_to_format(row, "tps", points).round(3)
        rows, start = format_points(np.nan_to_num(points, nan=-1)), landmark_count
        lines += [f"LM={landmark_count}", *rows[:landmark_count]]
        for kind, lengths in list_lengths.items():
            lines += [f"{kind}={len(lengths)}"] * bool(lengths)
            for length in lengths:
                lines += [f"POINTS={length}", *rows[start : start + length]]
                start += length
        lines += [f"IMAGE={file}", f"ID={specimen_id}"]
        if write_scales:
            lines.append(f"SCALE={data.scales[row]:.9g}")
        if comment := data.get_comment(row, points):
            lines.append(f"COMMENT={comment}")
    write_text(path, "\n".join(lines) + "\n")
    if write_scales or not has_scale.any():
        return []
    return [
        f"The scale of {data.images[int(has_scale.argmin())]} is not known, so no specimen has "
        "SCALE=: all are in pixels."
    ]
