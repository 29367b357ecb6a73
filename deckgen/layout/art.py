"""Pictures that a game brings."""

import hashlib
import io
import warnings
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image, ImageOps

from deckgen.load.files import MB, read_bytes
from deckgen.model.problems import Refusal

LARGEST_FILE = 30 * MB
MOST_PIXELS = 40_000_000
_LONGEST_SIDE = 1800  # over 300 dpi across a tarot card


@dataclass(frozen=True)
class Art:
    """Upright, in RGB, and no finer than print needs."""

    digest: str
    width: int
    height: int
    data: bytes = field(repr=False, compare=False)


def open_art(path: Path) -> Art:
    data = read_bytes(path, LARGEST_FILE)
    too_big = Refusal("printing.art-too-big", name=path.name, most=MOST_PIXELS // 1_000_000)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise too_big
            ready = _for_print(image)
            if ready is not image:
                ready.save(saved := io.BytesIO(), "PNG" if image.format == "PNG" else "JPEG", quality=92)
                data = saved.getvalue()
            return Art(hashlib.sha256(data).hexdigest()[:16], ready.width, ready.height, data)
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("printing.bad-art", name=path.name) from None


def _for_print(image: Image.Image) -> Image.Image:
    image.load()
    upright = image.getexif().get(0x0112, 1) == 1
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if upright and image.mode == mode and max(image.size) <= _LONGEST_SIDE and image.format != "MPO":
        return image
    ready = ImageOps.exif_transpose(image)
    if ready.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        ready = ready.point(lambda value: value / 257).convert("L")
    ready = ready.convert(mode)
    ready.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return ready
