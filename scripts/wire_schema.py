"""Print a JSON Schema of all that crosses the wire. The client's types are made from it."""

import json
from typing import get_args

import msgspec

from spacetable.classroom.lessons import NewLesson
from spacetable.classroom.notes import GameNotes
from spacetable.classroom.sheets import SheetReading
from spacetable.coaching import Replay, Review
from spacetable.games import game_ids, game_type
from spacetable.server import classroom, decks
from spacetable.server.inbox import Hello, Incoming, Outgoing
from spacetable.server.network import Network
from spacetable.server.site import QrCode, ShelfGame
from spacetable.table import protocol


def main() -> None:
    types = [
        *get_args(Incoming),
        *get_args(Outgoing),
        Hello,
        protocol.NewTable,
        protocol.Person,
        protocol.Join,
        protocol.Claim,
        protocol.InvitationRequest,
        protocol.Created,
        protocol.Admitted,
        protocol.Invitation,
        *(protocol.SeenHint, Replay, Review),
        Network,
        QrCode,
        ShelfGame,
        *(
            classroom.NewKey,
            classroom.Keys,
            decks.LockerContents,
            decks.NewPhoto,
            decks.SheetUpload,
        ),
        *(GameNotes, NewLesson, SheetReading),
        *(game_type(game).view_type for game in game_ids()),
        *filter(None, (game_type(game).figures_type for game in game_ids())),
    ]
    schemas, definitions = msgspec.json.schema_components(types)
    for definition in definitions.values():
        if "properties" in definition:
            definition["additionalProperties"] = False
    print(json.dumps({"title": "Wire", "anyOf": schemas, "$defs": definitions}))


if __name__ == "__main__":
    main()
