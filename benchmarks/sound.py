"""Renders every sound and tune offline in Chromium, through the page's own mixer.

python -m benchmarks.sound [FOLDER]

It prints loudness and peaks. In FOLDER it leaves a WAV file of each, and their spectrograms.
"""

import base64
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from scripts.environment import ROOT
from scripts.programs import CHROMIUM, QUIET_FLAGS

Samples = NDArray[np.float32]

RATE = 48_000
WEB = ROOT / "web"
TUNES = {
    path.parent.name: path.relative_to(WEB).as_posix()
    for path in sorted((WEB / "src/games").rglob("tune.ts"))
}
PLOT = (300, 110)
HIGHEST_PLOTTED_HERTZ = 8000

SCRIPT = """
import { EFFECTS } from "./src/kit/audio/effects";
import { Mixer } from "./src/kit/audio/mixer";
import { VOICES } from "./src/kit/audio/voices";

const takes = {};
for (const name in EFFECTS) takes[`effect ${name}`] = [1.8, (mixer) => mixer.play(name, 0.1)];
for (const name in VOICES) {
  takes[`voice ${name}`] = [1.8, (mixer) => mixer.chirp(name, "happy", 0.1)];
}
for (const [name, tune] of Object.entries(TUNES)) {
  takes[`tune ${name}`] = [32, (mixer) => mixer.startTune(tune).playUntil(32)];
}
takes["mix under speech"] = [32, (mixer) => {
  const playing = mixer.startTune(TUNES.sos);
  playing.giveWay(true, 0);
  playing.playUntil(32);
}];
takes["mix all at once"] = [2, (mixer) => {
  mixer.startTune(TUNES["space-race"]).playUntil(2);
  for (const name of ["roll", "score", "alarm", "win"]) {
    for (let seat = 0; seat < 4; seat++) mixer.play(name, 0.1);
  }
}];

window.names = Object.keys(takes);
window.renderTake = async (name, rate) => {
  const [seconds, play] = takes[name];
  const context = new OfflineAudioContext(1, seconds * rate, rate);
  play(new Mixer(context));
  const samples = (await context.startRendering()).getChannelData(0);
  return new Uint8Array(samples.buffer).toBase64();
};
"""


def bundled_script() -> str:
    tunes = ",".join(f'"{name}": require("./{path}").TUNE' for name, path in TUNES.items())
    return subprocess.check_output(
        [WEB / "node_modules/.bin/esbuild", "--bundle", "--loader=ts"],
        cwd=WEB,
        input=f"const TUNES = {{ {tunes} }};{SCRIPT}",
        text=True,
    )


def render_all() -> dict[str, Samples]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM.find(), args=QUIET_FLAGS)
        page = browser.new_page()
        page.add_script_tag(content=bundled_script())
        return {
            name: np.frombuffer(
                base64.b64decode(page.evaluate(f"(name) => renderTake(name, {RATE})", name)),
                np.float32,
            )
            for name in page.evaluate("names")
        }


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(amplitude))


def loudness(name: str, samples: Samples) -> float:
    """The RMS of a whole tune, or of any other sound's loudest tenth of a second."""
    width = len(samples) if name.startswith(("tune", "mix under")) else RATE // 10
    energy = np.concatenate([[0], np.cumsum(np.square(samples, dtype=np.float64))])
    return decibels(np.sqrt((energy[width:] - energy[:-width]).max() / width))


def spectrogram(name: str, samples: Samples) -> Image.Image:
    width = 1024
    frames = sliding_window_view(samples, width)[:: len(samples) // PLOT[0]] * np.hanning(width)
    spectrum = np.abs(np.fft.rfft(frames))[:, : HIGHEST_PLOTTED_HERTZ * width // RATE] / (width / 4)
    shades = np.clip((20 * np.log10(spectrum + 1e-9) + 85) / 70, 0, 1) * 255
    picture = Image.fromarray(shades.T[::-1].astype(np.uint8)).resize(PLOT)
    ImageDraw.Draw(picture).text((4, 2), name, fill=255)
    return picture


def save(takes: dict[str, Samples], folder: Path, columns: int = 6) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    width, height = (side + 2 for side in PLOT)
    sheet = Image.new("L", (columns * width, -(-len(takes) // columns) * height), 255)
    for place, (name, samples) in enumerate(takes.items()):
        row, column = divmod(place, columns)
        sheet.paste(spectrogram(name, samples), (column * width, row * height))
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
    sheet.save(folder / "spectrograms.png")


def main(folder: Path | None) -> None:
    takes = render_all()
    for name, samples in takes.items():
        peak = decibels(np.abs(samples).max())
        print(f"{name:20} {loudness(name, samples):6.1f} dBFS, peak {peak:6.1f} dBFS")
    if folder:
        save(takes, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
