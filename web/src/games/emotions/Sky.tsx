import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { EmotionsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import { Art } from "../../kit/Art";
import { Pips } from "../../kit/art/pips";
import { Die, TUMBLE_MS, Unrolled } from "../../kit/Die";
import { Icon } from "../../kit/Icon";
import { animate, useChange } from "../../kit/motion";
import { useAspect } from "../../kit/size";
import { play } from "../../kit/sound";
import { TapMe } from "../../kit/TapMe";
import { ChildButton } from "./ChildButton";
import { flightPath, HOP_MS } from "./flight";
import { layOut, type RouteLayout } from "./geometry";
import { RouteMap } from "./RouteMap";
import { Ship } from "./Ship";
import { t } from "./words";
import "./sky.css";

const FACES = [1, 2, 3, 4, 5, 6];

interface SkyProps {
  table: Table<EmotionsView>;
  isFlying: boolean;
  onRoll(): void;
  onSeeCard(): void;
}

/** The route with its ships, and the die. */
export function Sky({ table, isFlying, onRoll, onSeeCard }: SkyProps): JSX.Element {
  const { view } = table;
  const room = useRef<HTMLDivElement>(null);
  const layout = layOut(view.route.earth, useAspect(room));
  const roll = table.offers.find(({ action }) => action === "roll");
  const pips = (face: number): JSX.Element => (
    <Art key={face}>
      <Pips count={face} />
    </Art>
  );
  return (
    <div class="emotions-sky">
      <div ref={room} class="emotions-route-room">
        <div class="emotions-route" style={{ "--across": layout.width, "--down": layout.height }}>
          <RouteMap route={view.route} layout={layout} />
          <ul aria-label={t("route")}>
            {table.seats.map((_, seat) => (
              <FlyingShip key={seat} {...{ table, seat, layout }} />
            ))}
          </ul>
        </div>
      </div>
      <div class="emotions-die-tray" data-seat={view.active}>
        <ChildButton
          class="emotions-die"
          name={roll ? say(roll) : t("die.shows", { face: view.die })}
          action="roll"
          onTap={roll && onRoll}
        >
          <Die
            face={view.die && !roll ? pips(view.die) : <Unrolled />}
            others={FACES.map(pips)}
            throws={isFlying ? table.seq : 0}
          />
          {roll && <TapMe />}
        </ChildButton>
        {isFlying && (
          <ChildButton class="emotions-pile" name={t("card.see")} onTap={onSeeCard}>
            <Icon name="help" />
          </ChildButton>
        )}
      </div>
    </div>
  );
}

interface FlyingShipProps {
  table: Table<EmotionsView>;
  seat: number;
  layout: RouteLayout;
}

function FlyingShip({ table, seat, layout }: FlyingShipProps): JSX.Element {
  const { ships, route, active } = table.view;
  const ship = useRef<HTMLLIElement>(null);
  const square = table.status === "ended" ? route.earth : (ships[seat] ?? 0);
  const place = (at: number): { left: string; top: string } => {
    const { x = 0, y = 0 } = layout.squares[at] ?? {};
    return { left: `${(100 * x) / layout.width}%`, top: `${(100 * y) / layout.height}%` };
  };
  useChange(table.seq, () => {
    const path = seat === active ? flightPath(table.events) : [];
    const hops = path.length - 1;
    if (hops < 1) return;
    const timing = { delay: TUMBLE_MS, duration: hops * HOP_MS, fill: "backwards" } as const;
    const stops = path.map((at) => ({ ...place(at), easing: "ease-in-out" }));
    if (!animate(ship.current, stops, timing)) return;
    for (let hop = 0; hop < hops; hop += 1) play("hop", (TUMBLE_MS + hop * HOP_MS) / 1000);
  });
  // Ships that share a square stand side by side.
  const company = ships.flatMap((at, other) =>
    at === square || square !== ships[seat] ? other : [],
  );
  const shift = company.indexOf(seat) - (company.length - 1) / 2;
  const name = table.seats[seat]?.name ?? "";
  const where = square === route.earth ? "route.landed" : "route.ship";
  return (
    <li
      ref={ship}
      style={{ ...place(square), "--shift": shift, "--company": company.length }}
      aria-current={(seat === active && table.status === "playing") || undefined}
    >
      <Ship pilot={table.seats[seat] ?? {}} seat={seat} />
      <span class="unseen">{t(where, { name, square, earth: route.earth })}</span>
    </li>
  );
}
