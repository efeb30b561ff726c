"""The games in OpenSpiel. Importing this registers them, as `spacetable_sos` and so on."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any, ClassVar

import numpy as np

from spacetable.adapters.choosing import Library, read_action
from spacetable.adapters.parameters import NamedTree, defaults, tree_of
from spacetable.adapters.rewards import least_reward
from spacetable.adapters.tree import CHANCE, NOBODY, Node
from spacetable.adapters.words import say
from spacetable.engine import SetupError, State
from spacetable.engine.content import PackSource
from spacetable.engine.encoding import AnyEncoding
from spacetable.engine.extras import needing
from spacetable.engine.game import AnyGame
from spacetable.engine.game_secrets import has_no_secrets

with needing("openspiel"):
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

LIBRARY = Library("OpenSpiel", takes_solo=True)


def load(
    game: str,
    players: int | None = None,
    content: PackSource | None = None,
    *,
    max_steps: int | None = None,
    **options: object,
) -> "SpielGame":
    """Set `game` up as `spacetable.load` does. Play is cut off after `max_steps`, as a draw."""
    tree = NamedTree(LIBRARY.game_type(game)(players, options, content), max_steps)
    return _from_parameters(game, tree.parameters)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Each game has a subclass, which OpenSpiel calls with its parameters."""

    game_id: ClassVar[str]
    game_type: ClassVar[pyspiel.GameType]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        self.tree = tree = tree_of(self.game_id, params or {})
        self.game, self.encoding = tree.game, tree.encoding
        players = tree.game.players
        info = pyspiel.GameInfo(
            num_distinct_actions=len(tree.encoding.actions),
            max_chance_outcomes=len(tree.chance_actions),
            num_players=players,
            min_utility=least_reward(players),
            max_utility=1.0,
            utility_sum=0.0 if players > 1 else None,
            max_game_length=tree.max_steps,
        )
        super().__init__(self.game_type, info, tree.parameters)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self.tree.root.copy())

    def max_chance_nodes_in_history(self) -> int:
        return self.tree.max_chances

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        # Asked for its default observer, OpenSpiel passes the parameters alone.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise SetupError(say("observer_takes_nothing", names=list(params)))
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return Observer(self.encoding)
        if not self.game_type.provides_information_state_string:
            raise SetupError(say("history_has_secrets", game=self.game_id))
        return IIGObserverForPublicInfoGame(iig_obs_type, params)

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickle fails in a process that has yet to import this module."""
        return _from_parameters, (self.game_id, self.tree.parameters)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel copies every attribute of a state, so there is just the one."""

    def __init__(self, game: SpielGame, node: Node) -> None:
        super().__init__(game)
        self.node = node

    @property
    def position(self) -> State:
        """The engine's state, for a bot to look at."""
        return self.node.state

    # These run for every die, so they are the node's own methods, with no call between.
    chance_outcomes = property(attrgetter("node.odds"))
    _apply_action = property(attrgetter("node.apply"))

    def current_player(self) -> int:
        return self.node.player

    def is_chance_node(self) -> bool:
        return self.node.player == CHANCE

    def is_terminal(self) -> bool:
        return self.node.player == NOBODY

    def is_truncated(self) -> bool:
        """Whether play was cut off. OpenSpiel knows no such thing, and takes it for a draw."""
        return self.is_terminal() and self.position.outcome is None

    def returns(self) -> list[float]:
        return self.node.returns()

    # These give what OpenSpiel's own would, without the way through C++ and back.

    def legal_actions(self, player: int | None = None) -> list[int]:
        if player is None or player == self.node.player:
            return self.node.legal().copy()
        return list(super().legal_actions(player))

    def legal_actions_mask(self, player: int | None = None) -> list[int]:
        node = self.node
        if node.player < 0 or (player is not None and player != node.player):
            return list(super().legal_actions_mask(node.player if player is None else player))
        mask = [0] * len(node.tree.encoding.actions)
        for number in node.legal():
            mask[number] = 1
        return mask

    def observation_tensor(self, player: int | None = None) -> list[float]:
        node = self.node
        mover, encoding = node.player, node.tree.encoding
        if player is None and mover >= 0:
            return encoding.observe_as_list(node.state, mover, mover)
        if player is None or not 0 <= player < encoding.game.players:
            return list(super().observation_tensor(mover if player is None else player))
        return encoding.observe_as_list(node.state, player, mover if mover >= 0 else None)

    def _legal_actions(self, player: int) -> list[int]:
        return self.node.legal()

    def _action_to_string(self, player: int, action: int) -> str:
        return read_action(action, self.node.tree.actions_of(player))

    def __str__(self) -> str:
        node, tree = self.node, self.node.tree
        who = {CHANCE: "chance", NOBODY: "nobody"}.get(node.player, f"seat {node.player}")
        status = say("status", steps=node.steps, most=tree.max_steps, next=who).message
        return f"{tree.game.sketch(node.state, tree.game.seat_names())}\n{status}"

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_history, (self.get_game(), self.history())


class Observer:
    """`dict` has a view of `tensor` for each of the encoding's parts."""

    def __init__(self, encoding: AnyEncoding) -> None:
        self._encoding = encoding
        self.tensor = np.zeros(encoding.size, np.float32)
        self.dict = {
            name: self.tensor[part.cells].reshape(part.shape)
            for name, part in encoding.parts.items()
        }

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = self._observe(state, player)

    def string_from(self, state: SpielState, player: int) -> str:
        """A line for each part, with the places that are not 0, and their values unless 1."""
        cells, lines = self._observe(state, player), []
        for name, part in self._encoding.parts.items():
            entries = (
                str(place) if value == 1 else f"{place}={value:.7g}"
                for place, value in enumerate(cells[part.cells])
                if value
            )
            lines.append(" ".join([f"{name}:", *entries]))
        return "\n".join(lines)

    def _observe(self, state: SpielState, player: int) -> Any:
        mover = state.node.player
        return self._encoding.observe(state.position, player, mover if mover >= 0 else None)


def _from_parameters(game: str, parameters: Mapping[str, Any]) -> SpielGame:
    return _CLASSES[game](parameters)


def _from_history(game: SpielGame, history: list[int]) -> SpielState:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def _register(kind: type[AnyGame]) -> type[SpielGame]:
    types, is_solo = pyspiel.GameType, kind.box.max_players == 1
    is_perfect = has_no_secrets(kind)
    game_type = types(
        short_name=f"spacetable_{kind.id.replace('-', '_')}",
        long_name=kind.title(),
        dynamics=types.Dynamics.SEQUENTIAL,
        chance_mode=types.ChanceMode.EXPLICIT_STOCHASTIC,
        information=types.Information.PERFECT_INFORMATION
        if is_perfect
        else types.Information.IMPERFECT_INFORMATION,
        utility=types.Utility.GENERAL_SUM if is_solo else types.Utility.ZERO_SUM,
        reward_model=types.RewardModel.TERMINAL,
        max_num_players=kind.box.max_players,
        min_num_players=kind.box.min_players,
        provides_information_state_string=is_perfect,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults(kind),
    )
    # A class and not a closure: OpenSpiel lets go of it after Python has shut down, and freeing a
    # closure then would crash. A class refers to itself, so it is not freed.
    made = type(kind.__name__, (SpielGame,), {"game_id": kind.id, "game_type": game_type})
    pyspiel.register_game(game_type, made)
    return made


_CLASSES = {game: _register(LIBRARY.game_type(game)) for game in LIBRARY.games()}
