"""The site's page, and what lets it be installed."""

from base64 import b64encode
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path

import msgspec
from PIL import Image

from spacetable.static_site.words import say

MANIFEST = "manifest.webmanifest"
_NIGHT = "#14113a"
_APPLE_ICON_PX = 180
_ICONS_PX = (192, 512)

_BROWSERS_WORDS = Path(__file__).parents[1] / "browser/messages"

# The one thing that must work when no other script has loaded.
_TELL_OF_FAILURE = (
    'addEventListener("error", ({ target }) => {'
    ' if (target.type === "module") [...navigator.languages, "en"]'
    '.map((tag) => document.getElementById("failure-" + tag.split("-")[0]))'
    ".find(Boolean).hidden = false"
    " }, true)"
)
_ITS_HASH = b64encode(sha256(_TELL_OF_FAILURE.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{_ITS_HASH}'; "
    "style-src 'self'; font-src 'self'; img-src 'self' data: blob:; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'self'; form-action 'none'"
)


def page_html(served_page: str, config: object) -> str:
    """The server's page, with what a file host cannot send as headers."""
    data = msgspec.json.encode(config).decode().replace("<", "\\u003c")
    head = f"""<base href="./">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="referrer" content="same-origin">
<link rel="manifest" href="{MANIFEST}">
<link rel="apple-touch-icon" href="{_icon_path(_APPLE_ICON_PX)}">
<script id="site" type="application/json">{data}</script>"""
    failure = "\n".join(map(_failure, sorted(_BROWSERS_WORDS.glob("*.json"))))
    script = '<script type="module"'
    before, _, after = served_page.replace('<base href="%BASE%">', head).partition(script)
    # The module comes last, so that the message is there by the time that it fails.
    tag, _, rest = after.partition("\n")
    ending = f"{failure}\n<script>{_TELL_OF_FAILURE}</script>\n{script}{tag}\n</body>"
    return before + rest.replace("</body>", ending)


def _failure(catalogue: Path) -> str:
    language, message = (
        catalogue.stem,
        msgspec.json.decode(catalogue.read_bytes()).get("script_failed"),
    )
    if not message:
        return ""
    about = f'id="failure-{language}" lang="{language}" dir="auto"'
    return f'<p {about} class="panel" role="alert" hidden>{escape(message)}</p>'


def installation_files() -> dict[str, bytes]:
    """With no `id`, the manifest's `start_url` tells this site from others on its host."""
    manifest = {
        "name": say("product").message,
        "description": say("description").message,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "icons": [
            {"src": _icon_path(px), "sizes": f"{px}x{px}", "type": "image/png", "purpose": purpose}
            for px in _ICONS_PX
            for purpose in ("any", "maskable")
        ],
    }
    icons = {_icon_path(px): _icon(px) for px in (_APPLE_ICON_PX, *_ICONS_PX)}
    return {MANIFEST: msgspec.json.encode(manifest), **icons}


def _icon_path(px: int) -> str:
    return f"icons/{px}.png"


def _icon(px: int) -> bytes:
    file = BytesIO()
    with Image.open(Path(__file__).with_name("icon.png")) as icon:
        icon.resize((px, px), Image.Resampling.LANCZOS).save(file, "PNG", optimize=True)
    return file.getvalue()
