/** From a draft to the engine's answers, and to the command that is sent. */

import {
  type Aimed,
  type Party,
  pieceOfParty,
  type Shot,
  type TargetParty,
  unitOfParty,
} from '../../game/combat/shot.ts';
import { isAlight } from '../../game/field/field.ts';
import { findUnit, isCharged } from '../../game/units/unit.ts';
import type { View } from '../../game/view.ts';
import {
  ATTACK_KINDS,
  type Attack,
  type AttackKind,
  attackWarnings,
  RANGE_BANDS,
} from '../../rules/attack/attack.ts';
import type { AttackOutcome } from '../../rules/attack/resolve.ts';
import { targetNumber } from '../../rules/attack/targetNumber.ts';
import type { Harm } from '../../rules/damage/resolve.ts';
import { blastPutsOut } from '../../rules/fire/units.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import { randomId } from '../platform/ids.ts';
import type { Session } from '../session/session.ts';
import type { AttackDraft, DamageDraft, Draft } from './draft.ts';
import { labelOf } from './parties.ts';
import type { Parcel } from './sending.ts';
import type { Report, Step } from './story.ts';

const USUAL: Attack = { range: 'medium' };

export function paperUnitOf(playerId: string): Party {
  return { playerId, paper: {} };
}

/** How an attack on this target begins: as the declared Charge if there is one, else as a shot. */
export function openingAttack(
  view: View,
  attacker: Party | undefined,
  target: TargetParty | undefined,
): Attack {
  const charge = attacker && unitOfParty(view, attacker)?.move?.charge;
  if (!charge || !target) return USUAL;
  const declared =
    'paper' in target ? charge.targetId === null : unitOfParty(view, target)?.id === charge.targetId;
  return declared ? { ...USUAL, kind: charge.kind } : USUAL;
}

/** The draft that a path under `attack/` begins, if it begins one. */
export function newDraft(view: View, how: string, id: string): Draft | undefined {
  const entry = { id: randomId(), start: `${how}/${id}`, round: view.round, rolls: [] };
  const between = (attacker?: Party, target?: Party): Draft => ({
    ...entry,
    type: 'attack',
    attacker,
    target,
    attack: openingAttack(view, attacker, target),
  });
  const place = findUnit(view, id);
  switch (how) {
    case 'from': {
      const targetId = place?.unit.move?.charge?.targetId;
      return between({ unitId: id }, targetId && view.units[targetId] ? { unitId: targetId } : undefined);
    }
    case 'at': {
      const enemies = view.sides.filter((side) => side !== place?.side).flatMap(({ players }) => players);
      const [only, ...others] = enemies.filter(({ onPaper }) => onPaper > 0);
      return between(only && others.length === 0 ? paperUnitOf(only.id) : undefined, { unitId: id });
    }
    case 'paper':
      return between(paperUnitOf(id));
    case 'damage':
      return { ...entry, type: 'damage', unitId: id };
    default:
      return undefined;
  }
}

/** Weapons, the kind that is chosen, and whatever else this attacker could do at some range. */
export function kindsFor({ attacker, target, attack }: Aimed, rules: RuleSwitches): AttackKind[] {
  const possible = (kind: AttackKind): boolean =>
    RANGE_BANDS.some((range) => targetNumber(attacker, target, { kind, range }, rules).allowed);
  return ATTACK_KINDS.filter((kind) => kind === 'weapon' || kind === attack.kind || possible(kind));
}

/** Counts an attack that is still in the outbox. */
export function hasAttacked({ view, outbox }: Session, unitId: string): boolean {
  return (
    Boolean(view.units[unitId]?.combat?.attacks) ||
    outbox.pending('attack').some(({ attacker }) => 'unitId' in attacker && attacker.unitId === unitId)
  );
}

export function warningsOf(session: Session, shot: Shot): string[] {
  const { view } = session;
  const attacker = unitOfParty(view, shot.attacker);
  const target = unitOfParty(view, shot.target);
  return attackWarnings(shot.attack.kind ?? 'weapon', {
    attackerHasAttacked: attacker && hasAttacked(session, attacker.id),
    targetIsCharged: target && isCharged(view.units, target.id, attacker?.id),
  });
}

/** The server takes no blank name. */
function tidy<Each extends TargetParty>(party: Each): Each {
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
  { round, rolls, fire }: AttackDraft,
  shot: Shot,
  outcome: AttackOutcome,
  steps: Step[],
): Parcel {
  const [attacker = '', target = ''] = [shot.attacker, shot.target].map((party) => labelOf(view, party));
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
      ...(burning && inferno && { ignite: { piece: { pieceId: burning.id }, inferno } }),
      rolls,
    },
    openings: [`${attacker} hit ${target} `, `${attacker} missed ${target} `],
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
  const { unitId, natural12, rolls } = draft;
  const label = labelOf(view, { unitId }) ?? '';
  return {
    command: { type: 'takeDamage', unitId, damage: harm.damage, natural12, rolls },
    openings: [`${label} took ${harm.damage} damage`],
    report: {
      headline: withFate(`${harm.damage} damage`, harm.destroyed),
      hit: true,
      steps,
      byHand: toMark(label, harm.byHand),
    },
  };
}

/** "Lantern (A1) → Warden (B1)". */
export function titleOf(view: View, draft: Draft): string {
  const name = (party: TargetParty | undefined): string => (party && labelOf(view, party)) ?? '…';
  return draft.type === 'damage'
    ? `Damage to ${name({ unitId: draft.unitId })}`
    : `${name(draft.attacker)} → ${name(draft.target)}`;
}
