import type { JSX } from "preact";
import "./short-names.css";

/** A name with more characters than this may be cut short. */
const LONG_NAME = 12;

/** A sentence whose long names are cut short, so that the rest of it is not. All is read out. */
export function ShortNames({ text, of }: { text: string; of: { name: string }[] }): JSX.Element {
  const name = of.find((one) => one.name.length > LONG_NAME && text.includes(one.name))?.name;
  if (!name) return <>{text}</>;
  const at = text.indexOf(name);
  return (
    <>
      <ShortNames text={text.slice(0, at)} of={of} />
      <bdi class="short-name">{name}</bdi>
      <ShortNames text={text.slice(at + name.length)} of={of} />
    </>
  );
}
