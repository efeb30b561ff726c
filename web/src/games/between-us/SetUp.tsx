import type { JSX } from "preact";
import type { Created, NewTable } from "../../client/generated/wire";
import { openTable } from "../../client/requests";
import { address, COMPOSE, go } from "../../client/router";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Choice";
import { changeRules, chosenTrack, rulesFor } from "./collection";
import { TrackChoice } from "./TrackChoice";
import { GAME, HOUSE_RULES, type HouseRules, packOf } from "./tracks";
import { t } from "./words";

/** A pack from a file goes before the chosen track. */
export function createTable(table: NewTable): Promise<Created> {
  const chosen = chosenTrack();
  const content = table.content ?? packOf(chosen.track);
  return openTable({ ...table, content, options: rulesFor(chosen) });
}

export function Fields({ players }: { players: number }): JSX.Element {
  const rules = rulesFor(chosenTrack());
  return (
    <>
      <TrackChoice players={players} />
      {!address.value.startsWith(COMPOSE) && (
        <div class="buttons">
          <Button icon="pencil" onClick={() => go(`${COMPOSE}/${GAME}`)}>
            {t("compose")}
          </Button>
        </div>
      )}
      <details>
        <summary>{t("rules.summary", { dice: t(`rule.dice.${rules.dice}`) })}</summary>
        <div class="options">
          <HouseRuleChoices rules={rules} onChange={changeRules} />
        </div>
      </details>
    </>
  );
}

interface HouseRuleChoicesProps {
  rules: HouseRules;
  onChange(change: Partial<HouseRules>): void;
}

export function HouseRuleChoices({ rules, onChange }: HouseRuleChoicesProps): JSX.Element {
  return (
    <>
      {(Object.keys(HOUSE_RULES) as (keyof HouseRules)[]).map((rule) => (
        <Choice
          key={rule}
          legend={t(`rule.${rule}`)}
          titled
          options={HOUSE_RULES[rule].map((value) => ({
            value,
            label: t(`rule.${rule}.${value}` as "rule.dice.6"),
          }))}
          value={rules[rule]}
          onChange={(value) => onChange({ [rule]: value })}
        />
      ))}
    </>
  );
}
