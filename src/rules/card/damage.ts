/** Minimal damage: a die decides whether it deals 1. */
export const MINIMAL = '0*';

export type DamageValue = number | typeof MINIMAL;

/** Short, Medium, Long and Extreme. */
export type Damage = [DamageValue, DamageValue, DamageValue, DamageValue];

/** Reads `3`, `0*` or a dash, which is 0. Null when it is none of them. */
export function parseDamageValue(text: string): DamageValue | null {
  const value = text.replace(/\s/g, '');
  if (value === MINIMAL) return MINIMAL;
  if (/^[-–—]$/.test(value)) return 0;
  return /^\d{1,4}$/.test(value) ? Number(value) : null;
}

/** Reads three or four values, such as `3/3/0*`. Null when it is anything else. */
export function parseDamage(text: string): Damage | null {
  const values = text.split('/').map(parseDamageValue);
  if (values.length < 3 || values.length > 4 || !values.every((value) => value !== null)) return null;
  const [short = 0, medium = 0, long = 0, extreme = 0] = values;
  return [short, medium, long, extreme];
}

export function printDamage(damage: Readonly<Damage>): string {
  return (damage[3] === 0 ? damage.slice(0, 3) : damage).join('/');
}
