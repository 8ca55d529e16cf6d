/** One line of the results. */
export interface Figure {
  what: string;
  value: string;
  /** What it should reach, and whether it does. */
  goal?: { text: string; met: boolean };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export function megabytes(amount: number): string {
  return `${amount.toFixed(0)} MB`;
}

export function ms(amount: number): string {
  return `${amount.toFixed(amount < 10 ? 2 : 0)} ms`;
}

export function atMost(
  what: string,
  amount: number,
  limit: number,
  format: (amount: number) => string,
): Figure {
  return { what, value: format(amount), goal: { text: `at most ${format(limit)}`, met: amount <= limit } };
}

export function times(factor: number): string {
  return `${factor.toFixed(2)} ×`;
}

export function printFigures(title: string, figures: readonly Figure[]): void {
  console.log(`\n${title}`);
  for (const { what, value, goal } of figures) {
    const verdict = goal ? `  ${goal.met ? 'met' : 'MISSED'}: ${goal.text}` : '';
    console.log(`  ${what.padEnd(66)}${value.padStart(12)}${verdict}`);
  }
}
