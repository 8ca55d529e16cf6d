/** A finished draft as the command that is sent, and the report that is shown meanwhile. */

import { pieceOfParty, type Shot, type TargetParty } from '../../game/combat/shot.ts';
import { isAlight } from '../../game/field/field.ts';
import type { View } from '../../game/view.ts';
import type { AttackOutcome } from '../../rules/attack/resolve.ts';
import type { Harm } from '../../rules/damage/resolve.ts';
import { blastPutsOut } from '../../rules/fire/units.ts';
import type { AttackDraft, DamageDraft } from './draft.ts';
import { partyLabel } from './parties.ts';
import type { Parcel } from './sending.ts';
import type { Report, Step } from './story.ts';

/** The server takes no blank name, and numbers new terrain itself, since someone else may be adding some too. */
function tidy<Each extends TargetParty>(party: Each): Each {
  if ('terrain' in party) return { ...party, label: undefined };
  return 'paper' in party ? { ...party, name: party.name?.trim() || undefined } : party;
}

function toMark(label: string, lines: readonly string[] = []): Report['byHand'] {
  return lines.length > 0 ? [{ label, lines: [...lines] }] : [];
}

function withFate(headline: string, destroyed: boolean | null | undefined): string {
  return destroyed ? `${headline}: destroyed` : headline;
}

export function attackParcel(
  view: View,
  { round, rolls, takenBack, fire }: AttackDraft,
  shot: Shot,
  outcome: AttackOutcome,
  steps: Step[],
): Parcel {
  const [attacker = '', target = ''] = [shot.attacker, shot.target].map((party) => partyLabel(view, party));
  const { result, damage, heat, overheat } = outcome;
  const piece = pieceOfParty(view, shot.target);
  const burning = piece && isAlight(piece) ? piece : undefined;
  // Inferno changes what a blast does to a fire that is burning already, and lights it again if it goes out.
  const inferno = view.settings.fire && fire?.inferno;
  const blast = { damage: damage.total, infernoFire: burning?.fire?.inferno };
  const blownOut =
    burning &&
    !inferno &&
    result === 'hit' &&
    shot.attack.areaEffect &&
    blastPutsOut(blast, view.settings.rules).allowed;
  const heating = (party: TargetParty, points: number): string[] =>
    'paper' in party && points > 0 ? [`Add ${points} heat in the End Phase.`] : [];
  return {
    command: {
      type: 'attack',
      round,
      attacker: tidy(shot.attacker),
      target: tidy(shot.target),
      attack: shot.attack,
      ...(burning && inferno && { ignite: { inferno } }),
      rolls,
      takenBack,
    },
    report: {
      headline:
        result === 'miss'
          ? 'Miss'
          : withFate(
              `${result === 'flak' ? 'Flak' : 'Hit'} for ${damage.total}`,
              piece ? Boolean(piece.tf) && outcome.cf === 0 : outcome.target?.destroyed,
            ),
      hit: result !== 'miss',
      steps: blownOut
        ? [...steps, { roll: null, notes: ['The blast puts the fire out: remove its marker.'] }]
        : steps,
      byHand: [
        ...toMark(target, [...(outcome.target?.byHand ?? []), ...heating(shot.target, heat.total)]),
        ...toMark(attacker, [...outcome.attacker.byHand, ...heating(shot.attacker, overheat)]),
      ],
    },
  };
}

export function damageParcel(view: View, draft: DamageDraft, harm: Harm, steps: Step[]): Parcel {
  const { unitId, natural12, rolls, takenBack } = draft;
  const label = partyLabel(view, { unitId }) ?? '';
  return {
    command: { type: 'takeDamage', unitId, damage: harm.damage, natural12, rolls, takenBack },
    report: {
      headline: withFate(`${harm.damage} damage`, harm.destroyed),
      hit: true,
      steps,
      byHand: toMark(label, harm.byHand),
    },
  };
}
