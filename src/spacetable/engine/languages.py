"""How a language is named in what is stored."""

from typing import Annotated, TypeAlias

from msgspec import Meta

SOURCE_LANGUAGE = "en"

Language: TypeAlias = Annotated[
    str,
    Meta(
        pattern=r"^([a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|[0-9]{3}))?)?$(?!\n)",
        description="A language's tag, such as es or pt-BR, or none.",
    ),
]
