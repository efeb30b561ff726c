import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readCodeOrLink } from "../../client/codes";
import { lookAtTable } from "../../client/requests";
import { goToTable } from "../../client/router";
import { Button } from "../../kit/Button";
import { report } from "../../kit/errors";
import { t } from "./words";

export function CodeEntry(): JSX.Element {
  const [typed, setTyped] = useState("");
  // The code is looked up here, so that a slip can be mended without typing it all again.
  const join = (event: Event): void => {
    event.preventDefault();
    const { code, hash } = readCodeOrLink(typed);
    lookAtTable(code || "-").then((table) => goToTable(table.code + hash), report);
  };
  return (
    <form class="code-entry" onSubmit={join}>
      <input
        type="text"
        dir={typed ? "ltr" : undefined}
        aria-label={t("code.label")}
        placeholder={t("code.title")}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <Button type="submit">{t("code.go")}</Button>
    </form>
  );
}
