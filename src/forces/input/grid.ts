export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
  /** Why the cells cannot be trusted. */
  fault?: string;
}

/** The rows that are not blank, from a text file or from one sheet of a workbook. */
export interface Grid {
  sheet?: string;
  rows: Row[];
}

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === '');
}
