/** The roll for a fire that an attack may bring with it. */

import { type Aimed, ignitionCauseOf, pieceOfParty, type Shot } from '../../game/combat/shot.ts';
import { damaged, ignitionOf } from '../../game/field/fires.ts';
import type { IgnitionAttempt, PieceRef } from '../../game/field/schemas.ts';
import type { View } from '../../game/view.ts';
import { isPhysical } from '../../rules/attack/attack.ts';
import type { AttackOutcome } from '../../rules/attack/resolve.ts';
import { catchesFire, type IgnitionNumber } from '../../rules/fire/ignition.ts';
import type { Ruling } from '../../rules/working.ts';
import { mayCatch, type Prospect, prospectOf } from '../field/selectors.ts';
import type { Dice } from '../kit/dice.ts';
import type { Parcel } from './sending.ts';

/** What the player has said of it so far. `piece` is what a stray shot hits. */
export type FireChoices = Partial<Pick<IgnitionAttempt, 'piece' | 'inferno' | 'override'>>;

export interface Tinder {
  /** Undefined for the attack's own target. */
  piece: PieceRef | undefined;
  prospect: Prospect;
  number: Ruling<IgnitionNumber>;
}

export interface FiredShot {
  view: View;
  shot: Shot;
  aimed: Aimed;
  choices: FireChoices;
}

function tinder(
  { view, aimed, choices }: FiredShot,
  piece: PieceRef | undefined,
  prospect: Prospect,
  deliberate: boolean,
): Tinder {
  const spark = {
    ...ignitionCauseOf(view, aimed, deliberate),
    inferno: choices.inferno,
    override: choices.override,
  };
  return { piece, prospect, number: ignitionOf(view, prospect, spark) };
}

/** The target as a hit for this much leaves it, if it is terrain that is not burning yet. */
export function struckTinder(fired: FiredShot, damage: number): Tinder | undefined {
  const piece = pieceOfParty(fired.view, fired.shot.target);
  if (!fired.view.settings.fire || !piece || !mayCatch(piece)) return undefined;
  return tinder(fired, undefined, { ...piece, ...damaged(piece, damage) }, true);
}

export interface FireOffer {
  accident: boolean;
  /** Undefined until the player has said what a stray shot hits. */
  tinder: Tinder | undefined;
}

export function fireOffer(fired: FiredShot, outcome: AttackOutcome): FireOffer | undefined {
  const { view, shot, choices } = fired;
  if (!view.settings.fire || isPhysical(shot.attack.kind ?? 'weapon')) return undefined;
  if (outcome.result === 'hit' && pieceOfParty(view, shot.target)?.terrain) {
    const struck = struckTinder(fired, outcome.damage.total);
    return struck?.number.allowed ? { accident: false, tinder: struck } : undefined;
  }
  if (!outcome.accident) return undefined;
  const prospect = choices.piece && prospectOf(view, choices.piece);
  return {
    accident: true,
    tinder: choices.piece && prospect && tinder(fired, choices.piece, prospect, false),
  };
}

/** Adds the attempt to the attack's command and report, so that both are one Undo. Inferno takes no dice. */
export function withIgnition(
  parcel: Parcel,
  choices: FireChoices,
  { piece, prospect, number }: Tinder,
  dice?: Dice,
): Parcel {
  const { command, report } = parcel;
  if (command.type !== 'attack' || !number.allowed) return parcel;
  const caught = catchesFire(number, dice?.total ?? 0);
  const text = `${prospect.label} ${caught ? 'catches fire: place a fire marker' : 'does not catch fire'}.`;
  return {
    ...parcel,
    command: { ...command, ignite: { ...choices, piece, dice: dice?.total, byApp: dice?.byApp } },
    report: {
      ...report,
      headline: caught ? `${report.headline}, and a fire` : report.headline,
      steps: [...report.steps, { roll: dice ? { ...dice, label: 'Ignition' } : null, notes: [text] }],
    },
  };
}
