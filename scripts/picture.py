"""Make the README's picture from the browser tours: `.venv/bin/python -m scripts.picture`."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from scripts.environment import ROOT

PICTURE = ROOT / "docs/images/games.png"
GAP, CORNER = 24, 28
SCREENS = {
    "alien-held": "test_tour.py::test_a_turn_for_four[360x640]",
    "space-race-1-of-4": "test_race_tour.py::test_a_race_in_full_swing[360x640-space-race-4-1]",
    "emotions-question": "test_emotions.py::test_tour_of_a_flight[360x640]",
    "between-double": "test_between_us.py::test_tour_of_a_race[360x640]",
    "mars-large-map": "test_mars.py::test_a_large_map_pans_and_zooms_on_a_phone",
}


def side_by_side(phones: list[Image.Image]) -> Image.Image:
    width, height = phones[0].size
    picture = Image.new("RGBA", (len(phones) * (width + GAP) - GAP, height))
    shape = Image.new("L", (width, height))
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    for place, phone in enumerate(phones):
        picture.paste(phone, (place * (width + GAP), 0), shape)
    return picture


def main() -> None:
    with TemporaryDirectory() as folder:
        tours = [f"tests/browser/{tour}" for tour in SCREENS.values()]
        command = [sys.executable, "-m", "pytest", "--quiet", f"--screenshots={folder}", *tours]
        subprocess.run(command, cwd=ROOT, check=True, timeout=1200)
        phones = [Image.open(Path(folder, f"{name}-360x640.png")).convert() for name in SCREENS]
    PICTURE.parent.mkdir(exist_ok=True)
    side_by_side(phones).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
