import { type ComponentChildren, createContext } from "preact";

/** The head, in a 100 by 100 box, of every explorer that is drawn within. Without one she has a visor. */
export const Face = createContext<ComponentChildren>(null);
