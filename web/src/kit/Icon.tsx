import type { JSX } from "preact";

const PATHS = {
  home: "M4 11l8-7 8 7M6 10v10h4.5v-5h3v5H18V10",
  menu: "M5 7h14M5 12h14M5 17h14",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  frame: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  play: "M8 5.5v13l11-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  again: "M19 12a7 7 0 1 1-2.5-5.4M19 3v5h-5",
  help: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.4-2 2.8M12 19v.1",
  speak: "M4 10v4h3l5 4V6l-5 4zM15.5 9.5a4 4 0 0 1 0 5M18 6.5a8 8 0 0 1 0 11",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4",
  muted: "M3 10v4h3l5 4V6l-5 4zM15.5 9l6 6M21.5 9l-6 6",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  arrow: "M4 12h15M13 6l6 6-6 6",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  chart: "M4 4v16h16M8 15l3.5-5 3 3L20 6",
  fork: "M7 21V4M3.5 7.5L7 4l3.5 3.5M7 18q0-6 6-6h7M16.5 8.5L20 12l-3.5 3.5",
  film: "M4 5h16v14H4zM10 9.5v5l4.5-2.5z",
  skip: "M5 6l8 6-8 6zM18 6v12",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  check: "M5 13l4.5 4.5L19 7",
  eye: "M2.5 12Q12 1 21.5 12 12 23 2.5 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  people:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 20a6 5.5 0 0 1 12 0M16 5.5a3 3 0 0 1 0 5.5M18 15q3 1.5 3 5",
  hand: "M9.5 14V5a1.8 1.8 0 0 1 3.6 0v5.5l5 1a2 2 0 0 1 1.5 2.3L18.4 21H10l-4.8-6.2a1.6 1.6 0 0 1 2.4-2z",
  moon: "M19.5 14.5A8 8 0 1 1 9.5 4.5a7 7 0 0 0 10 10z",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 8v4.5l3 1.5",
  cake: "M4 20h16M5.5 20v-8h13v8M12 12V8M12 4.5v.1M5.5 15.5q3.2 2 6.5 0t6.5 0",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  offline: "M4 4l16 16M3 10a13 13 0 0 1 3-2.2M11 6a13 13 0 0 1 10 4M7 14a7 7 0 0 1 4-2M12 18v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A picture from the icon set, which only ever stands beside words or a label. */
export function Prop({ src, class: className = "" }: { src: string; class?: string }): JSX.Element {
  return <img class={`prop ${className}`} src={src} alt="" draggable={false} />;
}
