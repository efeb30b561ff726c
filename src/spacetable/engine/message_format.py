"""ICU MessageFormat in English, as the client's `intl-messageformat` words it.

A template is compiled once, to a function of its parameters.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Any, TypeAlias

from pyicumessageformat import Parser

Node: TypeAlias = str | dict[str, Any]
WordValue: TypeAlias = Callable[[Any, str | None], str]
"""Words a parameter's value, which stands within the given tag or within none."""
Template: TypeAlias = Callable[[Mapping[str, Any], WordValue], str]

_PARSER = Parser({"allow_tags": True})
_NAMED_STYLES = {"": "::.###", "integer": "::.", "percent": "::."}
_DECIMALS = re.compile(r"::\.(?P<least>0*)(?P<optional>#*)")
_ORDINALS = {1: "one", 2: "two", 3: "few"}


@cache
def compile_template(source: str) -> Template:
    """Raises `SyntaxError` for what is not ICU, or is a part of it that Python does not word."""
    return _sequence(_PARSER.parse(source))


def placeholders(source: str) -> Iterator[dict[str, Any]]:
    """The syntax nodes of every argument and tag, in every branch."""
    nodes: list[Node] = _PARSER.parse(source)
    while nodes:
        if isinstance(node := nodes.pop(), dict):
            yield node
            nodes += node.get("contents", [])
            for branch in node.get("options", {}).values():
                nodes += branch


def _sequence(nodes: list[Node], offset: int = 0) -> Template:
    parts = [node if isinstance(node, str) else _placeholder(node, offset) for node in nodes]

    def join(params: Mapping[str, Any], word: WordValue) -> str:
        text = ""
        for part in parts:
            text += part if isinstance(part, str) else part(params, word)
        return text

    return parts[0] if len(parts) == 1 and callable(parts[0]) else join


def _placeholder(node: dict[str, Any], offset: int) -> Template:
    name = node["name"]
    match node.get("type"):
        case None:
            return lambda params, word: word(params[name], None)
        case "tag":
            return _tag(name, node.get("contents", []))
        case "number":
            write = _number_style(node.get("format", ""))
            less = offset if node.get("hash") else 0
            return lambda params, _: write(params[name] - less)
        case "select" | "plural" | "selectordinal":
            return _choice(node)
        case other:
            raise SyntaxError(f"the argument type {other} is not supported")


def _tag(tag: str, contents: list[Node]) -> Template:
    match contents:
        case [{"name": name} as argument] if "type" not in argument:
            return lambda params, word: word(params[name], tag)
    raise SyntaxError(f"<{tag}> must hold one argument and nothing else")


def _choice(node: dict[str, Any]) -> Template:
    name, kind, offset = node["name"], node["type"], node.get("offset", 0)
    branches = {key: _sequence(nodes, offset) for key, nodes in node["options"].items()}

    def choose(params: Mapping[str, Any], word: WordValue) -> str:
        value = params[name]
        if kind == "select":
            key = as_text(value)
        elif (key := f"={as_text(value)}") not in branches:
            key = _category(kind, abs(value - offset))
        return branches.get(key, branches["other"])(params, word)

    return choose


def _category(kind: str, number: float) -> str:
    if kind == "plural":
        return "one" if number == 1 else "other"
    return "other" if 11 <= number % 100 <= 13 else _ORDINALS.get(int(number % 10), "other")


def _number_style(style: str) -> Callable[[float], str]:
    decimals = _DECIMALS.fullmatch(_NAMED_STYLES.get(style, style))
    if not decimals:
        raise SyntaxError(f"the number style {style} is not supported")
    least = len(decimals["least"])
    most = least + len(decimals["optional"])
    scale, unit = (100, "%") if style == "percent" else (1, "")

    def write(number: float) -> str:
        if type(number) is int and not least:
            return f"{number * scale:,}{unit}"
        # ICU rounds the shortest decimal form, with halves away from zero.
        steps = Decimal(str(number)).scaleb(most) * scale
        rounded = steps.to_integral_value(ROUND_HALF_UP).scaleb(-most)
        whole, _, fraction = f"{rounded:,.{most}f}".partition(".")
        fraction = fraction.rstrip("0").ljust(least, "0")
        return f"{whole}.{fraction}{unit}" if fraction else whole + unit

    return write


def as_text(value: object) -> str:
    """As JavaScript writes the same JSON value."""
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
