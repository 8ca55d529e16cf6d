import { quoted } from '../../common/text.ts';

/** Why one value cannot be used, as a sentence. */
export class Problem {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

/** Takes a sentence about a value that was used, but not quite as written. */
export type Note = (sentence: string) => void;

export interface Range {
  label: string;
  min: number;
  max: number;
}

/** What people write for "nothing here". */
export function isNothing(text: string): boolean {
  return /^(|[-–—]+|none|n\/?a|null)$/i.test(text);
}

export function missing(label: string): Problem {
  return new Problem(`${label} is missing.`);
}

export function mustBe(label: string, wanted: string, text: string): Problem {
  return text === '' ? missing(label) : new Problem(`${label} must be ${wanted}, not ${quoted(text)}.`);
}

/** Undoes full-width digits, and a spreadsheet's scientific format such as `1.90E+01`. */
export function plainDigits(text: string): string {
  const plain = text.normalize('NFKC');
  return /^\d([.,]\d+)?e[+-]?\d+$/i.test(plain) ? String(Number(plain.replace(',', '.'))) : plain;
}

/** Reads `3`, `3.0`, `3,00` and `1,250`. `1.000` could be one or a thousand, so it is neither. */
export function parseWhole(typed: string): number | null {
  const text = plainDigits(typed);
  const digits = /^'?\+?(\d{1,9})(?:[.,]0{1,2})?$/.exec(text)?.[1];
  if (digits !== undefined) return Number(digits);
  return /^[1-9]\d?[.,' ](?!000)\d{3}$/.test(text) ? Number(text.replace(/\D/, '')) : null;
}

export function readWhole(text: string, { label, min, max }: Range, ifNothing?: number): number | Problem {
  if (ifNothing !== undefined && isNothing(text)) return ifNothing;
  const value = parseWhole(text);
  if (value !== null && value >= min && value <= max) return value;
  return mustBe(label, `a whole number from ${min} to ${max}`, text);
}

/** Spreadsheets translate TRUE and FALSE. Null when it is neither. */
export function parseYesNo(text: string): boolean | null {
  if (/^(true|yes|y|x|1|wahr|vrai|verdadero|vero|waar|ja)$/i.test(text)) return true;
  return isNothing(text) || /^(false|no|n|0|falsch|faux|falso|onwaar|nein)$/i.test(text) ? false : null;
}
