import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SheetColumn, SheetReading, SheetUpload } from "../../../client/generated/wire";
import { Checkbox, Select } from "../../../kit/fields";
import en from "./en.json";
import type { Preview } from "./preview";
import { t } from "./words";

type Field = SheetColumn["field"];

/** The values that the catalogue names under `prefix`, as a select's options. */
function optionsOf(prefix: "field." | "encoding."): [string, string][] {
  const keys = (Object.keys(en) as (keyof typeof en)[]).filter((key) => key.startsWith(prefix));
  return keys.map((key) => [key.slice(prefix.length), t(key)]);
}

const DOUBTS = ["no_columns", "no_headings", "other_headings"];

function isInDoubt({ columns, problems, warnings }: SheetReading): boolean {
  const isIgnored = columns.some(({ field, sample }) => sample && !field);
  return isIgnored || [...problems, ...warnings].some(({ key }) => DOUBTS.includes(key));
}

interface ColumnsProps extends Preview {
  onChange(change: Partial<SheetUpload>): void;
}

/** What each column was read as, to be changed. It is folded away if the headings are plain. */
export function Columns({ upload, reading, onChange }: ColumnsProps): JSX.Element {
  const [startsOpen] = useState(isInDoubt(reading));
  const fields = upload.columns ?? reading.columns.map(({ field }) => field);
  const hasHeadings = upload.has_headings ?? reading.has_headings;
  const assign = (column: number, field: Field): void => {
    // Only emotions may fill several columns.
    const others = fields.map((one) => (one === field && field !== "emotions" ? null : one));
    onChange({ columns: others.map((one, place) => (place === column ? field : one)) });
  };
  return (
    <>
      <details class="import-columns" open={startsOpen}>
        <summary>{t("columns")}</summary>
        <div>
          {reading.columns.map(
            ({ letter, heading, sample }, column) =>
              (heading || sample) && (
                <div key={letter} data-used={Boolean(fields[column])}>
                  <Select
                    label={t(heading ? "column_headed" : "column", { letter, heading })}
                    value={fields[column] ?? "none"}
                    options={optionsOf("field.")}
                    onChange={(field) => assign(column, field === "none" ? null : (field as Field))}
                  />
                  <small dir="auto">{sample}</small>
                </div>
              ),
          )}
        </div>
        <Checkbox
          label={t("has_headings")}
          checked={hasHeadings}
          onChange={(has_headings) => onChange({ has_headings })}
        />
      </details>
      {reading.encoding && (
        <Select
          label={t("encoding")}
          value={upload.encoding ?? reading.encoding}
          options={optionsOf("encoding.")}
          onChange={(encoding) => onChange({ encoding: encoding as SheetUpload["encoding"] })}
        />
      )}
    </>
  );
}
