import { list } from '../../common/words.ts';
import type { Weather, Wind } from '../../rules/fire/weather.ts';
import type { Play } from '../engine/play.ts';
import type { FieldState } from './field.ts';

/** The weather that counts in attacks and ignition: none, until the game turns fire on. */
export function weatherOf({ settings, field }: { settings: { fire: boolean }; field: FieldState }): Weather {
  return settings.fire ? { windForce: field.wind.force, conditions: field.conditions } : {};
}

/** What lay downwind no longer does once the wind has turned. */
export function setWeather(play: Play, wind: Wind, conditions = play.battle.field.conditions): void {
  const { field } = play.battle;
  play.emit({ type: 'weatherSet', wind, conditions });
  if (wind.direction === field.wind.direction) return;
  for (const { id, downwind } of Object.values(field.pieces)) {
    if (Object.keys(downwind).length > 0)
      play.emit({ type: 'pieceChanged', pieceId: id, change: { downwind: {} } });
  }
}

/** Names the smoke trails that swing round on the table when the wind turns to this one. */
export function remarkOnTrails(play: Play, { direction }: Wind): void {
  const { pieces, wind } = play.battle.field;
  const trailing = Object.values(pieces).flatMap(({ label, fire }) =>
    fire?.smoke?.trailInches ? label : [],
  );
  if (direction !== wind.direction && trailing.length > 0)
    play.remark(`swing the smoke of ${list(trailing)} to the ${direction}`);
}
