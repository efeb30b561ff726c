import type { JSX } from "preact";
import { Notices } from "../kit/Notices";
import { Home } from "./home/Home";
import { useLoaded } from "./loading";
import { Loading, Trouble } from "./Page";
import { address, CLASSROOM, tableCode } from "./router";
import { Door } from "./table/Door";

export function App(): JSX.Element {
  return (
    <>
      <Place />
      <Notices />
    </>
  );
}

function Place(): JSX.Element {
  const code = tableCode.value;
  if (code !== null) return <Door key={code} code={code} />;
  return address.value.startsWith(CLASSROOM) ? <ClassroomDoor /> : <Home />;
}

/** The grown-ups' pages are fetched when they are first opened. */
function ClassroomDoor(): JSX.Element {
  const { value: module, error } = useLoaded(CLASSROOM, () => import("../classroom/Classroom"));
  if (error) return <Trouble message={error} />;
  return module ? <module.Classroom /> : <Loading />;
}
