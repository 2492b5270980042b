"""Remakes the files in assets/.

usage: python scripts/make_assets.py [FOLDER_OF_INTER_OTF_FILES]    (the fonts need fonttools)
"""

import sys
import wave
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

ASSETS = Path(__file__).parent.parent / "assets"
SIDE = 2400  # drawn large, and halved for smooth edges
RATE = 22050


def fonts(folder):
    """pygame cannot switch on OpenType features, so the tabular figures become the default."""
    from fontTools import subset
    from fontTools.ttLib import TTFont

    for weight in ("Regular", "Medium", "SemiBold"):
        font = TTFont(folder / f"Inter-{weight}.otf")
        table = font["GSUB"].table
        feature = next(r.Feature for r in table.FeatureList.FeatureRecord if r.FeatureTag == "tnum")
        tabular = {}
        for index in feature.LookupListIndex:
            for part in table.LookupList.Lookup[index].SubTable:
                tabular |= getattr(part, "ExtSubTable", part).mapping
        for characters in font["cmap"].tables:
            for digit in set(map(ord, "0123456789")) & set(characters.cmap):
                characters.cmap[digit] = tabular.get(characters.cmap[digit], characters.cmap[digit])
        cutter = subset.Subsetter(subset.Options(layout_features=["kern"], name_IDs=["*"]))
        cutter.populate(unicodes=[*range(0x20, 0x500), *range(0x2000, 0x2800)])
        cutter.subset(font)
        font.save(ASSETS / f"Inter-{weight}.otf")


def canvas(*corners):
    """A wash between four colours, so that even an empty patch is like no other."""
    image = Image.fromarray(np.array(corners, np.uint8).reshape(2, 2, 3))
    image = image.resize((SIDE, SIDE), Image.Resampling.BILINEAR, box=(0.5, 0.5, 1.5, 1.5))
    return image, ImageDraw.Draw(image, "RGBA")


def disc(draw, x, y, radius, **style):
    draw.circle((x * SIDE, y * SIDE), radius * SIDE, **style)


def shape(draw, points, fill):
    draw.polygon([(x * SIDE, y * SIDE) for x, y in points], fill)


def sunrise(random):
    image, draw = canvas((38, 52, 140), (235, 110, 130), (255, 170, 110), (255, 235, 150))
    for x, y in random.random((60, 2)) * (0.55, 0.3):
        disc(draw, x, y, random.uniform(0.001, 0.004), fill=(255, 255, 255, 200))
    for ray in np.arange(0, 6.28, 0.3927):
        ends = [(0.62 + 2 * np.cos(a), 0.4 + 2 * np.sin(a)) for a in (ray, ray + 0.19)]
        shape(draw, [(0.62, 0.4), *ends], (255, 240, 200, 34))
    for radius, alpha in ((0.26, 40), (0.2, 70), (0.14, 255)):
        disc(draw, 0.62, 0.4, radius, fill=(255, 238, 170, alpha))
    disc(draw, 0.15, 0.15, 0.06, fill=(238, 240, 255))
    xs = np.linspace(0, 1, 300)
    hills = [(150, 84, 150), (98, 72, 150), (52, 104, 140), (30, 132, 124), (22, 84, 80)]
    for row, colour in enumerate(hills):
        ys = 0.5 + 0.105 * row + 0.06 * np.sin(xs * (5 + row) + 2.1 * row) + 0.015 * np.sin(xs * 19)
        shape(draw, [*zip(xs, ys, strict=True), (1, 1), (0, 1)], colour)
        for at in random.integers(0, 300, 4 * max(0, row - 1)):
            x, y, tall = xs[at], ys[at] + 0.01, 0.02 * row
            shape(draw, [(x - tall / 3, y), (x + tall / 3, y), (x, y - tall)], colour)
    for place, colour in enumerate(("#ffe082", "#ff8a65", "#ffffff", "#f48fb1", "#80deea")):
        x, y = 0.1 + 0.2 * place, 0.935 + 0.025 * np.cos(2.2 * place)
        shape(draw, [(x - 0.05, y + 0.03), (x + 0.05, y + 0.03), (x, y - 0.05)], colour)
        shape(draw, [(x - 0.014, y + 0.03), (x + 0.014, y + 0.03), (x, y - 0.015)], "#2b3452")
    light, _ = canvas((20, 30, 120), (255, 150, 110), (10, 30, 110), (255, 200, 90))
    return Image.blend(image, light, 0.2)


def orbits(random):
    image, draw = canvas((70, 24, 110), (14, 30, 96), (130, 36, 84), (8, 96, 116))
    for x, y in random.random((260, 2)):
        disc(draw, x, y, random.uniform(0.0006, 0.003), fill=(255, 255, 255, 190))
    colours = [
        "#ff8a65",
        "#7fd8be",
        "#64b5f6",
        "#f48fb1",
        "#ffe082",
        "#b39ddb",
        "#aed581",
        "#80deea",
    ]
    for place, colour in enumerate(colours):
        radius, angle = 0.17 + 0.068 * place, (0.4, 3.6, 1.7, 5.1, 2.5, 5.9, 0.9, 0.62)[place]
        disc(draw, 0.42, 0.44, radius, outline=colour, width=7)
        x, y = 0.42 + radius * np.cos(angle), 0.44 + radius * np.sin(angle)
        size = 0.03 + 0.013 * (place * 3 % 5)
        disc(draw, x, y, size, fill=colour)
        disc(draw, x - size / 3, y - size / 3, size / 3, fill=(255, 255, 255, 70))
    for radius, alpha in ((0.14, 50), (0.115, 100), (0.09, 255)):
        disc(draw, 0.42, 0.44, radius, fill=(255, 214, 90, alpha))
    return image


def harbour(random):
    image, draw = canvas((90, 170, 240), (190, 228, 250), (255, 244, 214), (255, 214, 190))
    disc(draw, 0.16, 0.15, 0.085, fill=(255, 226, 110))
    for x, y in ((0.46, 0.12), (0.52, 0.1), (0.58, 0.125), (0.08, 0.42), (0.14, 0.4), (0.2, 0.42)):
        disc(draw, x, y, 0.045, fill="white")
    shape(draw, [(0.82, 0.17), (0, 0.22), (0, 0.36)], (255, 250, 190, 110))
    for band in range(6):
        top, half = 0.2 + 0.075 * band, 0.035 + 0.006 * band
        corners = [(-half, 0), (half, 0), (half + 0.006, 0.076), (-half - 0.006, 0.076)]
        shape(draw, [(0.82 + x, top + y) for x, y in corners], "white" if band % 2 else "#e5484d")
    disc(draw, 0.82, 0.175, 0.03, fill="#ffd84d")
    shape(draw, [(0.77, 0.155), (0.87, 0.155), (0.82, 0.1)], "#2b3452")
    disc(draw, 0.88, 0.84, 0.22, fill="#5b6478")
    xs = np.linspace(0, 1, 400)
    for row in range(6):
        ys = 0.66 + 0.06 * row + 0.012 * np.sin(xs * (44 - 5 * row) + row) + 0.02 * xs
        shape(
            draw, [*zip(xs, ys, strict=True), (1, 1), (0, 1)], (20, 150 - 16 * row, 200 - 14 * row)
        )
        if row == 1:
            shape(draw, [(0.4, 0.3), (0.4, 0.7), (0.18, 0.7)], "white")
            shape(draw, [(0.42, 0.36), (0.42, 0.7), (0.6, 0.7)], "#ff9f43")
            shape(draw, [(0.16, 0.72), (0.62, 0.72), (0.54, 0.82), (0.24, 0.82)], "#8d3b2f")
    for place, colour in enumerate(("#ffd84d", "#ff8a65", "#ff7eb6", "#ffffff", "#7fe0c0")):
        x, y = 0.08 + 0.2 * place, 0.9 + 0.035 * np.cos(2.2 * place)
        disc(draw, x, y, 0.033, fill=colour)
        shape(draw, [(x + 0.02, y), (x + 0.07, y - 0.026), (x + 0.07, y + 0.026)], colour)
        disc(draw, x - 0.015, y - 0.008, 0.005, fill="#2b3452")
    return image


def icon():
    image = Image.new("RGBA", (1024, 1024))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, 1023, 1023), 200, "#171B28")
    for cell in range(8):
        x, y = 92 + cell % 3 * 292, 92 + cell // 3 * 292
        draw.rounded_rectangle((x, y, x + 256, y + 256), 56, "#96E2C8" if cell < 5 else "#E2E7F4")
    image.resize((128, 128), Image.Resampling.LANCZOS).save(ASSETS / "icon.png")


def sound(name, notes, decay, volume):
    """Notes are (start in seconds, pitch in hertz)."""
    time = np.arange(int(RATE * (notes[-1][0] + 6 / decay))) / RATE
    samples = np.zeros_like(time)
    for start, pitch in notes:
        since = np.maximum(time - start, 0)
        tone = np.sin(2 * np.pi * pitch * since) + 0.25 * np.sin(4 * np.pi * pitch * since)
        samples += tone * np.minimum(since / 0.003, 1) * np.exp(-decay * since)
    with wave.open(str(ASSETS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples / abs(samples).max() * volume * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    if sys.argv[1:]:
        fonts(Path(sys.argv[1]))
    for paint in (sunrise, orbits, harbour):
        picture = paint(np.random.default_rng(1)).reduce(2)
        picture.save(ASSETS / f"{paint.__name__}.jpg", quality=88, subsampling=0)
    icon()
    sound("slide", [(0, 330)], 90, 0.12)
    sound("bump", [(0, 120)], 55, 0.14)
    sound("win", [(0, 523.25), (0.09, 659.26), (0.18, 783.99), (0.27, 1046.5)], 8, 0.16)
