"""DeepLabCut's labels and predictions, as CSV and as HDF5."""

import json
import math
from dataclasses import replace
from pathlib import Path, PurePosixPath

import numpy as np

from ..._core import Error
from ...datatypes.arrays import Array
from ..atomic_writes import write_text
from ..csv_tables import CsvTable, as_text, format_decimal, read_text, write_csv_table
from ..name_matching import FRAME, LABELED_DATA
from ..provenance import parse_frame_number
from .collector import Collector, create_points
from .common import LandmarkTable
from .hdf import DataFrame, Label, read_frame, write_frame
from .provenance import PREDICTED, format_comment, parse_comment

LABELS_PREFIX = "CollectedData_"  # then comes the project's scorer
LEVELS = ("scorer", "individuals", "bodyparts", "coords")
COORDS = ("x", "y", "likelihood")
MAX_DOUBTFUL_LIKELIHOOD = 0.5  # below DeepLabCut's default cutoff of 0.6


def _get_sources_path(path: Path) -> Path:
    """Return the file with the source of each written label, for which the format has no field."""
    return path.with_name(f".{path.stem}.sources.json")


def read_csv(path: Path, csv_table: CsvTable, collector: Collector) -> None:
    levels = {"scorer": csv_table.titles} | {
        row[0].casefold(): row for _, row in csv_table.rows[:3] if row[0].casefold() in LEVELS
    }
    coords = [cell.casefold() for cell in levels.get("coords", [])[: len(csv_table.titles)]]
    columns = [index for index, cell in enumerate(coords) if cell in COORDS]
    body = replace(csv_table, rows=csv_table.rows[len(levels) - 1 :])
    frame = DataFrame(
        list(levels),
        [tuple(row[column] for row in levels.values()) for column in columns],
        [tuple(row[: min(columns, default=0)]) for _, row in body.rows],
        np.reshape(body.numbers(columns), (len(body.rows), len(columns))),
    )
    _read_labels(path, frame, collector)


def read_hdf(path: Path, collector: Collector) -> None:
    _read_labels(path, read_frame(path), collector)


def _parse_columns(frame: DataFrame, collector: Collector) -> tuple[list[str], Array]:
    """Return the body parts, and (rows, body parts, 3) with NaN for an absent likelihood."""
    if not {"scorer", "bodyparts", "coords"} <= set(frame.level_names):
        raise Error("a DeepLabCut file needs the header rows scorer, bodyparts and coords")
    columns: dict[str, dict[str, int]] = {}
    for index, label in enumerate(frame.columns):
        levels = dict(zip(frame.level_names, map(str, label), strict=True))
        name = levels["bodyparts"]
        if columns.setdefault(name, {}).setdefault(levels["coords"].casefold(), index) != index:
            raise Error(f"body part {name} occurs twice; a DeepLabCut file needs one individual")
        collector.result.extras.scorer = collector.result.extras.scorer or levels["scorer"]
        if "individuals" in levels:
            collector.result.extras.individuals[name] = levels["individuals"]
    if not columns or not all({"x", "y"} <= set(coords) for coords in columns.values()):
        raise Error("a DeepLabCut file needs x and y for each body part")
    padded = np.column_stack([frame.values, np.full(len(frame.values), np.nan)])
    indices = [[coords.get(key, -1) for key in COORDS] for coords in columns.values()]
    return list(columns), padded[:, indices]


def _select_videos(paths: list[PurePosixPath], collector: Collector) -> set[str]:
    """Return the names of the directories whose labels are for this run."""
    videos = {path.parent.name for path in paths}
    selected = set(filter(collector.name_index.has_clip, videos))
    if not selected and not collector.directory:
        if len(videos) > 1 and any(FRAME.fullmatch(path.stem) for path in paths):
            raise Error(f"none of its videos is the run's: they are {', '.join(sorted(videos))}")
        selected = videos  # matching refuses what contradicts the run
    if others := ", ".join(sorted(videos - selected)):
        collector.result.notes.append(f"The labels of other videos were left out: {others}.")
    return selected


def _read_labels(path: Path, frame: DataFrame, collector: Collector) -> None:
    sources_path = _get_sources_path(path)
    comments = json.loads(read_text(sources_path)) if sources_path.is_file() else {}
    evidence = f"according to {sources_path.name}" if comments else "they have a likelihood"
    collector.start_file(path, "deeplabcut", evidence)
    names, values = _parse_columns(frame, collector)
    collector.add_names(names)
    is_located, has_likelihood = np.isfinite(values[..., 0]), np.isfinite(values[..., 2])
    is_labelled = (~np.isnan(values[..., :2]).all(axis=2) & ~has_likelihood).any(axis=1)
    collector.skip_predictions(int(is_located[~is_labelled].sum()))
    image_paths = {
        row: PurePosixPath("/".join(map(str, frame.index[row])).replace("\\", "/"))
        for row in np.flatnonzero(is_labelled).tolist()
    }
    videos = _select_videos(list(image_paths.values()), collector)
    for row, image_path in image_paths.items():
        if image_path.parent.name in videos:
            points = values[row, :, :2]
            states = parse_comment(comments.get(str(image_path), ""), points)
            states = np.where(has_likelihood[row], PREDICTED, states).tolist()
            record = collector.get_record(str(image_path))
            collector.add_row(record, names, create_points(points, states))


def _write_table(
    path: Path, data: LandmarkTable, scorer: str, index: list[Label], values: Array
) -> None:
    """Write `values`, which are (rows, points, 2), or (rows, points, 3) with likelihoods."""
    individuals = data.extras.individuals
    default_individual = next((name for name in individuals.values() if name != "single"), "single")
    levels = [level for level in LEVELS if individuals or level != "individuals"]
    columns: list[Label] = [
        (scorer, *[individuals.get(name, default_individual)] * bool(individuals), name, coord)
        for name in data.names
        for coord in COORDS[: values.shape[2]]
    ]
    values = values.reshape(len(index), -1).round(3)
    if path.suffix.lower() == ".h5":
        write_frame(path, DataFrame(levels, columns, index, values))
        return
    header = [
        [level, *[""] * (len(index[0]) - 1), *(as_text(str(label[depth])) for label in columns)]
        for depth, level in enumerate(levels)
    ]
    body = (
        [*(as_text(str(part)) for part in label), *map(format_decimal, row)]
        for label, row in zip(index, values.tolist(), strict=True)
    )
    write_csv_table(path, [*header, *body])


def _get_video_name(data: LandmarkTable, row: int, directory: Path) -> str:
    """Return the directory within labeled-data that an image belongs in."""
    if (parent := str(PurePosixPath(data.files[row]).parent)) != ".":
        return parent
    source = Path(data.provenance.root, data.provenance.get_file(data.images[row]))
    if directory.parent.name == LABELED_DATA or not data.provenance.files:
        return directory.name
    return source.parent.name if parse_frame_number(data.images[row]) is None else source.stem


def write_labels(path: Path, data: LandmarkTable) -> None:
    """The format has no confidence, so a doubtful frame's cells are empty: not labelled.

    A file in the directory of one of several videos gets only that video's rows.
    """
    directory, is_project_file = path.resolve().parent, path.stem.startswith(LABELS_PREFIX)
    videos = [_get_video_name(data, row, directory) for row in range(len(data.files))]
    is_one_video = directory.parent.name == LABELED_DATA and directory.name in videos
    rows = [row for row, video in enumerate(videos) if video == directory.name or not is_one_video]
    index: list[Label] = [
        (LABELED_DATA, videos[row], PurePosixPath(data.files[row]).name) for row in rows
    ]
    values = np.array([data.convert_to_format(row, "deeplabcut") for row in rows]).round(3)
    values[~(data.is_reliable | data.marked.any(axis=1))[rows]] = np.nan
    scorer = path.stem.removeprefix(LABELS_PREFIX) if is_project_file else "autoaam"
    _write_table(path, data, data.extras.scorer or scorer, index, values)
    if is_project_file:
        comments = {
            "/".join(map(str, label)): format_comment(data.get_states(row), points)
            for label, row, points in zip(index, rows, values, strict=True)
        }
        write_text(_get_sources_path(path), json.dumps(comments, indent=0))


def _select_clip_rows(path: Path, data: LandmarkTable) -> list[int]:
    """Return the rows of the clip that `path` is named after; all rows if there is no choice."""
    clips = [
        ""
        if parse_frame_number(image) is None
        else PurePosixPath(image.rpartition(":")[0]).as_posix()
        for image in data.images
    ]
    if len(set(clips)) == 1:
        return list(range(len(clips)))
    stems = {clip: PurePosixPath(clip).stem for clip in dict.fromkeys(clips) if clip}
    matches = [clip for clip, stem in stems.items() if path.name.startswith(stem)]
    if not matches:
        example = next(iter(stems.values())) + f"_autoaam{path.suffix}"
        raise Error(f"{path}: a file holds the predictions of one clip; name it like {example}")
    # Clips in different directories may share a name; then the output's directory decides.
    ranks = {
        clip: (len(stems[clip]), PurePosixPath(clip).parent.name == path.resolve().parent.name)
        for clip in matches
    }
    selected, *ties = (clip for clip in matches if ranks[clip] == max(ranks.values()))
    if ties:
        raise Error(
            f"{path}: it could be for {selected} or {ties[0]}; write it into their directory"
        )
    return [row for row, clip in enumerate(clips) if clip == selected]


def _compute_likelihoods(data: LandmarkTable, row: int) -> Array:
    likelihoods = data.visibility[row] * data.compute_accuracy_scores(row)
    if not data.is_reliable[row]:
        likelihoods = likelihoods.clip(max=MAX_DOUBTFUL_LIKELIHOOD)
    return np.select([data.hidden[row], data.marked[row]], [0, 1], likelihoods)


def write_predictions(path: Path, data: LandmarkTable) -> None:
    """Write the table of `analyze_videos`. Its readers take a row's position as its frame."""
    rows = _select_clip_rows(path, data)
    frames = [parse_frame_number(data.images[row]) for row in rows]
    index: list[Label]
    if None in frames:
        positions, index = list(range(len(rows))), [(data.files[row],) for row in rows]
    else:
        positions = [frame or 0 for frame in frames]
        index = [(frame,) for frame in range(max(positions) + 1)]
    values = np.full((len(index), len(data.names), 3), (math.nan, math.nan, 0))
    for position, row in zip(positions, rows, strict=True):
        points = data.convert_to_format(
            row, "deeplabcut", data.get_points(row, keep_invisible=True)
        )
        likelihoods = np.where(np.isnan(points[:, 0]), 0, _compute_likelihoods(data, row))
        values[position] = np.column_stack([points, likelihoods])
    _write_table(path, data, "autoaam", index, values)
