/** The optional Initiative bonuses of headquarters and scouts (pp. 154–155). */

import { type Abilities, abilitiesOf } from '../abilities/abilities.ts';
import { withPilotSpecials } from '../pilots/pilot.ts';
import type { RuleSwitches } from '../switches.ts';
import { factsOf } from '../unit/facts.ts';
import { jammingOn } from '../unit/jamming.ts';
import { part, sum, table, type Working } from '../working.ts';
import { type Member, specialsOf } from './member.ts';

export const INITIATIVE_TOKEN_NAMES = ['command', 'signals', 'recon'] as const;
export type InitiativeToken = (typeof INITIATIVE_TOKEN_NAMES)[number];

interface TokenRow {
  label: string;
  text: string;
  /** The part of the force that must qualify. One unit at least always must. */
  share: number;
  qualifies: (abilities: Abilities) => boolean;
}

export const INITIATIVE_TOKENS = table<Record<InitiativeToken, TokenRow>>('Initiative bonuses', '154–155', {
  command: {
    label: 'Command',
    text: 'A unit has MHQ4 or more',
    share: 0,
    qualifies: (abilities) => abilities.ratingOf('headquarters') >= 4,
  },
  signals: {
    label: 'Signals',
    text: 'A quarter of the units have MHQ',
    share: 1 / 4,
    qualifies: (abilities) => abilities.ratingOf('headquarters') >= 1,
  },
  recon: {
    label: 'Recon',
    text: 'A quarter of the units have RCN',
    share: 1 / 4,
    qualifies: (abilities) => abilities.has('recon'),
  },
});

export const INITIATIVE_NOTES = table('Initiative bonuses', '154–155', {
  tokens:
    'An optional rule. Each bonus is a token, put before play on a unit that earned it. It adds nothing while that unit is destroyed or in an enemy field.',
});

/** The tokens that a side's whole force earns before play, each with the units that may hold it. */
export function initiativeTokens(
  force: readonly Member[],
): { token: InitiativeToken; holderIds: string[] }[] {
  return INITIATIVE_TOKEN_NAMES.flatMap((token) => {
    const { share, qualifies } = INITIATIVE_TOKENS.rows[token];
    const holderIds = force
      .filter((member) => qualifies(abilitiesOf(withPilotSpecials(specialsOf(member), member.unit))))
      .map(({ id }) => id);
    return holderIds.length >= Math.max(1, force.length * share) ? [{ token, holderIds }] : [];
  });
}

/** What a side adds to its roll: 1 for each token whose holder is neither destroyed nor jammed. */
export function initiativeBonus(
  held: readonly { token: InitiativeToken; holder: Member }[],
  rules: RuleSwitches,
): Working {
  return sum(
    ...held.map(({ token, holder }) => {
      const facts = factsOf(holder.unit, rules);
      const works = !facts.destroyed && !holder.absent && jammingOn(facts, holder.jammedBy).length === 0;
      return works && part(INITIATIVE_TOKENS.rows[token].label, 1);
    }),
  );
}
