"""Detection of truncated clips, in formats that store no length but have a known trailer."""

import mmap
from collections.abc import Callable
from pathlib import Path

Data = mmap.mmap
TRANSPORT_PACKETS = (188, 192, 204)  # bytes: plain, with a camcorder's time, with a checksum
DV_FRAMES = (120_000, 144_000)  # bytes: NTSC and PAL


def _is_gif_complete(data: Data) -> bool:
    return data[-4096:].rstrip(b"\0\r\n").endswith(b";")


def _is_y4m_complete(data: Data) -> bool:
    """The last frame is as long as the first."""
    first = data.find(b"\nFRAME") + 1
    starts = first, data.find(b"FRAME\n", first + 1)
    return starts[1] < 0 or (len(data) - first) % (starts[1] - first) == 0


def _is_ogg_complete(data: Data) -> bool:
    """The last page is whole, and has the flag that ends a stream."""
    page = data[max(data.rfind(b"OggS\0"), 0) :]
    return (
        len(page) > 27
        and bool(page[5] & 4)
        and len(page) >= 27 + page[26] + sum(page[27 : 27 + page[26]])
    )


IS_COMPLETE: dict[str, Callable[[Data], bool]] = {
    "gif": _is_gif_complete,
    "yuv4mpegpipe": _is_y4m_complete,
    "ogg": _is_ogg_complete,
    "mpegts": lambda data: any(len(data) % size == 0 for size in TRANSPORT_PACKETS),
    "dv": lambda data: any(len(data) % size == 0 for size in DV_FRAMES),
}


def is_truncated(path: Path, format: str) -> bool:
    """`format` is FFmpeg's name for the container."""
    if format not in IS_COMPLETE:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return not IS_COMPLETE[format](data)
