import type { Weather } from '../../rules/fire/weather.ts';
import type { FieldState } from './field.ts';

/** The weather that counts in attacks and ignition: none, until the game turns fire on. */
export function weatherOf({ settings, field }: { settings: { fire: boolean }; field: FieldState }): Weather {
  return settings.fire ? { windForce: field.wind.force, conditions: field.conditions } : {};
}
