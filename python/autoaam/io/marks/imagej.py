"""ImageJ's Results table, with a row for each point that was measured."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..._core import Error
from ..csv_tables import CsvTable, as_text, write_csv_table
from ..provenance import parse_frame_number
from .collector import Collector, ImageRecord, Point
from .common import LandmarkTable
from .conventions import CONVENTIONS
from .provenance import MANUAL

SUMMARY_LABELS = {"Mean", "SD", "Min", "Max"}  # of the rows that Summarize adds


def _get_record(cells: dict[str, str], path: Path, collector: Collector) -> ImageRecord:
    title = cells.get("label", "").partition(":")[0]  # a selection's or slice's name may follow
    position = cells.get("frame") or cells.get("slice", "")
    if position.isdecimal() and collector.name_index.has_clips:
        return collector.get_frame_record(int(position), title)
    if title:
        return collector.get_record(title)
    try:
        return collector.get_sidecar_record(path)
    except Error:
        raise Error(
            "nothing says which image the points are on; it needs the columns image,point,x,y, "
            "or ImageJ's Label column (Set Measurements, Display label), or the image's name"
        ) from None


def read_results(path: Path, csv_table: CsvTable, collector: Collector) -> None:
    collector.start_file(
        path, "imagej", "their Source is predicted; change it to manual to use one"
    )
    if "image" in csv_table.header:
        raise Error("it has no column point; it needs the columns image,point,x,y")
    csv_table = replace(
        csv_table, rows=[row for row in csv_table.rows if SUMMARY_LABELS.isdisjoint(row[1])]
    )
    coordinates = csv_table.numbers([*map(csv_table.column, "xy")])
    points_by_image: dict[int, tuple[ImageRecord, list[Point]]] = {}
    for (_, row), (x, y) in zip(csv_table.rows, coordinates, strict=True):
        cells = dict(zip(csv_table.header, row, strict=False))
        record = _get_record(cells, path, collector)
        point = Point(x, y, cells.get("source", MANUAL).casefold())
        points_by_image.setdefault(id(record), (record, []))[1].append(point)
    for record, points in points_by_image.values():
        collector.add_list(record, points)


def write_results(path: Path, data: LandmarkTable) -> None:
    """Write only complete images, since a point is identified by its order."""
    is_stack = parse_frame_number(data.images[0]) is not None

    def generate_rows() -> Iterator[list[object]]:
        for row in data.get_complete_rows():
            image = data.images[row]
            label = as_text(data.provenance.get_file(image) if is_stack else image)
            position = [
                (parse_frame_number(image) or 0) + CONVENTIONS["imagej"].first_frame
            ] * is_stack
            points = data.convert_to_format(row, "imagej").tolist()
            for point, state in zip(points, data.get_states(row), strict=True):
                cells = (f"{value:.7g}".replace("nan", "NaN") for value in point)
                yield [label, *cells, *position, state]

    header = [" ", "Label", "X", "Y", *["Slice"] * is_stack, "Source"]
    write_csv_table(
        path, [header, *([index, *row] for index, row in enumerate(generate_rows(), 1))]
    )
