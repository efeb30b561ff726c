"""Every way in which input can be bad."""

from spacetable.engine.wording import Sentence


class SpacetableError(ValueError):
    """Bad input. `str(error)` names the cause; `error.sentence` has its key and parameters."""

    def __init__(self, sentence: Sentence) -> None:
        super().__init__(sentence)
        self.sentence = sentence

    def __str__(self) -> str:
        return self.sentence.message


class IllegalAction(SpacetableError):
    """The rules do not allow this action now."""


class SetupError(SpacetableError):
    """An unknown game, bot, option or value, or a number of players that does not fit."""


class ContentError(SpacetableError):
    """A content pack that cannot be read or played."""


class RecordError(SpacetableError):
    """A record that cannot be read or replayed."""
