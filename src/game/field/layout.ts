import type { Settings } from '../settings/settings.ts';
import type { FieldState } from './field.ts';
import type { Layout } from './schemas.ts';

interface LayoutSource {
  settings: Settings;
  field: FieldState;
  sides: readonly { id: string }[];
}

/** The field as it was laid out, before any damage. */
export function layoutOf({ settings, field, sides }: LayoutSource): Layout {
  const { notes, size, wind, conditions } = field;
  const { fire, shiftingWind, roundLimit } = settings;
  const pieces = Object.values(field.pieces).map(({ label, start, objective, at, conditions, sideId }) => {
    const side = sides.findIndex(({ id }) => id === sideId);
    return { label, ...start, objective, at, conditions, side: side < 0 ? null : side };
  });
  return { notes, size, wind, conditions, fire, shiftingWind, roundLimit, pieces };
}
