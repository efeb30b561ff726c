import type { JSX } from "preact";
import type { Created, NewTable } from "../../client/generated/wire";
import { openTable } from "../../client/requests";
import { address, COMPOSE, go } from "../../client/router";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Choice";
import { Select } from "../../kit/fields";
import {
  chooseTrack,
  chosenTrack,
  type Playable,
  playableTracks,
  type TrackRef,
} from "./collection";
import { GAME, HOUSE_RULES, type HouseRules, houseRules, packOf } from "./tracks";
import { t } from "./words";

/** A pack from a file goes before the chosen track. */
export function createTable(table: NewTable): Promise<Created> {
  const content = table.content ?? packOf(chosenTrack().track);
  return openTable({ ...table, content, options: { ...houseRules.value } });
}

function labelOf({ name, ref }: Playable): string {
  return ref.startsWith("draft:") ? t("track.draft", { name }) : name;
}

export function Fields(): JSX.Element {
  const chosen = chosenTrack();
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
        <summary>{t("track.summary", { name: labelOf(chosen) })}</summary>
        <div class="options">
          <Select
            label={t("track")}
            value={chosen.ref}
            options={playableTracks().map((one) => [one.ref, labelOf(one)])}
            onChange={(ref) => chooseTrack(ref as TrackRef)}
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
