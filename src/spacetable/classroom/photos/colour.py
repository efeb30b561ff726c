"""Every kind of pixel to the one that all browsers show alike."""

import io
from contextlib import suppress

from PIL import Image, ImageCms


def in_8_bits(image: Image.Image) -> Image.Image:
    """The image as grey, RGB or CMYK, with any transparency as a channel that can be scaled."""
    if image.mode.startswith("I"):
        return _from_16_bit_grey(image)
    if image.has_transparency_data:
        mode = "LA" if image.mode in ("L", "LA") else "RGBA"
    elif image.mode == "1":
        mode = "L"
    else:
        mode = image.mode if image.mode in ("L", "CMYK") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _from_16_bit_grey(image: Image.Image) -> Image.Image:
    # Pillow's own conversion clips at 255, which would turn nearly all of it white.
    levels = [level >> 8 for level in range(2**16)]
    if isinstance(clear_level := image.info.get("transparency"), int):
        levels[clear_level] = 255
    return image.convert("I").point(levels, "L")


def in_srgb_on_white(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A new image that has the pixels alone, so that no metadata can come along."""
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    canvas = Image.new("RGB", image.size, "white")
    canvas.paste(_in_srgb(image.convert(image.mode.removesuffix("A")), profile), mask=alpha)
    return canvas


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        # A damaged profile is no reason to refuse a photo.
        with suppress(ImageCms.PyCMSError, OSError):
            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    return image.convert("RGB")
