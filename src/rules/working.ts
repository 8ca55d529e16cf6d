/** One term of a sum, with a label short enough for a phone. */
export interface Part {
  label: string;
  value: number;
}

/** A number with the parts that add up to it. */
export interface Working {
  parts: Part[];
  total: number;
}

/** Why the rules forbid something, in a sentence that a player can act on. */
export interface Impossible {
  allowed: false;
  code: string;
  message: string;
}

export type Ruling<Result = unknown> = (Result & { allowed: true }) | Impossible;

/** Reference data with the rulebook pages that it comes from. */
export interface Table<Rows> {
  title: string;
  pages: string;
  rows: Rows;
}

// The mark lets the bundler leave out a table that nothing reads.
/* @__NO_SIDE_EFFECTS__ */
export function table<Rows>(title: string, pages: string, rows: Rows): Table<Rows> {
  return { title, pages, rows };
}

export function impossible(code: string, message: string): Impossible {
  return { allowed: false, code, message };
}

export function part(label: string, value: number): Part {
  return { label, value };
}

/** Adds up the parts that apply. The first always shows; a later one only when it changes the sum. */
export function sum(...candidates: (Part | false | null | undefined)[]): Working {
  const parts: Part[] = [];
  let total = 0;
  for (const each of candidates) {
    if (!each || (each.value === 0 && parts.length > 0)) continue;
    parts.push(each);
    total += each.value;
  }
  return { parts, total };
}

/** Takes a sum to a new total, and records the difference: for halving, floors and limits. */
export function adjust(working: Working, label: string, total: number): Working {
  return { parts: sum(...working.parts, part(label, total - working.total)).parts, total };
}

const OVERRIDE = 'Override';

/** The table is the authority: a number that the players set replaces the computed one. */
export function override(working: Working, total: number | undefined): Working {
  return total === undefined ? working : adjust(working, OVERRIDE, total);
}

export function isOverridden({ parts }: Working): boolean {
  return parts.some(({ label }) => label === OVERRIDE);
}

/** "needed 7", or "needed 7 by override". */
export function describeNeeded(total: number, byOverride: boolean): string {
  return `needed ${total}${byOverride ? ' by override' : ''}`;
}

/** `+2`, `−1` or `0`. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace('-', '−');
}
