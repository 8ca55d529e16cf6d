/** What a card has coming in this round's End Phase. */
import { type FireEffect, fireEffect } from '../../rules/fire/units.ts';
import { shutdownHeat } from '../../rules/unit/heat.ts';
import { adjust, part, sum, type Working } from '../../rules/working.ts';
import { combatantOf, forecastOf, statusNow } from '../units/status.ts';
import { inFireOf, type Unit } from '../units/unit.ts';
import type { View } from '../view.ts';
import { type FireContext, fireMetBy } from './fires.ts';

export interface Outlook {
  heat: Working;
  /** In short phrases. Empty when nothing is coming. */
  changes: string[];
}

/** What fire will cost it. A fire that was lit under it in this round costs nothing yet. */
function fireDue({ round, settings, field }: FireContext, unit: Unit): FireEffect | undefined {
  const inFire = inFireOf(unit);
  if (!inFire || !settings.fire || field.settled.round >= round) return undefined;
  const litRound = field.pieces[fireMetBy(field, inFire) ?? '']?.fire?.litRound ?? 0;
  return litRound >= round ? undefined : fireEffect(combatantOf(unit), inFire, settings.rules);
}

/** Fire comes last of all (p. 53), so once the End Phase has begun it alone is still to come. */
export function outlookOf(table: FireContext & Pick<View, 'phase'>, unit: Unit): Outlook {
  const { rules } = table.settings;
  const now = statusNow(unit, rules);
  const settled = { status: now, heat: sum(part('Heat', now.heat)), changes: [] };
  // Before Combat nobody has fired, which would read as cooling down.
  const isDue = !now.destroyed && (table.phase === 'combat' || unit.pending !== undefined);
  const { status, heat, changes } = isDue ? forecastOf(unit, rules) : settled;
  const fire = status.destroyed ? undefined : fireDue(table, unit);
  if (!fire) return { heat, changes };
  const heated = sum(...heat.parts, ...fire.heat.parts);
  const burns = [
    fire.heat.total > 0 && `${fire.heat.total} heat from fire`,
    fire.damage.total > 0 && `${fire.damage.total} damage from fire`,
    heated.total >= shutdownHeat(now) && !status.shutDown && 'Shuts down',
  ];
  return {
    heat: adjust(heated, 'Top of the scale', Math.min(shutdownHeat(now), heated.total)),
    changes: [...changes, ...burns.filter((burn) => burn !== false)],
  };
}
