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

function luminance(color: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** Black or white, whichever has more contrast. One of them always reaches 4.5 to 1. */
export function inkOn(color: string): string {
  const light = luminance(color) + 0.05;
  return light / 0.05 > 1.05 / light ? '#000000' : '#ffffff';
}

/** The style that gives an element and its children a side's colours. */
export function sideStyle({ color }: { color: string }): Record<string, string> {
  return { '--side': color, '--on-side': inkOn(color) };
}
