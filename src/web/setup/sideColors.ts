export const SIDE_COLORS = [
  { name: 'Red', color: '#c9302c' },
  { name: 'Blue', color: '#2563c9' },
  { name: 'Green', color: '#1f7a44' },
  { name: 'Gold', color: '#e8b81c' },
  { name: 'Purple', color: '#7b3fbf' },
  { name: 'Orange', color: '#f0802b' },
  { name: 'Teal', color: '#25b5b0' },
  { name: 'White', color: '#eeeeee' },
  { name: 'Black', color: '#202020' },
] as const;

/** The first of the usual colours that no side has. */
export function unusedColor(sides: readonly { color: string }[]): { name: string; color: string } {
  return SIDE_COLORS.find(({ color }) => !sides.some((side) => side.color === color)) ?? SIDE_COLORS[0];
}
