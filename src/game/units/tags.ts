import { type Forces, type Lance, onTable, type Unit, unitsIn } from './unit.ts';

/** Without I and O, which read as digits on a miniature's base. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ';

function lettersAt(index: number): string {
  const before = index < LETTERS.length ? '' : lettersAt(Math.floor(index / LETTERS.length) - 1);
  return before + LETTERS.charAt(index % LETTERS.length);
}

function lettersOf(tag: string): string {
  return tag.replace(/\d+$/, '');
}

/** Tags such as C1, C2 and C3 for units that join `mates` in a lance. None of them is `inUse`. */
export function nextTags(inUse: readonly string[], mates: readonly Unit[], count: number): string[] {
  const taken = new Set(inUse.map((tag) => tag.toUpperCase()));
  const usedLetters = new Set([...taken].map(lettersOf));
  let letters = mates.map(({ tag }) => /^([A-Z]{1,3})\d+$/.exec(tag)?.[1]).find(Boolean);
  for (let index = 0; !letters; index++) if (!usedLetters.has(lettersAt(index))) letters = lettersAt(index);

  const tags: string[] = [];
  for (let number = 1; tags.length < count; number++)
    if (!taken.has(letters + number)) tags.push(letters + number);
  return tags;
}

/** The unit among `others` that has this tag, in whatever case. */
export function holderOfTag(others: readonly Unit[], tag: string): Unit | undefined {
  return others.find((other) => other.tag.toUpperCase() === tag.toUpperCase());
}

/** The units on the table, and that side's reserves if a side is named. */
export function unitsSeenBy(
  forces: Forces<{ id: string; players: readonly { id: string; force: readonly Lance[] }[] }>,
  sideId: string | null,
): Unit[] {
  const lances = forces.sides.flatMap(({ id, players }) =>
    players.flatMap(({ force }) => (id === sideId ? force : onTable(force))),
  );
  return unitsIn(forces, lances);
}
