"""Working a game's notes out from its log."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from spacetable.classroom.notes import Answer, ChildNotes, GameNotes, card_key
from spacetable.engine.names import name_key
from spacetable.games.emotions.rules import EmotionsState
from spacetable.games.emotions.stages import Result, Stage
from spacetable.table.history import Commit, History
from spacetable.table.log import Entry, Opened, Seat, Seated
from spacetable.table.services import StoredTable


def notes_on(history: History) -> GameNotes:
    commits = list(history.commits())
    children = _children(seat for commit in commits for seat in _seats_in(commit.entry))
    answers: dict[str, dict[int, Answer]] = {child: {} for child in children}
    for child, answer in _answers(commits):
        answers[child.nickname][answer.seq] = answer
    state = history.now.state
    emotions = state.materials.emotions if isinstance(state, EmotionsState) else ()
    notes = [one.with_answers([*answers[key].values()], emotions) for key, one in children.items()]
    return GameNotes(history.code, history.setup.created_ms, notes, history.now.is_finished)


def notes_on_damaged(stored: StoredTable, before: GameNotes) -> GameNotes:
    """Adds every child who can still be read, so that deleting her finds this table too."""
    seats: list[Seat] = []
    for text in stored.entries:
        with suppress(ValueError):
            seats += _seats_in(msgspec.json.decode(text, type=Entry))
    found = [one for one in _children(seats).values() if not _earlier(one, before)]
    return replace(before, children=[*before.children, *found], is_finished=True)


def with_earlier_remarks(game: GameNotes, before: GameNotes) -> GameNotes:
    """A log does not say who a typed name was, nor what the grown-up has added since."""

    def carried_over(child: ChildNotes) -> ChildNotes:
        earlier = _earlier(child, before)
        if earlier is None:
            return child
        corrections = {one.seq: one.correction for one in earlier.answers}
        answers = [replace(one, correction=corrections.get(one.seq)) for one in child.answers]
        child = replace(child, id=earlier.id or child.id, comment=earlier.comment)
        return child.with_answers(answers)

    return replace(game, children=list(map(carried_over, game.children)))


def joined(ours: GameNotes, theirs: GameNotes) -> GameNotes:
    """Two copies of one game's notes. Where both have a remark on the same thing, ours stands."""

    def with_their_remarks(child: ChildNotes) -> ChildNotes:
        other = _earlier(child, theirs) or child
        answers = {one.seq: one for one in other.answers}
        answers |= {
            one.seq: one for one in child.answers if one.correction or one.seq not in answers
        }
        child = replace(child, comment=child.comment or other.comment)
        return child.with_answers([answers[seq] for seq in sorted(answers)])

    return replace(ours, children=list(map(with_their_remarks, ours.children)))


def _answers(commits: Iterable[Commit]) -> Iterator[tuple[ChildNotes, Answer]]:
    """Each counts for whoever had the seat when it was given, and comes again if it changes."""
    was_asking, miss = False, ""
    latest: tuple[ChildNotes, Answer] | None = None
    for _, now, _ in commits:
        state = now.state
        if not isinstance(state, EmotionsState):
            return
        if state.stage not in (Stage.ASKING, Stage.ANSWERED) or not state.answer:
            miss = ""
        elif state.answer not in state.materials.matches(state.card):
            miss = miss or state.answer
        if state.stage is not Stage.ANSWERED:
            latest = None
        elif was_asking and state.result:
            child = _child_to_answer(now.seats[state.active], state)
            latest = (child, _answer(now.seq, state, state.result, miss)) if child else None
        if latest:
            yield latest[0], replace(latest[1], said_why=state.said_why)
        was_asking = state.stage is Stage.ASKING


def _answer(seq: int, state: EmotionsState, result: Result, miss: str) -> Answer:
    materials = state.materials
    matches = materials.matches(state.card)
    return Answer(
        seq,
        card_key(materials.cards[state.card]),
        emotion=state.answer if state.answer in matches else matches[0],
        result=result,
        chance=round(len(matches) / len(materials.emotions), 3),
        # An answer that the grown-up accepted made sense.
        mistaken_for="" if result is Result.ACCEPTED else miss,
    )


def _child_to_answer(seat: Seat, state: EmotionsState) -> ChildNotes | None:
    team = _children_at(seat) if seat.holder else []
    return team[state.member % len(team)] if team else None


def _seats_in(entry: Entry) -> Sequence[Seat]:
    if isinstance(entry.change, Seated):
        return [entry.change.occupant]
    return entry.change.seats if isinstance(entry.change, Opened) else ()


def _children_at(seat: Seat) -> list[ChildNotes]:
    """A seat with a face is a child's, also while a bot plays it. Any child may be "Fox"."""
    if seat.members:
        return [ChildNotes(m.name, name_key(m.name), [], m.id, m.avatar) for m in seat.members]
    if seat.name and seat.avatar and not seat.unnamed:
        return [ChildNotes(seat.name, name_key(seat.name), [], face=seat.avatar)]
    return []


def _children(seats: Iterable[Seat]) -> dict[str, ChildNotes]:
    """By nickname, which no two at one table share. Each is as she was first written."""
    children: dict[str, ChildNotes] = {}
    for child in (child for seat in seats for child in _children_at(seat)):
        children.setdefault(child.nickname, child)
    return children


def _earlier(child: ChildNotes, before: GameNotes) -> ChildNotes | None:
    return next((one for one in before.children if one.nickname == child.nickname), None)
