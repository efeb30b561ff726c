"""The position as text: the map with its paths, the trackers, the gear and the card in play."""

from collections.abc import Iterator
from functools import partial

from spacetable.engine import Catalogue
from spacetable.games.mars.expedition import Phase
from spacetable.games.mars.gear import HOUR
from spacetable.games.mars.view import MarsEffect, MarsEvent, MarsItem, MarsTile, MarsView

_NAME_COLUMNS = 7
_ACROSS = {"joined": "--", "open": "..", "blocked": "x-", None: "  "}
_DOWN = {"joined": "|", "open": ":", "blocked": "x", None: " "}
_TILE_COLUMNS = _NAME_COLUMNS + 6
_BAR_MINUTES = 30


class MarsSketch:
    def __init__(self, view: MarsView, catalogue: Catalogue) -> None:
        self._view = view
        self._say = partial(catalogue.text, ())

    def __str__(self) -> str:
        view = self._view
        parts = [self._map()] if view.tiles else []
        parts += [self._trackers(), self._gear()]
        if view.event and view.phase is Phase.READING:
            parts.append(self._card(view.event))
        return "\n\n".join("\n".join(part) for part in parts)

    def _map(self) -> Iterator[str]:
        view = self._view
        boxes = {(tile.x, tile.y): self._box(tile) for tile in view.tiles}
        drawn = next(iter(view.in_hand.values()), None)
        if drawn:
            boxes.setdefault((drawn.x, drawn.y), ["", "[ ? ]", ""])
        columns, rows = zip(*boxes, strict=True)
        for y in range(min(rows), max(rows) + 1):
            across = [boxes.get((x, y), [""] * 3) for x in range(min(columns), max(columns) + 1)]
            for line in zip(*across, strict=True):
                yield "".join(part.center(_TILE_COLUMNS) for part in line).rstrip()
        yield self._say("sketch.key")
        for tile in view.tiles:
            if tile.items:
                yield self._say("sketch.lying", place=tile.name, items=self._items(tile.items))
        if drawn:
            yield self._say("sketch.drawn", place=drawn.name, shape=drawn.shape)

    def _box(self, tile: MarsTile) -> list[str]:
        is_here = (tile.x, tile.y) == (self._view.x, self._view.y)
        # Ids are ASCII, so their letters are one column wide, which a name's may not be.
        name = self._say("sketch.ship") if tile.ship else tile.id
        label = f"{'@' * is_here}{'*' * bool(tile.items)}{name}"[:_NAME_COLUMNS]
        north, east, south, west = (tile.paths.get(side) for side in "nesw")
        middle = f"{_ACROSS[west]}[{label.center(_NAME_COLUMNS)}]{_ACROSS[east][::-1]}"
        return [_DOWN[north], middle, _DOWN[south]]

    def _trackers(self) -> Iterator[str]:
        view, air, weight = self._view, self._view.air, self._view.weight
        bar = _bar(air.minutes, air.full_minutes)
        yield self._say("sketch.air", bar=bar, minutes=air.minutes)
        bar = _bar(weight.load_minutes, weight.limit_minutes)
        load, limit = (f"{part / HOUR:.3g}" for part in (weight.load_minutes, weight.limit_minutes))
        yield self._say("sketch.weight", bar=bar, load=load, limit=limit)
        yield self._say("sketch.goal", have=view.artifacts, need=view.artifacts_needed)
        if view.is_scored:
            yield self._say("sketch.worth", worth=view.worth)

    def _gear(self) -> Iterator[str]:
        view = self._view
        nothing = [self._say("sketch.nothing")]
        yield self._say("sketch.suit", names=[one.name for one in view.abilities] or nothing)
        yield self._say("sketch.pack", items=self._items(view.items) or nothing)

    def _items(self, items: list[MarsItem]) -> list[str]:
        return [self._say("sketch.item", name=one.name, facts=self._facts(one)) for one in items]

    def _facts(self, item: MarsItem) -> list[str]:
        weight = "sketch.weightless" if item.weightless else "sketch.weighs"
        facts = [self._say(weight, weight=item.weight)]
        if item.artifact:
            facts.append(self._say("sketch.artifact", worth=item.worth))
        if item.ability:
            facts.append(self._say("sketch.gives", ability=item.ability.name))
        if item.use:
            facts.append(self._say("sketch.use", effects=self._effects(item.use)))
        if item.trips_left:
            facts.append(self._say("sketch.trips", trips=item.trips_left))
        return facts

    def _effects(self, effects: list[MarsEffect]) -> list[str]:
        return [
            self._say(f"effect.{effect.kind}", minutes=effect.hours * HOUR, ability=effect.ability)
            for effect in effects
        ] or [self._say("effect.nothing")]

    def _card(self, event: MarsEvent) -> Iterator[str]:
        yield self._say("event", name=event.name, text=event.text)
        for outcome in event.outcomes:
            yield self._say(
                "sketch.outcome",
                mark=">" if outcome.verdict == "applies" else " ",
                ability=outcome.ability.name if outcome.ability else self._say("sketch.plain"),
                star="*" * outcome.star,
                effects=self._effects(outcome.effects),
            )


def _bar(minutes: int, of_minutes: int) -> str:
    return ("#" * (minutes // _BAR_MINUTES)).ljust(of_minutes // _BAR_MINUTES, ".")
