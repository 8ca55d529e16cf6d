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
