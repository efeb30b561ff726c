"""A page that the browser translates shows what an untranslated one does."""

import pytest
from playwright.sync_api import expect

from tests.support import games

pytestmark = pytest.mark.browser

# As Chrome does, it puts two nested fonts in place of each text, now and whenever text appears.
# Its language is capitals. With `rebuilds` it also joins neighbouring texts and copies a <b> or
# <bdi>, as a translator does to change the order of words.
TRANSLATE = """(rebuilds) => {
  const replaced = [];
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!parent || !text.data.trim() || parent.closest('font, svg, noscript')) continue;
      const outer = document.createElement('font');
      const inner = outer.appendChild(document.createElement('font'));
      inner.textContent = text.data.toUpperCase();
      while (rebuilds && text.nextSibling instanceof Text) {
        inner.textContent += text.nextSibling.data.toUpperCase();
        text.nextSibling.remove();
      }
      if (rebuilds && parent.matches('b, bdi') && parent.parentElement.matches('p, span')) {
        const copy = parent.cloneNode();
        copy.append(outer);
        parent.replaceWith(copy);
      } else {
        parent.replaceChild(outer, text);
        replaced.push([outer, text]);
      }
    }
  };
  const observer = new MutationObserver(() => requestAnimationFrame(() => isOn && translate()));
  let isOn = true;
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  translate();
  window.showOriginal = () => {
    isOn = false;
    for (const [font, text] of replaced) if (font.isConnected) font.replaceWith(text);
  };
}"""

WORDED = {
    "mars": [".mars-gauges", ".prompt", ".story p"],
    "sos": [".prompt", ".player", ".story p"],
    "between-us": [".prompt", ".player", ".dock"],
    "flip-out": [".track"],
}


def expect_same(translated, plain, selector, language=str.upper):
    words = plain.page.locator(selector).text_content()
    expect(translated.page.locator(selector)).to_have_text(language(words))


@pytest.mark.parametrize(
    ("game", "rebuilds"),
    [("mars", False), ("sos", True), ("between-us", True), ("flip-out", False)],
)
def test_a_translated_game_stays_current_from_first_move_to_last(server, device, game, rebuilds):
    record = games.finished(game).record().to_json()
    translated, plain = both = [device(server, (1024, 768)).open("/replay") for _ in range(2)]
    for screen in both:
        file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
        screen.page.locator("input[type=file]").set_input_files(file)
        screen.page.get_by_role("slider").wait_for()
    translated.page.evaluate(TRANSLATE, rebuilds)
    last = int(plain.page.get_by_role("slider").get_attribute("max"))
    for frame in (1, 2, last // 3, last // 2, last - 1, 3):
        for screen in both:
            screen.page.get_by_role("slider").fill(str(frame))
            expect(screen.page.locator(".replay-viewer")).to_have_attribute(
                "data-frame", str(frame)
            )
        for part in WORDED[game]:
            words = plain.page.locator(part).all_text_contents()
            assert words
            expect(translated.page.locator(part)).to_have_text(words, ignore_case=True)
    assert translated.page.locator(f"{WORDED[game][0]} font").count() > 0


def test_a_translated_dialog_turns_its_pages_and_goes_back_to_english(server, device):
    translated, plain = both = [device(server).open() for _ in range(2)]
    for screen in both:
        screen.tap("S.O.S. in Space", "How to play")
    translated.page.evaluate(TRANSLATE, False)
    for _ in range(4):
        for screen in both:
            screen.tap("Next")
        expect_same(translated, plain, ".how .dialog-foot")
        expect_same(translated, plain, ".how-words")
    translated.page.evaluate("showOriginal()")
    expect_same(translated, plain, ".how", language=str)
    expect_same(translated, plain, ".masthead", language=str)
