"""What a camera or a screen does to a sheet, and how far off the grid finder may be."""

import cv2
import numpy as np

from training.sheets import CELL, MARGIN, SIDE


def capture(sheet, rng):
    """The sheet as an 8-bit picture, and a slightly wrong mesh for it."""
    image = sheet.image
    photographed = sheet.kind not in ("app", "marks") or rng.random() < 0.2
    if photographed:
        image = _blurred(_lit(_bent(_printed(image, rng), rng), rng), rng)
    cell = rng.uniform(18, CELL) if rng.random() < 0.5 else rng.uniform(36, CELL)
    if sheet.kind == "marks" and not photographed:
        cell = rng.uniform(6.5, 16) / sheet.height  # A mark is only a few pixels tall.
    side = round(SIDE * cell / CELL)
    image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
    if photographed:
        image = _sensed(image, rng)
    grey = np.clip(image * 255, 0, 255).astype(np.uint8)
    if rng.random() < (0.85 if photographed else 0.3):
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 95))]
        grey = cv2.imdecode(cv2.imencode(".jpg", grey, quality)[1], cv2.IMREAD_GRAYSCALE)
    lines = MARGIN + CELL * np.arange(10.0)
    mesh = np.stack(np.meshgrid(lines, lines), axis=-1)
    mesh += rng.normal(0, CELL * rng.uniform(0.005, 0.055), mesh.shape)
    for edge in (mesh[0, :, 1], mesh[-1, :, 1], mesh[:, 0, 0], mesh[:, -1, 0]):
        edge += rng.normal(0, 0.05 * CELL)
    return grey, mesh * side / SIDE - 0.5


def _smooth_noise(rng, coarseness, side=SIDE):
    noise = rng.standard_normal((coarseness, coarseness), np.float32)
    return cv2.resize(noise, (side, side), interpolation=cv2.INTER_CUBIC)


def _printed(image, rng):
    """Ink that spreads, and ink that takes unevenly."""
    if rng.random() < 0.25:
        image = (image + cv2.erode(image, np.ones((2, 2), np.uint8))) / 2
    if rng.random() < 0.4:
        take = 1 - np.abs(_smooth_noise(rng, int(rng.integers(60, 280)))) * rng.uniform(0.05, 0.3)
        image = 1 - (1 - image) * np.clip(take, 0.2, 1)
    return image


def _bent(image, rng):
    xs, ys = np.meshgrid(*[np.arange(SIDE, dtype=np.float32)] * 2)
    reach = rng.uniform(0, 1.3)
    xs, ys = xs + reach * _smooth_noise(rng, 22), ys + reach * _smooth_noise(rng, 22)
    return cv2.remap(image, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _lit(image, rng):
    """Haze, uneven light, and shadows with hard or soft edges."""
    contrast = rng.uniform(0.35, 1)
    image = (1 - contrast + contrast * image) * (1 + rng.uniform(0, 0.1) * _smooth_noise(rng, 5))
    if rng.random() < 0.3:
        edge = np.clip(_smooth_noise(rng, 5) * rng.uniform(1, 25), 0, 1)
        image = image * (1 - rng.uniform(0.15, 0.65) * edge)
    return image * rng.uniform(0.4, 0.92)


def _blurred(image, rng):
    if rng.random() < 0.25:
        streak = np.zeros((15, 15), np.float32)
        dx, dy = (int(step) for step in rng.integers(-4, 5, 2))
        cv2.line(streak, (7 - dx, 7 - dy), (7 + dx, 7 + dy), 1)
        return cv2.GaussianBlur(cv2.filter2D(image, -1, streak / streak.sum()), (0, 0), 1)
    sigma = rng.uniform(0.3, 2) if rng.random() < 0.55 else rng.uniform(2, 4.4)
    return cv2.GaussianBlur(image, (0, 0), sigma)


def _sensed(image, rng):
    """Grain, and the halos of a phone's sharpening."""
    side = len(image)
    grain = _smooth_noise(rng, int(side / rng.uniform(1, 3)), side)
    image = image + grain * float(image.mean()) * 0.03 * rng.random() ** 2
    if rng.random() < 0.3:
        soft = cv2.GaussianBlur(image, (0, 0), rng.uniform(1, 2.5))
        image = image + rng.uniform(0.3, 1.3) * (image - soft)
    return image
