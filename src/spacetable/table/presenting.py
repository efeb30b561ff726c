"""The one way out of a table: all that a device is shown is filtered here."""

from collections.abc import Iterator
from functools import cache

from spacetable.engine import Catalogue, Sentence
from spacetable.engine.game import AnyGame
from spacetable.engine.offers import SeatOffer
from spacetable.table.history import Commit, History
from spacetable.table.protocol import Grant, Player, Update
from spacetable.table.snapshot import Snapshot

LONGEST_STORY = 1000
"""In commits. A story is worked out afresh for each socket, while every other table waits."""


def present(
    history: History, holder: str | None, commit: Commit | None = None, *, story: bool = False
) -> Update:
    """The table as `holder` may see it: at `commit` with its events, or else as it is now."""
    now = commit.snapshot if commit else history.now
    grant = now.grant(holder)
    acting = [seat for seat in grant.seats if seat in now.actors]
    # A device with several seats is passed round, so it shows the side of whoever is to act.
    side = next(iter(acting or grant.seats), None)
    shown = now.game.put_away(now.state) if now.ended else now.state
    request = commit.entry.request if commit else None
    return Update(
        code=history.code,
        game=now.game.id,
        options=history.setup.options,
        settings=history.setup.settings,
        seq=now.seq,
        status=now.status,
        seats=[
            Player(name, seat.avatar, seat.bot, seat.is_open, seat.handicap)
            for name, seat in zip(now.names, now.seats, strict=True)
        ],
        you=grant,
        roles=now.game_roles,
        actors=now.actors,
        view=now.game.view_without(shown, side, set(now.game_roles) - set(grant.roles)),
        offers=list(_offers(now, grant)),
        undo=now.undoable_seat if now.undoable_seat in grant.seats else None,
        hints=now.hints if now.game.coach_type else None,
        outcome=now.state.outcome,
        rematch=now.rematch,
        events=_told(commit, now) if commit else [],
        story=_story(history, now) if story else None,
        id=request[1] if request and request[0] == holder else None,
    )


def _offers(now: Snapshot, grant: Grant) -> Iterator[SeatOffer]:
    catalogue = now.game.catalogue()
    for seat in now.actors:
        if seat not in grant.seats and not now.game_roles:
            continue
        for offer in now.game.offers(now.state, seat):
            if now.may_act(grant, seat, offer.action):
                yield SeatOffer.of(offer, seat, catalogue, now.names)


def _story(history: History, now: Snapshot) -> list[Sentence]:
    latest = history.commits(max(1, now.seq - LONGEST_STORY + 1))
    return [line for past in latest for line in _told(past, now)]


def _told(commit: Commit, now: Snapshot) -> list[Sentence]:
    # Cards are dealt before everyone has come, so a seat that was open goes by its later name.
    names = [seat.name or name for seat, name in zip(commit.snapshot.seats, now.names, strict=True)]
    catalogue = _catalogue(type(now.game))
    return [catalogue.word(event, names) for event in commit.events]


@cache
def _catalogue(game: type[AnyGame]) -> Catalogue:
    """A story has both the table's events and the game's."""
    return Catalogue("spacetable.table", *game.catalogue().packages)
