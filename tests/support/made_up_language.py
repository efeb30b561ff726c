"""English with accents on all its vowels, and 40% longer. A plain vowel is English that leaked."""

import json
import re
from functools import cache
from pathlib import Path

import spacetable
from tests.support.client import WEB
from tests.support.device import Device

ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
GROWTH = 0.4
# A tag, an HTML entity, a brace, or a word.
TOKEN = re.compile(r"<[^<>]*>|&#?\w+;|[{}]|[A-Za-z]+")
HOST_ENGLISH = re.compile(r"title$|credit$|avatar\.|bot\.")


def longer(word):
    """The space after it counts towards its length."""
    extra = round(GROWTH * (len(word) + 1))
    return (word + (word.lower() * 2)[:extra]).translate(ACCENTS)


def made_up(template):
    """Within an odd number of braces are ICU's own words, which stay."""
    depth = 0

    def replace(found):
        nonlocal depth
        depth += {"{": 1, "}": -1}.get(found[0], 0)
        return longer(found[0]) if found[0].isalpha() and depth % 2 == 0 else found[0]

    return TOKEN.sub(replace, template)


@cache
def looked_up_by_english(name):
    """These catalogues are empty in English, so they are made from their sources."""
    if name.endswith("/cards"):
        texts = json.loads((WEB / "src" / name / "en.json").read_bytes()).values()
    elif name.endswith("by-english.json"):
        files = Path(spacetable.__file__).parent.rglob("messages/en.json")
        entries = (entry for file in files for entry in json.loads(file.read_bytes()).items())
        texts = [text for key, text in entries if HOST_ENGLISH.match(key)]
    else:
        texts = []
    return {text: text for text in texts}


def answer(route):
    file = Path(spacetable.__file__).parent / "server/static/assets" / Path(route.request.url).name
    catalogues = {
        name: {
            key: text.translate(ACCENTS) if key == "word" else made_up(text)
            for key, text in (entries or looked_up_by_english(name)).items()
        }
        for name, entries in json.loads(file.read_bytes()).items()
    }
    route.fulfill(json=catalogues)


class MadeUpDevice(Device):
    """Its buttons are still asked for in English."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.context.route("**/words-en-*.json", answer)

    def button(self, name, exact=False):
        return super().button(made_up(name), exact)

    def text(self, words):
        return super().text(made_up(words))
