"""Glyphs from the fonts that fonts.txt lists."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

HEIGHT = 48
"""The height of a typical digit in a glyph, in pixels."""
DIGITS = "123456789"
NOT_DIGITS = "ACDEFHKMNPRUVWXYaekmnx?#%+="


def font_families(folder, use):
    """The font files of each line of fonts.txt that has this use."""
    families = []
    for line in Path(__file__).with_name("fonts.txt").read_text().splitlines():
        if line.startswith(f"{use} "):
            _, package, pattern = line.split()
            paths = sorted(Path(folder, package).rglob(pattern))
            files = [p for p in paths if p.suffix in (".ttf", ".otf") and not p.is_symlink()]
            if not files:
                raise SystemExit(f"{folder} lacks {package}; run training/fetch-fonts {folder}")
            families.append(files)
    return families


def load_faces(folder, use):
    """For each family, its faces: each maps a character to its glyph, cropped to the ink."""
    families = []
    for files in font_families(folder, use):
        upright = [path for path in files if not _slanted(path)]
        chosen = upright + [path for path in files if _slanted(path)][: 1 + len(upright) // 5]
        if faces := [face for path in chosen if (face := _face(path))]:
            families.append(faces)
    return families


def _slanted(path):
    style = ImageFont.truetype(path).getname()[1] or ""
    return "italic" in style.lower() or "oblique" in style.lower()


def _face(path):
    probe = _glyph(ImageFont.truetype(path, 64), "8")
    if probe is None:
        return None
    font = ImageFont.truetype(path, 64 * HEIGHT / probe.shape[0])
    face = {character: _glyph(font, character) for character in DIGITS + NOT_DIGITS}
    if any(glyph is None for glyph in face.values()):
        return None
    has_digits = len({face[digit].tobytes() for digit in DIGITS}) == len(DIGITS)
    return face if has_digits else None


def _glyph(font, character):
    canvas = Image.new("L", (200, 200))
    ImageDraw.Draw(canvas).text((100, 100), character, 255, font, anchor="mm")
    box = canvas.getbbox()
    return np.asarray(canvas.crop(box)) if box else None
