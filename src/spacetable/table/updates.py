"""The one way out of a table: all that a device is shown is filtered here."""

from collections.abc import Sequence
from functools import cache

from msgspec import UNSET
from msgspec.structs import replace

from spacetable.engine import Catalogue, Message, Sentence
from spacetable.engine.game import AnyGame
from spacetable.engine.offers import SeatOffer
from spacetable.engine.sketches import sketches
from spacetable.table.history import Commit, History
from spacetable.table.log import Ended, Moved
from spacetable.table.protocol import Grant, PracticeStatus, Update
from spacetable.table.snapshot import Snapshot

LONGEST_STORY = 1000
"""In commits. A story is worked out afresh for each socket, while every other table waits."""


class UpdateBuilder:
    """A table at one moment, as each holder may see it."""

    __slots__ = (
        "_commit",
        "_events",
        "_history",
        "_is_left",
        "_now",
        "_request",
        "_story",
        "_updates",
    )

    def __init__(
        self,
        history: History,
        commit: Commit | None = None,
        *,
        story: bool = False,
        is_left: bool = False,
    ) -> None:
        """At `commit` with its events, or else as it is now. `is_left` means play has stopped."""
        self._history = history
        self._commit = commit
        self._is_left = is_left
        self._now = now = commit.snapshot if commit else history.now
        self._request = commit.entry.request if commit else None
        self._events = _told(commit, now) if commit else []
        self._story = _story(history, now) if story else None
        self._updates: dict[str | None, Update] = {}

    def to(self, holder: str | None) -> Update:
        if holder not in self._updates:
            self._updates[holder] = self._filtered(holder)
        return self._updates[holder]

    def _filtered(self, holder: str | None) -> Update:
        now, history, request = self._now, self._history, self._request
        game, participants, actors, undo = now.game, now.participants, now.actors, now.undoable_seat
        grant = participants.grant(holder)
        acting = [seat for seat in grant.seats if seat in actors]
        # A device with several seats is passed round, so it shows the side of whoever is to act.
        side = next(iter(acting or grant.seats), None)
        offering = actors if participants.game_roles else acting
        shown = game.state_shown_after_end(now.state) if now.ended else now.state
        update = Update(
            code=history.code,
            game=game.id,
            options=history.public_options,
            settings=history.setup.settings,
            seq=now.seq,
            status=now.status,
            seats=participants.players,
            languages=participants.languages if participants.languages and grant else UNSET,
            you=grant,
            roles=participants.game_roles,
            actors=actors,
            view=game.view_without(shown, side, participants.roles_beyond(grant)),
            sketches=UNSET
            if game.has_screen
            else sketches(game, shown, grant.seats, now.names, has_secret=history.has_game_secret),
            offers=_offers(now, grant, offering) if offering else [],
            undo=undo if undo in grant.seats else None,
            hints=now.hints if game.coach_type else None,
            outcome=now.state.outcome,
            rematch=now.rematch,
            practice=now.practice and PracticeStatus(now.practice.puzzle, now.practice.is_solved),
            events=self._events,
            story=self._story,
            id=request[1] if request and request[0] == holder else None,
        )
        if history.owner is not None and not grant and self._is_past():
            return self._anonymous(update)
        return update

    def _is_past(self) -> bool:
        """Those who are watching at the last move still see the ending with its names."""
        is_play = self._commit is not None and isinstance(self._commit.entry.change, Moved | Ended)
        return self._is_left or (self._now.is_finished and not is_play)

    def _anonymous(self, update: Update) -> Update:
        """A lesson's code outlasts it, so afterwards it gives no name, card or answer."""
        now, game = self._now, self._now.game
        participants = now.participants.anonymous
        shown = game.state_shown_after_end(now.state) if self._is_left else None
        return replace(
            update,
            seats=participants.players,
            view=update.view if shown is None else game.view_without(shown, None, game.roles),
            events=_reworded(update.events, now, participants.names),
            story=update.story and _reworded(update.story, now, participants.names),
        )


def _offers(now: Snapshot, grant: Grant, seats: Sequence[int]) -> list[SeatOffer]:
    return [
        SeatOffer.of(offer, seat, now.game.catalogue(), now.names)
        for seat in seats
        for offer in now.game.offers(now.state, seat)
        if now.participants.may_act(grant, seat, offer.action)
        and now.scripted_action(seat) in (None, offer.action)
    ]


def _story(history: History, now: Snapshot) -> list[Sentence]:
    latest = history.commits(max(1, now.seq - LONGEST_STORY + 1))
    return [line for past in latest for line in _told(past, now)]


def _told(commit: Commit, now: Snapshot) -> list[Sentence]:
    then, names = commit.snapshot.participants, now.names
    if then is not now.participants:
        # Cards are dealt before everyone has come, so a seat that was open goes by its later name.
        names = [seat.name or name for seat, name in zip(then.seats, names, strict=True)]
    catalogue = _catalogue(type(now.game))
    return [catalogue.word(event, names) for event in commit.events]


def _reworded(lines: list[Sentence], now: Snapshot, names: list[str]) -> list[Sentence]:
    catalogue = _catalogue(type(now.game))
    return [catalogue.word(Message(line.key, line.params), names) for line in lines]


@cache
def _catalogue(game: type[AnyGame]) -> Catalogue:
    """A story has both the table's events and the game's."""
    return Catalogue("spacetable.table", *game.catalogue().packages)
