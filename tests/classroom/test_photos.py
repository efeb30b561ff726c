import io
import struct

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from spacetable.classroom.photos import PhotoError, prepare_photo

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)

register_heif_opener()


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def prepared(data):
    photo = Image.open(io.BytesIO(prepare_photo(data, "photo")))
    assert (photo.format, photo.mode) == ("JPEG", "RGB")
    return photo


def flag():
    """Blue, with a red quarter that shows which way up it is."""
    image = Image.new("RGB", (128, 64), BLUE)
    image.paste(RED, (0, 0, 64, 32))
    return image


def corners(image):
    right, bottom = image.width - 5, image.height - 5
    return [image.getpixel((x, y))[0] > 128 for x in (4, right) for y in (4, bottom)]


def exif(orientation=1):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    tags[ExifTags.Base.Artist] = "secret"
    tags[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "secret"}
    return tags.tobytes()


def bmp_header(width, height):
    data = saved(Image.new("1", (1, 1)), "BMP")
    return data[:18] + struct.pack("<ii", width, height) + data[26:]


def jpeg_header(width, height):
    data = saved(Image.new("L", (9, 7)), "JPEG")
    return data.replace(struct.pack(">HH", 7, 9), struct.pack(">HH", height, width))


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG", "WEBP", "AVIF"])
def test_a_photo_is_turned_upright_exactly_once(kind, orientation):
    upright = ImageOps.exif_transpose(
        Image.open(io.BytesIO(saved(flag(), "PNG", exif=exif(orientation))))
    )
    photo = prepared(saved(flag(), kind, exif=exif(orientation)))
    assert (photo.size, corners(photo)) == (upright.size, corners(upright))


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG", "WEBP"])
def test_no_metadata_is_kept(kind):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = saved(flag(), kind, exif=exif(), xmp=b"secret", comment="secret", icc_profile=profile)
    assert b"secret" in data
    assert b"secret" not in prepare_photo(data + b"secret", "photo")
    assert [marker for marker, _ in prepared(data).applist] == ["APP0"]


@pytest.mark.parametrize(
    ("size", "scaled"), [((3000, 2000), (1200, 800)), ((1, 5000), (1, 1200)), ((9, 7), (9, 7))]
)
def test_a_photo_is_scaled_down_but_never_up(size, scaled):
    assert prepared(saved(Image.new("L", size), "JPEG")).size == scaled


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "options", "shown"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", {}, WHITE),
        ("LA", (0, 128), "PNG", {}, (127, 127, 127)),
        ("RGB", RED, "PNG", {"transparency": RED}, WHITE),
        ("P", RED, "GIF", {"transparency": 0}, WHITE),
        ("P", RED, "GIF", {"save_all": True, "append_images": [flag()]}, RED),
        ("RGB", RED, "MPO", {"save_all": True, "append_images": [flag()]}, RED),
        ("I;16", 0x8000, "PNG", {}, (128, 128, 128)),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, RED),
        ("1", 1, "BMP", {}, WHITE),
        ("RGB", RED, "JPEG", {"icc_profile": b"damaged", "exif": b"Exif\0\0damaged"}, RED),
    ],
)
def test_every_kind_of_pixel_keeps_its_look(mode, colour, kind, options, shown):
    photo = prepared(saved(Image.new(mode, (128, 64), colour), kind, **options))
    assert photo.getpixel((100, 50)) == pytest.approx(shown, abs=3)


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    photo = prepared(saved(Image.new("RGB", (8, 8), RED), "PNG", icc_profile=swapped))
    assert photo.getpixel((4, 4)) == pytest.approx(BLUE, abs=3)


REFUSED = {
    "empty": (b"", "not a photo"),
    "svg": (b"<svg/>", "not a photo"),
    "eps": (saved(flag(), "EPS"), "not a photo"),
    "cut short": (saved(flag(), "JPEG")[:-100], "cut short"),
    "over our limit": (bmp_header(7200, 7200), "50 for another kind"),
    "over the limit on JPEG": (jpeg_header(11_100, 11_000), "120 megapixels"),
    "over Pillow's limit": (bmp_header(60_000, 60_000), "120 megapixels"),
    "too large": (bytes(40 * 2**20 + 1), "40 MB"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_cannot_be_used_is_refused_with_the_cause(case):
    data, cause = REFUSED[case]
    with pytest.raises(PhotoError, match=f"^photo .*{cause}"):
        prepare_photo(data, "photo")
