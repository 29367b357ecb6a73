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
MOST_PIXELS_IN_ALL = 600_000_000
_FORMATS = ("PNG", "JPEG")
_LONGEST_SIDE = 1800  # over 300 dpi across a tarot card


@dataclass(frozen=True)
class Art:
    """Upright, in RGB, and no finer than print needs."""

    digest: str
    width: int
    height: int
    data: bytes = field(repr=False, compare=False)


class Gallery(dict[Path, Art]):
    """The pictures of one print run, each read once."""

    def __init__(self) -> None:
        self._pixels = 0

    def __missing__(self, path: Path) -> Art:
        data = read_bytes(path, LARGEST_FILE)
        try:
            with (
                warnings.catch_warnings(action="ignore"),
                Image.open(io.BytesIO(data), formats=_FORMATS) as image,
            ):
                self._admit(path, image.width * image.height)
                ready = _for_print(image)
                if ready is not image:
                    ready.save(saved := io.BytesIO(), "PNG" if image.format == "PNG" else "JPEG", quality=92)
                    data = saved.getvalue()
        except Refusal:
            raise
        except Image.DecompressionBombError:
            raise Refusal("printing.art-too-big", name=path.name, most=MOST_PIXELS // MB) from None
        except (OSError, ValueError, SyntaxError):
            raise Refusal("printing.bad-art", name=path.name) from None
        art = self[path] = Art(hashlib.sha256(data).hexdigest()[:16], *ready.size, data)
        return art

    def _admit(self, path: Path, pixels: int) -> None:
        if pixels > MOST_PIXELS:
            raise Image.DecompressionBombError
        self._pixels += pixels
        if self._pixels > MOST_PIXELS_IN_ALL:
            raise Refusal("printing.too-much-art", name=path.name, most=MOST_PIXELS_IN_ALL // MB)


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
