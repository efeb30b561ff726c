import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { report } from "../../kit/errors";
import { Icon } from "../../kit/Icon";
import { chooseLanguage, chosenLanguage, LANGUAGES } from "../../kit/language";
import { t } from "./words";
import "./language-picker.css";

export function LanguageButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="globe" label={t("language")} onClick={() => setOpen(true)} />
      {isOpen && <LanguageDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function LanguageDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={t("language")} class="languages" onClose={onClose}>
      {[...LANGUAGES, undefined].map((code) => (
        <button
          key={code}
          type="button"
          class={`button ${code === chosenLanguage.value ? "sun" : "plain"}`}
          lang={code}
          translate={!code}
          aria-pressed={code === chosenLanguage.value}
          onClick={() => chooseLanguage(code).then(onClose, report)}
        >
          {code === chosenLanguage.value && <Icon name="check" />}
          {code ? ownName(code) : t("language.browser")}
        </button>
      ))}
    </Dialog>
  );
}

/** What a language calls itself, so that it is found from a page that one cannot read. */
function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}
