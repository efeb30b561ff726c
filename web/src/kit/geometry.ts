type Point = [x: number, y: number];

/** In the window's pixels. */
export function centre(element: Element): Point {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export function nearestTo([x, y]: Point, elements: Element[]): Element | undefined {
  const distance = (element: Element): number => {
    const [ownX, ownY] = centre(element);
    return Math.hypot(ownX - x, ownY - y);
  };
  return [...elements].sort((a, b) => distance(a) - distance(b))[0];
}
