import type { JSX } from "preact";
import { Notices } from "../kit/Notices";
import { Home } from "./home/Home";
import { tableCode } from "./router";
import { Door } from "./table/Door";

export function App(): JSX.Element {
  const code = tableCode.value;
  return (
    <>
      {code === null ? <Home /> : <Door key={code} code={code} />}
      <Notices />
    </>
  );
}
