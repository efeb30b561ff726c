import type { JSX } from "preact";
import { call } from "../../client/connection";
import type { RosterEntry } from "../../client/generated/wire";
import { contents, withKey } from "../../client/locker";
import { useLoaded } from "../../kit/loading";
import { t } from "./words";

/** A typed name that is on the roster means that child, which a visitor's grown-up must be told. */
export function KnownNames({ names }: { names: string[] }): JSX.Element {
  const typed = names.map(nickname).filter(Boolean);
  const locker = typed.length > 0 ? contents.value?.code : undefined;
  const roster = useLoaded(
    locker,
    async (): Promise<RosterEntry[]> =>
      locker ? call("GET /api/classroom/children", {}, withKey()) : [],
  );
  const children = roster.value?.map(({ child }) => child) ?? [];
  return (
    <div role="status" class="known-names">
      {typed.map((name) => {
        const [child, other] = children.filter((one) => nickname(one.nickname) === name);
        // A name that two children have is refused, with its own reason.
        if (!child || other) return null;
        const [group] = child.groups ?? [];
        return (
          <p key={child.id} class="quiet set-up-note">
            {group
              ? t("set_up.known_in_group", { name: child.nickname, group })
              : t("set_up.known", { name: child.nickname })}
          </p>
        );
      })}
    </div>
  );
}

/** As in spacetable/engine/names.py. Going through capitals folds "ß" and "ss" together. */
function nickname(name: string): string {
  return name.normalize("NFKC").toUpperCase().toLowerCase().trim().replace(/\s+/g, " ");
}
