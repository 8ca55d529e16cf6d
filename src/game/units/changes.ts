/** What an End Phase did to a card, as data and in words. */

import { list } from '../../common/words.ts';
import type { Card } from '../../rules/card/card.ts';
import type { Condition, Effect } from '../../rules/card/condition.ts';
import type { CriticalResult } from '../../rules/damage/critical.ts';
import { CRITICAL_EFFECTS } from '../../rules/damage/critical.ts';
import type { MotiveResult } from '../../rules/damage/motive.ts';
import { MOTIVE_DAMAGE } from '../../rules/damage/motive.ts';
import type { Harm } from '../../rules/damage/resolve.ts';
import { EFFECT_LABELS } from '../../rules/unit/effects.ts';
import type { UnitChange } from '../../rules/unit/endPhase.ts';
import { describeUnitChange } from '../../rules/unit/endPhase.ts';
import type { GameEvent } from '../battle.ts';
import type { Unit } from './unit.ts';

/** What the rolls of one lot of damage came to. */
export interface HarmFacts {
  criticals: { roll: number; result: CriticalResult }[];
  motive: { roll: number; result: MotiveResult } | null;
  crashed: boolean;
  destroyed: boolean;
}

export type Correction =
  | { key: 'armor' | 'structure' | 'heat'; from: number; to: number }
  | { key: 'hits'; before: Effect[]; after: Effect[] };

export type CardChange =
  | UnitChange
  | { key: 'fire'; heat: number; damage: number; harm: HarmFacts }
  | { key: 'corrected'; corrections: Correction[] }
  /** What the loss of its carrier did to a passenger. */
  | { key: 'lostWithCarrier' | 'setDown' }
  /** A change that was stored only in words. */
  | { key: 'phrase'; text: string };

export function harmFacts({ criticals, motive, crashed, destroyed }: Harm): HarmFacts {
  return {
    criticals: criticals.map(({ roll, result }) => ({ roll: roll.total, result })),
    motive: motive && { roll: motive.roll.total, result: motive.result },
    crashed,
    destroyed,
  };
}

/** "critical 8: Weapon Hit", "destroyed". */
export function describeHarm({ criticals, motive, crashed, destroyed }: HarmFacts): string[] {
  return [
    ...criticals.map(({ roll, result }) => `critical ${roll}: ${CRITICAL_EFFECTS.rows[result].label}`),
    ...(motive ? [`motive ${motive.roll}: ${MOTIVE_DAMAGE.rows[motive.result].label}`] : []),
    ...(crashed ? ['it goes down'] : []),
    ...(destroyed && !criticals.some(({ result }) => result === 'destroyed') ? ['destroyed'] : []),
  ];
}

export function correctionsBetween(card: Card, before: Condition, after: Condition): Correction[] {
  const figure = (
    key: 'armor' | 'structure' | 'heat',
    read: (condition: Condition) => number,
  ): Correction[] => (read(before) === read(after) ? [] : [{ key, from: read(before), to: read(after) }]);
  const hits: Correction = { key: 'hits', before: before.effects, after: after.effects };
  return [
    ...figure('armor', ({ lostArmor }) => Math.max(0, card.armor - lostArmor)),
    ...figure('structure', ({ lostStructure }) => Math.max(0, card.structure - lostStructure)),
    ...figure('heat', ({ heat }) => heat),
    ...(before.effects.join() === after.effects.join() ? [] : [hits]),
  ];
}

export function describeCorrection(correction: Correction): string {
  if (correction.key !== 'hits') return `${correction.key} ${correction.from} → ${correction.to}`;
  const named = (effects: Effect[]): string =>
    effects.map((effect) => EFFECT_LABELS.rows[effect]).join(', ') || 'none';
  return `hits ${named(correction.before)} → ${named(correction.after)}`;
}

export function describeCardChange(change: CardChange): string {
  switch (change.key) {
    case 'fire': {
      const { heat, damage, harm } = change;
      const costs = [...(heat > 0 ? [`${heat} heat`] : []), ...(damage > 0 ? [`${damage} damage`] : [])];
      return [`${list(costs)} from fire`, ...describeHarm(harm)].join(', ');
    }
    case 'corrected':
      return `Corrected: ${list(change.corrections.map(describeCorrection))}`;
    case 'lostWithCarrier':
      return 'Destroyed with its carrier';
    case 'setDown':
      return 'Set down beside the wreck, or destroyed if it cannot stand there';
    case 'phrase':
      return change.text;
    default:
      return describeUnitChange(change);
  }
}

export function changesOf({
  changes = [],
  changeFacts,
}: Pick<Unit, 'changes' | 'changeFacts'>): CardChange[] {
  return changeFacts ?? changes.map((text) => ({ key: 'phrase', text }));
}

/** The event that edits a card, and sets its list of changes. */
export function editedInEndPhase(
  playerId: string,
  unitId: string,
  change: UnitEdit,
  changeFacts: CardChange[],
): GameEvent {
  return {
    type: 'unitEdited',
    playerId,
    unitId,
    change: { ...change, changes: changeFacts.map(describeCardChange) },
    changeFacts,
  };
}

type UnitEdit = Extract<GameEvent, { type: 'unitEdited' }>['change'];
