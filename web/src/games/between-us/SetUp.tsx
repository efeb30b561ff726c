import type { JSX } from "preact";
import type { Created, NewTable } from "../../generated/wire";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Choice";
import { Select } from "../../kit/fields";
import { api } from "../../shell/api";
import { address, COMPOSE, go } from "../../shell/router";
import {
  chosenTrack,
  GAME,
  HOUSE_RULES,
  type HouseRules,
  houseRules,
  isSame,
  packOf,
  savedTracks,
  TEMPLATES,
} from "./tracks";
import { t } from "./words";

/** A pack from a file goes before the chosen track. */
export function createTable(table: NewTable): Promise<Created> {
  const content = table.content ?? packOf(chosenTrack.value.track);
  return api.create({ ...table, content, options: { ...houseRules.value } });
}

export function Fields(): JSX.Element {
  const chosen = chosenTrack.value;
  const known = [...TEMPLATES, ...savedTracks.value];
  const tracks = known.some((one) => isSame(one, chosen)) ? known : [...known, chosen];
  return (
    <>
      {!address.value.startsWith(COMPOSE) && (
        <div class="buttons">
          <Button icon="pencil" onClick={() => go(`${COMPOSE}/${GAME}`)}>
            {t("compose")}
          </Button>
        </div>
      )}
      <details>
        <summary>{t("track.summary", { name: chosen.name })}</summary>
        <div class="options">
          <Select
            label={t("track")}
            value={String(tracks.findIndex((one) => isSame(one, chosen)))}
            options={tracks.map(({ name }, place) => [String(place), name])}
            onChange={(place) => {
              chosenTrack.value = tracks[Number(place)] ?? chosen;
            }}
          />
          <HouseRuleChoices />
        </div>
      </details>
    </>
  );
}

export function HouseRuleChoices(): JSX.Element {
  const rules = Object.keys(HOUSE_RULES) as (keyof HouseRules)[];
  return (
    <>
      {rules.map((rule) => (
        <Choice
          key={rule}
          legend={t(`rule.${rule}`)}
          titled
          options={HOUSE_RULES[rule].map((value) => ({
            value,
            label: t(`rule.${rule}.${value}` as "rule.dice.6"),
          }))}
          value={houseRules.value[rule]}
          onChange={(value) => {
            houseRules.value = { ...houseRules.value, [rule]: value };
          }}
        />
      ))}
    </>
  );
}
