"""Damage to good JSON, TOML and files. Much of it is slight, to get past the first check."""

import io
import json
import re
import zipfile
from collections import defaultdict


class Verbatim:
    """Text that goes into JSON or TOML as it is, since no Python value is written so."""

    def __init__(self, text):
        self.text = text

    def __repr__(self):
        return f"Verbatim({self.text[:40]!r})"


NUMBERS = [0, 1, 2, 3, 4, 9, 40, 255, 10_000, -1, -2, 2**31, 2**53, 2**63, 2**64, -(2**63), 10**400]
NUMERALS = [*map(str, NUMBERS), "", "00", "+1", "1_0", "1.0", "1e999", "nan", "²", "٣", "9" * 5000]
SIGNS = [
    *"\0\n\r\t\x1b\x7f\x85 \"'\\/%{}<>&,;=-.:",
    *"\u00a0\u0130\u00df\u0301\u200b\u2028\u202e\ufeff\uffff\U0001f680\ud800\udfff",
]
TEXTS = ["", " ", "true", "null", "{0}", "%s", "..", "x" * 41, "é" * 501, "x" * 9000, *NUMERALS]
SPELLINGS = [
    *("1e999", "-1e999", "NaN", "nan", "inf", "-0", "1e2", "9" * 5000, "0x" + "f" * 5000),
    *("1979-05-27T07:32:00Z", "07:32:00", '"\\ud800"', '{"a":1,"a":2}'),
    *("[" * depth + "]" * depth for depth in (25, 300, 960, 5000)),
    '{"a":' * 960 + "1" + "}" * 960,
    "{" + "a." * 1200 + "a=1}",
]
OTHER_TYPES = [None, True, False, 0, -1, 0.5, 1.0, 1e308, "", "a", [], [[]], [None], {}, {"": {}}]
BYTES = [b"\0", b"\xff", b"\xc0\x80", b"\xed\xa0\x80", b"\r\n", b"\xff\xff\xff\x7f", b"\0\0\0\0"]


def damaged(value, random, gently=False):
    """A copy of `value` that differs in one place. `gently` keeps to the types that it has."""
    kin = defaultdict(list)
    _gather(value, (), kin)

    def at(here, place):
        if isinstance(here, dict | list) and here and random.random() > (0.25 if place else 0.1):
            copy = here.copy()
            key = random.choice(list(here) if isinstance(here, dict) else range(len(here)))
            copy[key] = at(here[key], (*place, _kind_of_place(here, key)))
            return copy
        if not gently and random.random() < 0.25:
            return random.choice([random.choice(OTHER_TYPES), Verbatim(random.choice(SPELLINGS))])
        if len(kin[place]) > 1 and random.random() < 0.4:
            return random.choice(kin[place])
        return _altered(here, kin[place], random)

    return at(value, ())


def _kind_of_place(parent, key):
    """The items of a list are of a kind, unless it is a row such as a move."""
    is_row = isinstance(parent, list) and type(parent[0]) is not type(parent[-1])
    is_move = isinstance(parent, list) and [*map(type, parent[1:])] == [str, int]
    return key if isinstance(parent, dict) or is_row or is_move else None


def _gather(value, place, kin):
    kin[place].append(value)
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            _gather(value[key], (*place, _kind_of_place(value, key)), kin)


def _altered(value, kin, random):
    match value:
        case bool():
            return not value
        case int():
            return random.choice([value + 1, value - 1, *random.sample(NUMBERS, 3)])
        case str():
            return damaged_text(value, random)
        case [_, *_]:
            return _altered_list(value, random)
        case dict() if value:
            key = random.choice(list(value))
            rest = {name: item for name, item in value.items() if name != key}
            sibling = random.choice([one for one in kin if isinstance(one, dict)])
            return random.choice(
                [rest, sibling | value, rest | {damaged_text(key, random): value[key]}]
            )
    return random.choice([*OTHER_TYPES, *NUMBERS, *TEXTS])


def _altered_list(items, random):
    one, other = random.randrange(len(items)), random.randrange(len(items))
    swapped = items.copy()
    swapped[one], swapped[other] = items[other], items[one]
    without, twice = items[:one] + items[one + 1 :], items[: one + 1] + items[one:]
    many = [items[one]] * random.choice([2, 6, 20, 300])
    return random.choice(
        [[], items[:one], items[one:], [items[one]], without, twice, swapped, many]
    )


def damaged_text(text, random):
    at = random.randint(0, len(text))
    words = text.split(" ")
    return random.choice(
        [
            random.choice(TEXTS),
            text[:at] + random.choice(SIGNS) + text[at:],
            text[:at] + random.choice(SIGNS) + text[at:],
            text[:at] + text[at + 1 :],
            text[:at] + "".join(random.choices(text or "a", k=random.choice([1, 3, 30]))),
            text[:at],
            text.swapcase(),
            text * 2,
            " ".join(random.choices(words, k=len(words))),
            _with_another(r"\d+", text, random.choice(NUMERALS), random),
            _with_another(r"\d+", text, str(random.randrange(17)), random),
        ]
    )


def _with_another(pattern, text, other, random):
    if not (matches := list(re.finditer(pattern, text))):
        return text + other
    found = random.choice(matches)
    return text[: found.start()] + other + text[found.end() :]


def damaged_bytes(data, random):
    # A file's head says how to read the rest.
    at = random.randint(0, min(len(data), random.choice([40, 400, len(data)])))
    odd = random.choice([*BYTES, random.randbytes(1), random.randbytes(1), random.randbytes(8)])
    head, tail = data[:at], data[at:]
    overwritten = head + odd + tail[len(odd) :]
    return random.choice(
        [head, head + tail[1:], head + odd + tail, head + data, *[overwritten] * 4]
    )


def damaged_workbook(data, random):
    """A sound zip file, in which one part's XML says something else."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name).decode(errors="replace") for name in archive.namelist()}
    names = [name for name in parts if not re.search("theme|docProps", name)]
    cells = [name for name in names if re.search(r"sheet1\.xml|content\.xml", name)]
    name = random.choice(random.choice([names, cells or names]))
    xml = parts[name]
    values = re.findall(r'(?<==")[^"]*(?=")', xml) or [""]
    elements = re.findall(r"<[^<>]+/>|<[^/<>][^<>]*>[^<>]*</[^<>]+>", xml) or [""]
    value = random.choice([random.choice(values), damaged_text(random.choice(values), random)])
    pattern, other = random.choice(
        [
            (r'(?<==")[^"]*(?=")', value),
            (r'(?<==")[A-Z]*\d[^"]*(?=")', random.choice([*NUMERALS, "A0", "XFD1048576", "C9:A1"])),
            (r"(?<=>)[^<>]+(?=<)", random.choice(TEXTS)),
            (r' [\w:]+="[^"]*"', ""),
            (re.escape(random.choice(elements)), random.choice(["", random.choice(elements)])),
        ]
    )
    parts[name] = _with_another(pattern, xml, other, random)
    if random.random() < 0.05:
        del parts[name]
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text.encode(errors="surrogatepass"))
    return file.getvalue()


def as_json(value):
    match value:
        case Verbatim():
            return value.text
        case dict():
            return "{" + ",".join(f"{json.dumps(k)}:{as_json(v)}" for k, v in value.items()) + "}"
        case list():
            return "[" + ",".join(map(as_json, value)) + "]"
    return json.dumps(value)


def as_toml(value, between="\n"):
    def inline(item):
        match item:
            case dict():
                return "{" + as_toml(item, ", ") + "}"
            case list():
                return "[" + ", ".join(map(inline, item)) + "]"
        return as_json(item)

    if not isinstance(value, dict):
        return inline(value)
    return between.join(f"{json.dumps(key)} = {inline(item)}" for key, item in value.items())


def damaged_json(value, random):
    """Bytes that are usually still JSON."""
    if random.random() < 0.12:
        return damaged_bytes(as_json(value).encode(), random)
    return as_json(damaged(value, random)).encode()
