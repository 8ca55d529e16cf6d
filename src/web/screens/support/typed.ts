/** Reads `2`, `0.5` or `0,5`. Undefined for anything that is not from `least` to `most` in halves. */
export function typedPoints(text: string, least: number, most: number): number | undefined {
  const points = /^\s*(\d+[.,]?\d*|[.,]\d+)\s*$/.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  return points >= least && points <= most && Number.isInteger(points * 2) ? points : undefined;
}

export function pointsProblem(text: string, least: number, most: number): string | undefined {
  return typedPoints(text, least, most) === undefined
    ? `Enter from ${least} to ${most}, in steps of 0.5.`
    : undefined;
}
