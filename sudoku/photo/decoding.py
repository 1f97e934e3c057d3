"""From the bytes of a file to pixels, within a limit."""

import struct
from collections.abc import Callable
from io import BytesIO
from math import sqrt

import numpy as np
from PIL import Image, ImageOps

from sudoku.model.errors import InputError, missing_extra

_KEPT_PIXELS = 3_000_000
"""A larger picture is shrunk by a whole factor, to no less than this."""
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, IndexError, struct.error)


def decode(data: bytes, max_megapixels: float) -> Image.Image:
    """The picture in RGB, turned as its EXIF says, and no larger than reading needs."""
    kind, opener = _opener(data)
    try:
        image = opener(BytesIO(data))
        if image.width * image.height > max_megapixels * 1e6:
            raise InputError(
                f"the picture is {image.width}x{image.height}, over the limit of "
                f"{max_megapixels:g} megapixels; shrink it, or raise photo.max_megapixels"
            )
        factor = _shrinkage(image)
        image.draft(None, (max(1, image.width // factor), max(1, image.height // factor)))
        image.load()
        return _upright(_shrunk(image))
    except InputError:
        raise
    except _DAMAGE as error:
        cause = " ".join(str(error).split())
        raise InputError(f"the {kind} file is damaged ({cause}); save or copy it again") from None


def _opener(data: bytes) -> tuple[str, Callable[[BytesIO], Image.Image]]:
    # Image.open would apply Pillow's own pixel limit, which is global and below a phone's best.
    if data.startswith(b"\xff\xd8"):
        from PIL.JpegImagePlugin import JpegImageFile

        return "JPEG", JpegImageFile
    if data.startswith(b"\x89PNG"):
        from PIL.PngImagePlugin import PngImageFile

        return "PNG", PngImageFile
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        from PIL.WebPImagePlugin import WebPImageFile

        return "WebP", WebPImageFile
    if data.startswith(b"GIF8"):
        from PIL.GifImagePlugin import GifImageFile

        return "GIF", GifImageFile
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        try:
            from pillow_heif.as_plugin import HeifImageFile
        except ImportError:
            raise missing_extra("Reading HEIC", "photo") from None
        return "HEIC", HeifImageFile
    if not data:
        raise InputError("the file is empty; save or copy the picture again")
    raise InputError(
        "this is not a JPEG, PNG, WebP, HEIC, GIF or PDF file; save it as one of those"
    )


def _shrinkage(image: Image.Image) -> int:
    return max(1, int(sqrt(image.width * image.height / _KEPT_PIXELS)))


def _shrunk(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = (image if image.mode == mode else image.convert(mode)).reduce(_shrinkage(image))
    return _on_backdrop(image) if mode == "RGBA" else image


def _on_backdrop(image: Image.Image) -> Image.Image:
    """What is transparent becomes white, or black if all that is drawn is light."""
    grey, alpha = np.asarray(image.convert("LA")).transpose(2, 0, 1)
    drawn = grey[alpha > 127]
    only_light_ink = 0 < drawn.size < grey.size / 3 and drawn.mean() > 160
    backdrop = Image.new("RGB", image.size, "black" if only_light_ink else "white")
    backdrop.paste(image, mask=image)
    backdrop.info = image.info
    return backdrop


def _upright(image: Image.Image) -> Image.Image:
    try:
        ImageOps.exif_transpose(image, in_place=True)
    except (*_DAMAGE, TypeError):
        return image  # Broken EXIF does no harm: every orientation is tried anyway.
    return image
