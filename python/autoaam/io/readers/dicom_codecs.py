"""A pydicom plugin that decodes with imagecodecs the kinds of JPEG that Pillow cannot."""

from typing import Any

import imagecodecs
from pydicom import uid
from pydicom.pixels.decoders.base import get_decoder

DECODERS: dict[str, Any] = {
    uid.JPEGExtended12Bit: imagecodecs.jpeg8_decode,
    uid.JPEGLossless: imagecodecs.jpeg8_decode,
    uid.JPEGLosslessSV1: imagecodecs.jpeg8_decode,
    uid.JPEGLSLossless: imagecodecs.jpegls_decode,
    uid.JPEGLSNearLossless: imagecodecs.jpegls_decode,
}


def is_available(syntax: str) -> bool:
    return syntax in DECODERS


def decode(data: bytes, runner: Any) -> bytes:
    decoder = DECODERS[runner.transfer_syntax]
    # The colours stay as they are stored: pydicom converts them by the file's own tag.
    is_colour = decoder is imagecodecs.jpeg8_decode and runner.samples_per_pixel == 3
    values = decoder(data, **({"colorspace": "RGB", "outcolorspace": "RGB"} if is_colour else {}))
    runner.set_option("bits_allocated", 8 * values.itemsize)
    runner.set_option("planar_configuration", 0)
    return bytes(values.tobytes())


for _syntax in DECODERS:
    get_decoder(_syntax).add_plugin("autoaam", (__name__, "decode"))
