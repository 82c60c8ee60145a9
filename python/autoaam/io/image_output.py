"""Naming and writing images."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

import numpy as np
lazy import tifffile
lazy from imagecodecs import PNG, png_encode
lazy from PIL import Image

from ..datatypes.arrays import Array
from .atomic_writes import replace_atomically
from .provenance import parse_frame_number
from .readers.still_images import IMAGE_SUFFIXES

UNKNOWN_FLOW = 1e10


def make_file_name(name: str, suffix: str) -> str:
    """Return the relative path to which an image or frame is exported."""
    if (frame := parse_frame_number(name)) is not None:
        return f"{name.rpartition(':')[0]}/img{frame:06d}{suffix}".lstrip("/")
    return name if name.lower().endswith(suffix) else name + suffix


def list_image_files(names: Sequence[str]) -> list[str]:
    """Return the path for other tools: each image's input file, or else its exported file.

    A clip's directory is named as DeepLabCut names it, without the suffix, unless two would clash.
    """
    clips = {name.rpartition(":")[0] for name in names if parse_frame_number(name) is not None}
    stems = {clip: str(PurePosixPath(clip).with_suffix("")) for clip in clips if clip}
    uses = Counter(stems.values())

    def get_file_name(name: str) -> str:
        clip, _, frame = name.rpartition(":")
        if clip in stems and uses[stems[clip]] == 1:
            return make_file_name(f"{stems[clip]}:{frame}", ".png")
        return name if name.lower().endswith(IMAGE_SUFFIXES) else make_file_name(name, ".png")

    return list(map(get_file_name, names))


def choose_suffix(pixels: Array) -> str:
    """PNG where it holds the values exactly, and TIFF otherwise."""
    fits = pixels.dtype == np.uint8 or (pixels.dtype == np.uint16 and pixels.ndim == 2)
    return ".png" if fits else ".tif"


def convert_dtype(values: Array, dtype: np.dtype[np.generic]) -> Array:
    """Overwrites `values`."""
    if dtype.kind == "u":
        values.round(out=values).clip(0, 256**dtype.itemsize - 1, out=values)
    return values.astype(dtype, order="C")


def write_image(path: Path, pixels: Array, palette: Array | None = None) -> None:
    """`palette` has the colours to show 8-bit label numbers in, as (labels, 3)."""
    with replace_atomically(path) as partial:
        if palette is not None and pixels.dtype == np.uint8:
            image = Image.fromarray(pixels)
            image.putpalette(palette.tobytes())
            image.save(partial)
        elif path.suffix.lower() == ".png":
            # As small as Pillow's quickest setting makes it, in under half the time.
            pixels, runs = np.ascontiguousarray(pixels), PNG.STRATEGY.RLE
            partial.write_bytes(png_encode(pixels, level=1, strategy=runs, filter=PNG.FILTER.PAETH))
        elif path.suffix.lower() in (".tif", ".tiff"):
            tifffile.imwrite(
                partial, pixels, photometric="rgb" if pixels.ndim == 3 else "minisblack"
            )
        else:
            Image.fromarray(pixels).save(partial, quality=95)


def write_flo(path: Path, flow: Array) -> None:
    """Middlebury's format."""
    size = np.array(flow.shape[1::-1], "<i4")
    with replace_atomically(path) as partial, partial.open("wb") as file:
        file.write(b"PIEH" + size.tobytes())
        for rows in np.array_split(flow, 1 + flow.size // 2**16):  # pieces that stay in the cache
            file.write(np.fmin(rows, UNKNOWN_FLOW).astype("<f4", copy=False).tobytes())
