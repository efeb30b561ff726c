import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { plainDigits } from "../../client/codes";
import type { OptionField } from "../../client/generated/wire";
import { openTable } from "../../client/requests";
import { Choice } from "../../kit/Choice";
import { Select, TextField } from "../../kit/fields";
import type { GameModule } from "../shared/game";
import { t } from "./words";

const MOST_TILES = 6;

type Changes = Signal<Record<string, unknown>>;

/** For each game, the options that have been changed. The host checks them. */
const changesByGame = new Map<string, Changes>();

export function setUpFor(game: string, fields: OptionField[]): GameModule<unknown>["setUp"] {
  if (fields.length === 0) return undefined;
  const changes = changesByGame.get(game) ?? signal({});
  changesByGame.set(game, changes);
  return {
    Fields: () => (
      <div class="plain-options">
        {fields.map((field) => (
          <Field key={field.name} field={field} changes={changes} />
        ))}
      </div>
    ),
    create: (table) => openTable({ ...table, options: changes.value }),
  };
}

function Field({ field, changes }: { field: OptionField; changes: Changes }): JSX.Element {
  const { name, title, choices } = field;
  const usual = choices.length > 0 ? field.default : typed(field.default);
  const value = Object.hasOwn(changes.value, name) ? changes.value[name] : usual;
  const change = (to: unknown): void => {
    const { [name]: _, ...others } = changes.value;
    changes.value = to === usual ? others : { ...others, [name]: to };
  };
  if (choices.length === 0) {
    const isText = typeof field.default === "string";
    const onChange = (text: string): void => change(isText ? text : plainDigits(text));
    return <TextField label={title} value={String(value)} onChange={onChange} />;
  }
  const options = choices.map((choice) => {
    const isSwitch = typeof choice.value === "boolean" && choice.title === String(choice.value);
    const label = isSwitch ? t(choice.value ? "option.true" : "option.false") : choice.title;
    return { value: choice.value as unknown, label };
  });
  if (options.length <= MOST_TILES) {
    return <Choice legend={title} titled options={options} value={value} onChange={change} />;
  }
  return (
    <Select
      label={title}
      options={options.map(({ label }, place) => [String(place), label])}
      value={String(options.findIndex((option) => option.value === value))}
      onChange={(place) => change(options[Number(place)]?.value)}
    />
  );
}

/** A value as it is typed, which for all but a text is JSON. */
function typed(value: unknown): string {
  if (value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}
