"""Masks or second channels, one for each of a run's images."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from .._core import Error
from ..imaging.source import SourceImage
from ..run import Run
from .inputs import FileSource
from .name_matching import ImageNameIndex
from .readers.base import ReadOptions
from .transfer import index_run_names

TAGGED = re.compile(r"(?P<stem>.+)[-_. ](?P<tag>[^\W\d_]+\d*)\.\w+")


def _strip_common_suffix(names: list[str]) -> list[str]:
    """Names such as a_mask.png, without the word that all of them end in."""
    tagged = [TAGGED.fullmatch(name) for name in names]
    if len({match and match["tag"] for match in tagged}) > 1:
        return names
    return [match["stem"] if match else name for match, name in zip(tagged, names, strict=True)]


def _match_names(
    names: list[str], spellings: list[str], name_index: ImageNameIndex
) -> dict[str, str]:
    """For the run's images, the names that match them."""
    matches: dict[str, list[str]] = {}
    for name, spelling in zip(names, spellings, strict=True):
        with suppress(Error):  # the directory may also serve images that the run lacks
            matches.setdefault(name_index.match(spelling), []).append(name)
    for image, layer_names in matches.items():
        if len(layer_names) > 1:
            raise Error(
                f"both {layer_names[0]} and {layer_names[1]} are named after {image}; keep one"
            )
    return {image: layer_names[0] for image, layer_names in matches.items()}


def read_layers(run: Run, path: Path, labels: bool) -> Iterator[SourceImage]:
    """The images of a directory or stack, under the names of their aligned images."""
    source, name_index = FileSource([path], ReadOptions(labels=labels)), index_run_names(run)
    names = list(source.names)
    matches = _match_names(names, names, name_index) or _match_names(
        names, _strip_common_suffix(names), name_index
    )
    aligned = run.table.names[run.table.get_modelled_mask()].tolist()
    if missing := [image for image in aligned if image not in matches]:
        raise Error(f"{path}: it has no layer for image {missing[0]}")
    images = {matches[image]: image for image in aligned}
    for name, image in images.items():
        if source.get_image_size(name) != name_index.get_image_size(image):
            raise Error(f"{path}: {name} does not have the size of image {image}")
    source_images = source.read_images(lambda _, name: name in images)
    return (replace(image, name=images[image.name]) for image in source_images)
