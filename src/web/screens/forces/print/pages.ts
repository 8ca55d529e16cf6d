/** Which card goes where on paper. */
import type { Force, ForceUnit, Lance } from '../../../../forces/force.ts';
import { nextTags } from '../../../../game/units/tags.ts';

/** Two cards of 88 by 63 mm across and four down fit both A4 and Letter. */
export const CARDS_ACROSS = 2;
const ROWS_DOWN = 4;

export interface TaggedUnit extends ForceUnit {
  /** Empty where the players will write it in. */
  tag: string;
}

export interface TaggedLance extends Lance {
  units: TaggedUnit[];
}

export interface CardRow {
  lance: TaggedLance;
  units: TaggedUnit[];
}

/** The tags that a game gives to the first force that is brought: A1, A2 and so on, with a letter for each lance. */
export function firstTags({ lances }: Force): string[][] {
  const firsts: string[] = [];
  return lances.map(({ units }) => {
    const tags = nextTags(firsts, [], units.length);
    firsts.push(...tags.slice(0, 1));
    return tags;
  });
}

export function withTags({ lances }: Force, tags: readonly string[][]): TaggedLance[] {
  return lances
    .map((lance, at) => ({
      ...lance,
      units: lance.units.map((unit, number) => ({ ...unit, tag: tags[at]?.[number] ?? '' })),
    }))
    .filter(({ units }) => units.length > 0);
}

function rowsOf(lance: TaggedLance): CardRow[] {
  return Array.from({ length: Math.ceil(lance.units.length / CARDS_ACROSS) }, (_, at) => ({
    lance,
    units: lance.units.slice(at * CARDS_ACROSS, (at + 1) * CARDS_ACROSS),
  }));
}

/** Each lance begins a row, and is split over pages only when no page could hold it. */
export function cardPages(lances: readonly TaggedLance[]): CardRow[][] {
  const pages: CardRow[][] = [];
  for (const rows of lances.map(rowsOf)) {
    const last = pages.at(-1);
    if (last && last.length + rows.length <= ROWS_DOWN) last.push(...rows);
    else while (rows.length > 0) pages.push(rows.splice(0, ROWS_DOWN));
  }
  return pages;
}
