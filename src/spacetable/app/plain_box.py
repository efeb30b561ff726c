"""What the client must be told of a game that it was not built with."""

from msgspec import Struct

from spacetable.bots import bot_name
from spacetable.engine import Pack
from spacetable.engine.game import AnyGame
from spacetable.engine.option_fields import OptionField, option_fields


class PlainBox(Struct, frozen=True):
    rules: str
    options: list[OptionField]
    bot_names: dict[str, str]
    takes_packs: bool


def plain_box(kind: type[AnyGame]) -> PlainBox:
    return PlainBox(
        rules=kind.catalogue().text_or("rules", ""),
        options=option_fields(kind),
        bot_names={level: bot_name(level, kind) for level in kind.bots},
        takes_packs=kind.pack_type.__struct_fields__ != Pack.__struct_fields__,
    )
