"""Writing images: as an animation, side by side, or in a directory."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from pathlib import Path

import numpy as np
from PIL import Image

from .._core import Error
from ..datatypes.arrays import Array
from ..imaging import previews
from ..io.arguments import PathArgument
from ..io.atomic_writes import prepare_output_directory, replace_atomically
from ..io.image_output import choose_suffix, write_image
from ..io.input_protection import protect_inputs
from ..io.readers.video import FRAME_SECONDS, compute_playback_times, write_video

MAX_TILES = 100
TILE_COLUMN_COUNT = 10
# The dtype characters that each format supports. Other types are written as uint8.
STILL_DTYPES = {".png": "BH", ".jpg": "B", ".jpeg": "B", ".tif": "BHf", ".tiff": "BHf"}


def tiled(pictures: list[Array], columns: int) -> Array:
    """Images of one size, in rows. Grey fills the end of the last row.

    Parameters
    ----------
    pictures : list of (H, W) or (H, W, 3) arrays
    columns : int
        The most images in a row.

    Examples
    --------
    >>> autoaam.render.tiled(list(examples.images), columns=4).shape
    (192, 256)
    """
    columns = min(columns, len(pictures))
    padded = pictures + [np.full_like(pictures[0], 128)] * (-len(pictures) % columns)
    return np.vstack(
        [np.hstack(padded[start : start + columns]) for start in range(0, len(padded), columns)]
    )


def _convert_dtypes(images: Iterable[Array], dtypes: str) -> Iterator[Array]:
    """Convert images whose type is not in `dtypes` to uint8, with the first one's value range."""
    value_range = None
    for image in images:
        if image.dtype.char not in dtypes:
            value_range = value_range or previews.compute_display_range(image)
            image = previews.to_uint8(image, value_range)
        yield image


@protect_inputs
def write(pictures: Iterable[Array], path: PathArgument, times: Array | None = None) -> None:
    """Write an animation (.mp4, .gif), all side by side (.png, .jpg, .tif), or a directory.

    PNG keeps 16 bits, and TIFF floats too. Only an MP4 file or a directory is written one image at
    a time, so use those for long videos.

    Parameters
    ----------
    pictures : iterable of (H, W) or (H, W, 3) arrays, of one size
    path : str or path
    times : (images,) array, optional
        In seconds, for an MP4 file. By default there are 25 images a second.

    Examples
    --------
    >>> morph = autoaam.render.morph_images(run, 0, 1, images=examples.images)
    >>> autoaam.render.write(morph, "morph.mp4")
    """
    if Path(path).suffix.lower() not in (*STILL_DTYPES, ".gif", ".mp4", ""):
        raise Error(f"{path}: name a .png, .jpg, .tif, .gif or .mp4 file, or a directory")
    target, remaining = Path(path), iter(pictures)
    if (first := next(remaining, None)) is None:
        raise Error("there is nothing to draw")
    suffix, pictures = target.suffix.lower(), chain([first], remaining)
    if suffix == ".mp4":
        seconds = count(0.0, FRAME_SECONDS) if times is None else compute_playback_times(times)
        write_video(target, zip(_convert_dtypes(pictures, "B"), seconds, strict=times is not None))
    elif suffix == ".gif":
        images = map(Image.fromarray, _convert_dtypes(pictures, "B"))
        with replace_atomically(target) as partial:
            next(images).save(
                partial, save_all=True, append_images=images, duration=1000 * FRAME_SECONDS, loop=0
            )
    elif suffix:
        tiles = list(islice(_convert_dtypes(pictures, STILL_DTYPES[suffix]), MAX_TILES + 1))
        if len(tiles) > MAX_TILES:
            raise Error(
                f"{target}: over {MAX_TILES} images are too many for one; "
                "name a directory or an .mp4 file"
            )
        write_image(target, tiled(tiles, TILE_COLUMN_COUNT))
    else:
        prepare_output_directory(target)
        for number, image in enumerate(pictures):
            write_image(target / f"{number:06d}{choose_suffix(image)}", image)
