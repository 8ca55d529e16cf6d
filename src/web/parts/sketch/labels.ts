/** Where the sketch's labels go, so that none covers another or a piece. All lengths are inches, with y downwards. */
import type { Point } from '../../../rules/fire/weather.ts';

/** Half the width of a piece's symbol. */
export const SYMBOL_RADIUS = 2.2;
/** The usual width of a letter, as a share of its height. */
const LETTER_WIDTH = 0.56;
/** How many lines away from its piece a label may be pushed. */
const LINES_AWAY = 3;

/** A box is placed by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export function overlap(a: Box, b: Box): number {
  const shared = (apart: number, first: number, second: number): number =>
    Math.max(0, Math.min(first, second, (first + second) / 2 - Math.abs(apart)));
  return shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);
}

/** Below, above, right and left, and then further below and above. */
function placesAround({ x, y }: Point, width: number, height: number): Box[] {
  const across = SYMBOL_RADIUS + width / 2 + height / 4;
  const lines = Array.from({ length: LINES_AWAY }, (_, line) => SYMBOL_RADIUS + height * (line + 0.55));
  const [below, above, ...further] = lines.flatMap((down) => [
    { x, y: y + down },
    { x, y: y - down },
  ]);
  return [below, above, { x: x + across, y }, { x: x - across, y }, ...further].flatMap((middle) =>
    middle ? { ...middle, width, height } : [],
  );
}

/** Each label takes the first place around its piece that is free, or else the least crowded. */
export function placeLabels(
  items: readonly (Point & { label: string })[],
  table: { width: number; depth: number },
  letter: number,
): Box[] {
  const within = (middle: number, length: number, edge: number): number =>
    Math.max(length / 2, Math.min(edge - length / 2, middle));
  const side = 2 * SYMBOL_RADIUS;
  const taken: Box[] = items.map(({ x, y }) => ({ x, y, width: side, height: side }));
  const crowding = (box: Box): number => taken.reduce((sum, other) => sum + overlap(box, other), 0);
  return items.map((item) => {
    const best = placesAround(item, [...item.label].length * LETTER_WIDTH * letter, letter)
      .map((box) => ({
        ...box,
        x: within(box.x, box.width, table.width),
        y: within(box.y, box.height, table.depth),
      }))
      .reduce((chosen, box) => (crowding(box) < crowding(chosen) - 1e-6 ? box : chosen));
    taken.push(best);
    return best;
  });
}
