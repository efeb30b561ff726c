import type { JSX } from "preact";
import { Choice } from "../../../kit/Choice";
import { ALL_DAYS, type Days, lastDays } from "./days";
import { t } from "./words";

const PRESET_DAYS = [30, 90, 365];
const LAST_DAY = "9999-12-31";

interface DaysChoiceProps {
  days: Days;
  onChange(days: Days): void;
}

export function DaysChoice({ days, onChange }: DaysChoiceProps): JSX.Element {
  const presets = [
    { value: ALL_DAYS, label: t("days.all") },
    ...PRESET_DAYS.map((count) => ({ value: lastDays(count), label: t("days.last", { count }) })),
  ];
  const preset = presets.find(({ value }) => value.from === days.from && value.to === days.to);
  return (
    <div class="panel days-choice screen-only">
      <Choice
        legend={t("days")}
        options={presets}
        value={preset?.value ?? days}
        onChange={onChange}
      />
      <div class="tools">
        {(["from", "to"] as const).map((end) => (
          <label key={end} class="field">
            {t(`days.${end}`)}
            <input
              type="date"
              max={LAST_DAY}
              value={days[end]}
              onChange={(event) => onChange({ ...days, [end]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
    </div>
  );
}
