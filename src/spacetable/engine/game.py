"""A game as it comes out of the box, set up for a number of players."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, TypeAlias

import msgspec

from spacetable.engine.bot import Bot, StateT
from spacetable.engine.coach import Coach
from spacetable.engine.content import Pack, PackSource, PackT, PackText, built_in_file, read_pack
from spacetable.engine.errors import SetupError
from spacetable.engine.numpy_values import without_numpy
from spacetable.engine.observer import Observer
from spacetable.engine.offers import Offer
from spacetable.engine.options import Options, read_options
from spacetable.engine.practice import Staged
from spacetable.engine.stickers import Score, SeatStory, Stickers
from spacetable.engine.wording import Catalogue, Message, Sentence, say


class Box(msgspec.Struct, frozen=True):
    """What is printed on the side of the box."""

    min_players: int
    max_players: int
    min_age: int
    minutes: int
    """How long a game for two, or else for one, usually takes on a screen."""


class Solved(msgspec.Struct, frozen=True):
    """A game's odds, for a program and for a person."""

    figures: msgspec.Struct
    summary: Sentence


class Game(ABC, Generic[StateT, PackT]):
    """The rules, players, options and content of one game. It never changes once made.

    A subclass lives in a package that also holds `messages/en.json`, and `content/default.toml`
    if it has content.
    """

    id: ClassVar[str]
    box: ClassVar[Box]
    rules_version: ClassVar[int] = 1
    """Rises when a record of the version before would replay differently."""
    content_revision: ClassVar[int] = 0
    """Rises when the built-in content changes how a seeded game goes. Records carry their own."""
    options_type: ClassVar[type[Options]] = Options
    pack_type: ClassVar[type[Pack]] = Pack
    view_type: ClassVar[type[msgspec.Struct]]
    figures_type: ClassVar[type[msgspec.Struct] | None] = None
    """What `solve` gives, in a game that has it."""
    bots: ClassVar[Mapping[str, type[Bot[Any]]]] = {}
    """The game's bots by level, weakest first. Those of a ladder, if it has one, come after.

    The registry adds `random` to those of an installed game, and `search` if it has no secrets.
    """
    coach_type: ClassVar[type[Coach[Any]] | None] = None
    """A game in which no choice affects the outcome has none."""
    observer_type: ClassVar[type[Observer[Any]]] = Observer
    first_game: ClassVar[Staged | None] = None
    """A short game for the fewest players that teaches the rules, and that the learner wins."""
    stickers: ClassVar[Stickers] = {}
    supervisor: ClassVar[str | None] = None
    """One of `roles` that looks after the players, and may act for any of them.

    It is the host's until it is handed to another device. Only those two get the record.
    """
    private_options: ClassVar[Collection[str]] = ()
    """Those that a table shows to nobody. They are in its record."""
    has_secrets: ClassVar[bool | None] = None
    """Whether a seat may be kept from knowing something. If None, each move is checked for that."""

    has_screen: ClassVar[bool] = False
    """Whether the client has a screen for it. Any other gets the plain one, and the general bots.

    It is a keyword of the class statement, since a game that builds on another has another id.
    """

    content: PackT

    def __init_subclass__(cls, *, has_screen: bool = False, **others: Any) -> None:
        super().__init_subclass__(**others)
        cls.has_screen = has_screen

    def __init__(
        self,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        content: PackSource | None = None,
    ) -> None:
        players, options, content = (
            without_numpy(players),
            without_numpy(options),
            without_numpy(content),
        )
        self.players = self._check_players(players)
        self.options = read_options(self.id, self.options_type, options or {})
        self.content = self.read_content(content)

    @abstractmethod
    def new_state(self) -> StateT:
        """The position before set-up, so chance is usually due."""

    @abstractmethod
    def offers(self, state: StateT, seat: int) -> list[Offer]:
        """An offer for each of `state.legal(seat)`, in the same order."""

    @abstractmethod
    def why_not(self, state: StateT, seat: int, action: str) -> Message:
        """Why `seat`, which is an actor, may not do `action`. That may be any text at all."""

    def why_not_due(self, state: StateT, seat: int) -> Message:
        """Why `seat` is not among the actors."""
        return Message("not_your_turn", {"seat": seat, "actors": list(state.actors)})

    def may_take_back(self, action: str) -> bool:
        """Whether a table may undo `action`. It never does once chance or a rival has acted."""
        return True

    def pauses_to_follow(self, state: StateT) -> int:
        """How many of a bot's usual pauses it takes someone who watches to take `state` in."""
        return 1

    @property
    def roles(self) -> Mapping[str, Collection[str]]:
        """Parts that a device may play besides a seat, and the actions that each takes over.

        While some device has such a role, it alone does those actions, for every person's seat.
        """
        return {}

    def view_without(
        self, state: StateT, seat: int | None, roles: Collection[str]
    ) -> msgspec.Struct:
        """The view of `seat`, less what only the devices that have `roles` may show."""
        return state.view(seat)

    def state_shown_after_end(self, state: StateT) -> StateT:
        """What is left on show of a game that was ended early. `state` must not be changed."""
        return state

    @abstractmethod
    def sketch(self, state: StateT, names: Sequence[str]) -> str:
        """The position as plain text, for a terminal and the plain screen."""

    def sketch_for(self, state: StateT, seat: int | None, names: Sequence[str]) -> str | None:
        """For a game with secrets: the sketch that `seat` may see, or a spectator if it is None."""
        return None

    def seat_names(self, names: Sequence[str] = ()) -> list[str]:
        """`names`, and "Player 2" and so on for the seats that they do not cover."""
        return [*names, *map(self.catalogue().default_name, range(len(names), self.players))]

    def solve(self) -> Solved:
        """Work out the odds of this set-up, which may take seconds."""
        raise SetupError(say("no_solver", game=self.id))

    def finds(self, story: SeatStory) -> list[str]:
        """What a player has come across, for her album."""
        return []

    def score(self, story: SeatStory) -> Score | None:
        """What counts towards a player's best score, if anything does."""
        return None

    @property
    def has_built_in_pack(self) -> bool:
        return self.content == self._default_content()

    @classmethod
    def puzzles(cls) -> Sequence[Staged]:
        """Positions in which the learner can score before her turn ends, easiest first."""
        return ()

    @classmethod
    def precomputed_files(cls) -> Mapping[str, bytes]:
        """What a browser cannot work out, by name. The static site has them in this package."""
        return {}

    @classmethod
    @cache
    def catalogue(cls) -> Catalogue:
        """The words of this game's package, over those of the classes that it builds on."""
        kinds = [kind for kind in reversed(cls.__mro__) if issubclass(kind, Game)]
        return Catalogue(*dict.fromkeys(kind.package() for kind in kinds))

    @classmethod
    def title(cls) -> str:
        return cls.catalogue().say("title").message

    @classmethod
    def credit(cls) -> str:
        """A sentence that names the game's author or publisher, if its catalogue has one."""
        return cls.catalogue().text_or("credit", "")

    @classmethod
    def default_pack(cls) -> str:
        """The built-in content as TOML, comments included."""
        file = built_in_file(cls.package())
        return file.read_text("utf-8") if file.is_file() else f'game = "{cls.id}"\n'

    @classmethod
    def package(cls) -> str:
        is_package = hasattr(sys.modules.get(cls.__module__), "__path__")
        return cls.__module__ if is_package else cls.__module__.rpartition(".")[0]

    @classmethod
    def _check_players(cls, players: int | None) -> int:
        if players is None:
            return cls.box.min_players
        choices = list(range(cls.box.min_players, cls.box.max_players + 1))
        if type(players) is not int or players not in choices:
            raise SetupError(
                say("bad_players", game=cls.id, players=repr(players), choices=choices)
            )
        return players

    @classmethod
    def read_content(cls, content: PackSource | None) -> Any:
        """A checked pack, or for None the built-in one."""
        if content is None:
            return cls._default_content()
        return read_pack(cls.id, cls.pack_type, content)

    @classmethod
    @cache
    def _default_content(cls) -> Pack:
        return read_pack(cls.id, cls.pack_type, PackText(cls.default_pack(), "default.toml"))


AnyGame: TypeAlias = Game[Any, Any]
