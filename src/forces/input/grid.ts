export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
  /** Why the cells cannot be trusted. */
  fault?: string;
  /** The workbook does not show it, as under a filter. */
  hidden?: boolean;
  /** By column, what it shows of cells that are merged with one in a row above. */
  merged?: Map<number, string>;
}

/** The rows that are not blank, from a text file or from one sheet of a workbook. */
export interface Grid {
  sheet?: string;
  hidden?: boolean;
  rows: Row[];
}

/** Stands in a cell whose formula was never worked out, as when a program wrote the workbook. */
export const UNCALCULATED = '#UNCALCULATED!';

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === '');
}
