import { type ComponentChild, render } from "preact";
import { centre } from "./geometry";
import { animate } from "./motion";
import "./flight.css";

const FLIGHT_MS = 550;

/** Sends a picture of something across the page. What it stands for has arrived already. */
export function fly(picture: ComponentChild, from: Element | null, to: Element | null): void {
  if (!from || !to) return;
  const ghost = document.body.appendChild(document.createElement("div"));
  ghost.className = "flight";
  ghost.ariaHidden = "true";
  render(picture, ghost);
  const [start, end] = [from, to].map((place) => `${centre(place).join("px ")}px`);
  const path = [
    { translate: start, scale: 1 },
    { scale: 1.6, offset: 0.35 },
    { translate: end, scale: 0.5, rotate: "360deg" },
  ];
  const land = (): void => {
    render(null, ghost);
    ghost.remove();
  };
  const flight = animate(ghost, path, { duration: FLIGHT_MS, easing: "ease-in" });
  if (flight) flight.finished.then(land, land);
  else land();
}
