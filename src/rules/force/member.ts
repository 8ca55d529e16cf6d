import type { Jammer } from '../abilities/ability.ts';
import type { Combatant } from '../unit/facts.ts';

/** A unit among others of its side. */
export interface Member {
  id: string;
  unit: Combatant;
  /** Proposed networks keep a lance together where they can. */
  lanceId?: string;
  /** It is aboard a transport, or otherwise off the table. */
  absent?: boolean;
  /** The enemy field that it stands in. */
  jammedBy?: Jammer;
  /** How many End Phases have passed since it was lost: 1 in the round after. A standby master counts its rounds by this. */
  roundsLost?: number;
}

/** As printed, since no damage changes the specials that tie units together. */
export function specialsOf({ unit }: Pick<Member, 'unit'>): readonly string[] {
  return 'card' in unit ? unit.card.specials : (unit.specials ?? []);
}
