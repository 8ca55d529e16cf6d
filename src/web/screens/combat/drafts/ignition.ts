/** The roll for a fire that an attack may bring with it. */

import { ignitionKind } from '../../../../game/combat/consequences.ts';
import { type Aimed, ignitionCauseOf, pieceOfParty, type Shot } from '../../../../game/combat/shot.ts';
import { damaged, ignitionOf } from '../../../../game/field/fires.ts';
import type { IgnitionAttempt, PieceRef } from '../../../../game/field/schemas.ts';
import type { View } from '../../../../game/view.ts';
import { type Attack, isPhysical } from '../../../../rules/attack/attack.ts';
import { MUNITIONS } from '../../../../rules/attack/munitions.ts';
import type { AttackOutcome } from '../../../../rules/attack/resolve.ts';
import { catchesFire, type IgnitionNumber } from '../../../../rules/fire/ignition.ts';
import type { Ruling } from '../../../../rules/working.ts';
import type { Dice } from '../../../parts/dice/dice.ts';
import { mayCatch, type PieceOrNew, pieceOrNew } from '../../../parts/field/selectors.ts';
import type { Submission } from './sending.ts';

/** What the player has said of it so far. `piece` is what a stray shot hits. */
export type FireChoices = Partial<Pick<IgnitionAttempt, 'piece' | 'inferno' | 'override'>>;

/** An inferno munition needs no saying twice. */
export function fireChoicesOf({ fire, attack }: { fire?: FireChoices; attack: Attack }): FireChoices {
  return attack.munition && MUNITIONS.rows[attack.munition].lightsFire
    ? { ...fire, inferno: true }
    : (fire ?? {});
}

export interface IgnitionTarget {
  /** Undefined for the attack's own target. */
  piece: PieceRef | undefined;
  terrain: PieceOrNew;
  number: Ruling<IgnitionNumber>;
}

export interface FiredShot {
  view: View;
  shot: Shot;
  aimed: Aimed;
  choices: FireChoices;
}

function ignitionTarget(
  { view, aimed, choices }: FiredShot,
  piece: PieceRef | undefined,
  terrain: PieceOrNew,
  deliberate: boolean,
): IgnitionTarget {
  const cause = {
    ...ignitionCauseOf(view, aimed, deliberate),
    inferno: choices.inferno,
    override: choices.override,
  };
  return { piece, terrain, number: ignitionOf(view, terrain, cause) };
}

/** The target as a hit for this much leaves it, if it is terrain that is not burning yet. */
export function targetToIgnite(fired: FiredShot, damage: number): IgnitionTarget | undefined {
  const piece = pieceOfParty(fired.view, fired.shot.target);
  const { munition } = fired.shot.attack;
  const isHarmless = munition !== undefined && MUNITIONS.rows[munition].atPoint !== undefined;
  if (!fired.view.settings.fire || !piece || !mayCatch(piece) || isHarmless) return undefined;
  return ignitionTarget(fired, undefined, { ...piece, ...damaged(piece, damage) }, true);
}

export interface FireOffer {
  accident: boolean;
  /** Undefined until the player has said what a stray shot hits. */
  toIgnite: IgnitionTarget | undefined;
}

export function fireOffer(fired: FiredShot, outcome: AttackOutcome): FireOffer | undefined {
  const { view, shot, choices } = fired;
  if (!view.settings.fire || isPhysical(shot.attack.kind ?? 'weapon')) return undefined;
  const kind = ignitionKind(outcome, Boolean(pieceOfParty(view, shot.target)?.terrain));
  if (kind === 'deliberate') {
    const struck = targetToIgnite(fired, outcome.damage.total);
    return struck?.number.allowed ? { accident: false, toIgnite: struck } : undefined;
  }
  if (!kind) return undefined;
  const terrain = choices.piece && pieceOrNew(view, choices.piece);
  return {
    accident: true,
    toIgnite: choices.piece && terrain && ignitionTarget(fired, choices.piece, terrain, false),
  };
}

/** Adds the attempt to the attack's command and report, so that both are one Undo. Inferno takes no dice. */
export function withIgnition(
  submission: Submission,
  choices: FireChoices,
  { piece, terrain, number }: IgnitionTarget,
  dice?: Dice,
): Submission {
  const { command, report } = submission;
  if (command.type !== 'attack' || !number.allowed) return submission;
  const caught = catchesFire(number, dice?.total ?? 0);
  const text = `${terrain.label} ${caught ? 'catches fire: place a fire marker' : 'does not catch fire'}.`;
  return {
    ...submission,
    command: { ...command, ignite: { ...choices, piece, dice: dice?.total, byApp: dice?.byApp } },
    report: {
      ...report,
      headline: caught ? `${report.headline}, and a fire` : report.headline,
      steps: [...report.steps, { roll: dice ? { ...dice, label: 'Ignition' } : null, notes: [text] }],
    },
  };
}
