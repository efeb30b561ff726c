import "./viewport.css";

/** Measures the window where there is no `dvh`, since a phone's `vh` counts its toolbars in. */
export function followViewportHeight(): void {
  if (CSS.supports("height", "1dvh")) return;
  const measure = (): void =>
    document.documentElement.style.setProperty("--measured-dvh", `${innerHeight / 100}px`);
  measure();
  addEventListener("resize", measure);
}
