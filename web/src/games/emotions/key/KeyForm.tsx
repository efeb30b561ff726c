import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adoptKey } from "../../../client/locker";
import { Button } from "../../../kit/Button";
import { TextField } from "../../../kit/fields";
import { Progress } from "../../../kit/Progress";
import { useWork } from "../../../kit/work";
import { t } from "./words";
import "./key-form.css";

export function KeyForm({ onAdopted }: { onAdopted?: (() => void) | undefined }): JSX.Element {
  const [typed, setTyped] = useState("");
  const work = useWork();
  const submit = (event: Event): void => {
    event.preventDefault();
    work.run(() => adoptKey(typed).then(onAdopted));
  };
  return (
    <form class="key-form" onSubmit={submit}>
      <TextField label={t("key.type")} value={typed} onChange={setTyped} />
      <Progress work={work} />
      <Button type="submit">{t("key.use")}</Button>
    </form>
  );
}
