"""A table's log in memory, and all that is worked out from it."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import msgspec

from spacetable.engine import Message, Record
from spacetable.engine.documents import describe_fault
from spacetable.engine.game_secrets import SecretWatch
from spacetable.engine.race import RaceGame, RaceState
from spacetable.games import MissingGame
from spacetable.table.log import LOG_FORMAT, Entry, Moved, Opened, RequestKey, Setup, moves_in_force
from spacetable.table.position import GameSetup, Position, as_text
from spacetable.table.refusals import Damaged, say
from spacetable.table.required_seqs import RequiredSeqs
from spacetable.table.services import StoredTable
from spacetable.table.snapshot import Snapshot

CHECKPOINT_EVERY = 32
"""One commit in so many is kept, so that looking back costs the same however long the log is."""

_decode_entry = msgspec.json.Decoder(Entry).decode


class Commit(NamedTuple):
    """An entry, the snapshot that it leads to, and what happened on the way."""

    entry: Entry
    snapshot: Snapshot
    events: list[Message]

    @classmethod
    def of(cls, before: Snapshot, entry: Entry) -> Self:
        events: list[Message] = []
        return cls(entry, before.after(entry.change, events), events)


class History:
    def __init__(self, code: str, stored: StoredTable) -> None:
        """Rebuild a table from what is stored, checking every move. Raises `Damaged`."""
        self.code = code
        self.owner = stored.owner
        self._entries: list[Entry] = []
        self._checkpoints: list[Commit] = []
        self.steps = 0
        """Each action and each throw of a die is one, and so is any other change."""
        self.required_seqs: RequiredSeqs | None
        self._answered: dict[RequestKey, int] = {}
        self.now: Snapshot
        self._secrets: SecretWatch
        try:
            self._rebuild(stored)
        except MissingGame as error:
            missing = say("game_missing", code=code, game=self.setup.game, why=error.sentence)
            raise Damaged(missing) from error
        except (ValueError, LookupError, RecursionError) as error:
            detail = describe_fault(error)
            seq = len(self._entries) + 1
            raise Damaged(say("table_damaged", code=code, seq=seq, detail=detail)) from error

    def add(self, commit: Commit) -> None:
        if len(self._entries) % CHECKPOINT_EVERY == 0:
            self._checkpoints.append(commit)
        self._entries.append(commit.entry)
        change = commit.entry.change
        if isinstance(change, Opened | Moved):
            self.steps += len(change.moves)
            self._secrets.follow(self.now.state, change.moves)
        else:
            self.steps += 1
        self.now = commit.snapshot
        if self.required_seqs is not None and isinstance(self.now.state, RaceState):
            self.required_seqs.note(self.now.seq, commit.entry, self.now.state)
        if commit.entry.request is not None:
            self._answered[commit.entry.request] = self.now.seq

    @property
    def last_ms(self) -> int:
        return self._entries[-1].ms

    @property
    def has_game_secret(self) -> bool:
        """Whether something is being kept from a player. Nothing is, once the game is over."""
        return self._secrets.found and not self.now.is_finished

    @property
    def opened(self) -> Opened:
        change = self._entries[0].change
        assert isinstance(change, Opened)
        return change

    @property
    def secret(self) -> str:
        """Random, lasting and never sent to a device, so other secrets can be derived from it."""
        return f"{self.code} {self._checkpoints[0].snapshot.participants.role_holders[0].holder}"

    def has_answered(self, request: RequestKey) -> bool:
        return request in self._answered

    def count_requests(self, holder: str) -> int:
        return sum(sender == holder for sender, _ in self._answered)

    def answer_to(self, request: RequestKey) -> Commit:
        """Repeats are rare, so the first answer is worked out again and not kept."""
        return next(self.commits(self._answered[request]))

    def commits(self, first_seq: int = 1) -> Iterator[Commit]:
        commit = self._checkpoints[(first_seq - 1) // CHECKPOINT_EVERY]
        while True:
            seq = commit.snapshot.seq
            if seq >= first_seq:
                yield commit
            if seq == len(self._entries):
                return
            commit = Commit.of(commit.snapshot, self._entries[seq])

    def record(self) -> Record:
        now = self.now
        return Record.of(now.game, moves_in_force(self._entries), now.state.outcome, now.names)

    def position(self) -> Position:
        moves = tuple((move.seat, move.action) for move in moves_in_force(self._entries))
        return Position(GameSetup.of(self.now.game), moves)

    def _rebuild(self, stored: StoredTable) -> None:
        self.setup = setup = msgspec.json.decode(stored.setup, type=Setup)
        if setup.format != LOG_FORMAT:
            raise Damaged(say("unknown_format", source=self.code, format=str(setup.format)))
        game = GameSetup(
            setup.game, setup.rules_version, setup.players, as_text(setup.options), stored.content
        ).restored()
        self.public_options = {
            name: value for name, value in setup.options.items() if name not in game.private_options
        }
        self.now = Snapshot.empty(game)
        self._secrets = SecretWatch(game)
        self.required_seqs = RequiredSeqs(game) if isinstance(game, RaceGame) else None
        for text in stored.entries:
            self.add(Commit.of(self.now, _decode_entry(text)))
        if not self._entries or not isinstance(self._entries[0].change, Opened):
            raise Damaged(say("log_has_no_start"))
