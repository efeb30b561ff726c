"""Stand-in voices, since a Chromium without a desktop has none."""

import json


def voice(name, lang="en-US", *, local=True, default=False, uri=None):
    return {
        "name": name,
        "lang": lang,
        "localService": local,
        "default": default,
        "voiceURI": uri or name,
    }


def with_voices(*voices):
    """A page's script. It notes each text in `said`, and each utterance in `uttered`."""
    return f"""
      Object.assign(window, {{ voices: {json.dumps(voices)}, said: [], uttered: [] }});
      window.SpeechSynthesisUtterance = class {{
        voice = null;
        constructor(text) {{ this.text = text; }}
      }};
      speechSynthesis.getVoices = () => voices;
      speechSynthesis.speak = ({{ text, voice, lang }}) => {{
        uttered.push({{ text, lang, voice: voice && voice.name }});
        if (text) said.push(text);
      }};"""


def change_voices(page, *voices):
    page.evaluate(
        "(now) => { voices = now; speechSynthesis.dispatchEvent(new Event('voiceschanged')); }",
        list(voices),
    )


def wait_until_said(page, words, by="Local"):
    """A page speaks a little after it has drawn."""
    is_said = "([words, by]) => uttered.some((one) => one.voice === by && one.text.includes(words))"
    page.wait_for_function(is_said, arg=[words, by])


SPEECH_SPY = with_voices(voice("Local"))
