/** The rows that only some cards and options bring. Each draws nothing unless it could change the result. */

import type { JSX } from 'preact';
import type { Jammer } from '../../../rules/abilities/ability.ts';
import { AIR_BANDS } from '../../../rules/attack/air.ts';
import { asks, type Question } from '../../../rules/attack/asks.ts';
import {
  type Attack,
  engage,
  RANGE_BANDS,
  RANGES,
  type RangeBand,
  type Target,
} from '../../../rules/attack/attack.ts';
import { MODIFIERS, STANCE_NAMES, STANCES } from '../../../rules/attack/modifiers.ts';
import type { PilotAbilityTitle } from '../../../rules/pilots/table.ts';
import type { RuleSwitches } from '../../../rules/switches.ts';
import type { Combatant } from '../../../rules/unit/facts.ts';
import { type FieldsProps, flagChip, patcher } from '../../kit/forms/patch.ts';
import { type Chip, Chips, Scale } from '../../kit/forms/picks.tsx';

/** What a game knows beyond the two ends, and so need not ask. */
export interface Known {
  /** Whether the attacker has a linked friend, and the enemy field that could cut it off. */
  network?: { linked: boolean; jammer: Jammer | undefined };
  /** The spotter is a card, which says how it moved. */
  spotter?: boolean;
  noFieldOverTarget?: boolean;
  /** Whom the attacker stalks, and whether the target has intimidated it. */
  feud?: Pick<Attack, 'quarry' | 'atIntimidator'>;
  /** The attacker's pilot abilities that have no use left. */
  spentAbilities?: readonly PilotAbilityTitle[];
}

/** An attack's fields, with the two ends that decide which of them matter. */
export interface RuleFieldsProps extends FieldsProps<Attack> {
  attacker: Combatant;
  target: Target;
  rules: RuleSwitches;
  /** The rules for fire and smoke are in use. */
  fire: boolean;
  known?: Known;
}

export function askedOf({ attacker, target, value, rules, fire }: RuleFieldsProps): Question[] {
  return asks(attacker, target, value, rules, fire);
}

function engagementOf({ attacker, target, value, rules }: RuleFieldsProps): ReturnType<typeof engage> {
  return engage(attacker, target, value, rules);
}

function bandKey(none: string): (band: RangeBand | undefined) => string {
  return (band) => (band ? RANGES.rows[band].label : none);
}

const JAMMED = 'jammed';

/** The range from the nearest linked friend that sees the target. Only one nearer than the attacker's own helps. */
function NetworkField(props: RuleFieldsProps): JSX.Element | null {
  const nearer = RANGE_BANDS.slice(0, AIR_BANDS.indexOf(engagementOf(props).band ?? 'short'));
  const { network } = props.known ?? {};
  if (nearer.length === 0 || network?.linked === false) return null;
  const { networkRange, jammedBy } = props.value;
  const none = bandKey(network ? 'No nearer' : 'None, or jammed');
  return (
    <Scale<RangeBand | typeof JAMMED | undefined>
      label="C3 friend at"
      values={[undefined, ...nearer, ...(network?.jammer ? ([JAMMED] as const) : [])]}
      format={(key) => (key === JAMMED ? 'Jammed' : none(key))}
      value={jammedBy ? JAMMED : nearer.find((band) => band === networkRange)}
      onChange={(key) =>
        patcher(props)(
          key === JAMMED
            ? { networkRange: undefined, jammedBy: network?.jammer }
            : { networkRange: key, jammedBy: undefined },
        )
      }
    />
  );
}

/** A chip for one value of a field that has at most one. */
function valueChip<Key extends keyof Attack>(
  props: FieldsProps<Attack>,
  key: Key,
  value: Attack[Key],
  label: string,
): Chip {
  return {
    label,
    on: props.value[key] === value,
    onChange: (on) => patcher(props)({ [key]: on ? value : undefined }),
  };
}

function waterChips(props: RuleFieldsProps): Chip[] {
  const { attacker, target } = engagementOf(props);
  const value = { ...props.value, attackerSubmerged: attacker.submerged, targetSubmerged: target.submerged };
  return [
    flagChip({ ...props, value }, 'attackerSubmerged', 'Attacker'),
    flagChip({ ...props, value }, 'targetSubmerged', 'Target'),
  ];
}

/** What friends add: a network's range, or the spotter of indirect fire. */
export function SupportFields(props: RuleFieldsProps): JSX.Element {
  const asked = askedOf(props);
  const spotterUnknown = !props.value.remoteSensor && !props.known?.spotter;
  const spotterMoves = asked.includes('spotterMoved') && spotterUnknown;
  return (
    <>
      {asked.includes('networkRange') && <NetworkField {...props} />}
      <Chips
        label="Spotter"
        chips={[
          spotterMoves && valueChip(props, 'spotterMoved', 'still', 'Stood still'),
          spotterMoves && valueChip(props, 'spotterMoved', 'jump', 'Jumped'),
          asked.includes('spotterAttacked') &&
            spotterUnknown &&
            flagChip(props, 'spotterAttacked', 'Also attacks'),
        ]}
      />
    </>
  );
}

/** Infantry's cover, a hidden beacon, darkness, water, and REAR weapons that fire in the same round. */
export function CircumstanceFields(props: RuleFieldsProps): JSX.Element {
  const asked = askedOf(props);
  return (
    <>
      {asked.includes('stance') && (
        <Chips
          label="Infantry"
          chips={STANCE_NAMES.map((stance) => valueChip(props, 'stance', stance, STANCES.rows[stance].label))}
        />
      )}
      {asked.includes('targetInEcm') && !props.known?.noFieldOverTarget && (
        <Chips label="Narc" chips={[flagChip(props, 'targetInEcm', "Target is in its own side's ECM")]} />
      )}
      {asked.includes('targetLit') && (
        <Chips
          label="Darkness"
          chips={[flagChip(props, 'targetLit', 'Target is in a searchlight or flare')]}
        />
      )}
      {asked.includes('submerged') && <Chips label="Under water" chips={waterChips(props)} />}
      {asked.includes('rearFired') && (
        <Scale
          label="Also fires REAR"
          values={[undefined, ...RANGE_BANDS]}
          format={bandKey('No')}
          value={props.value.rearFired}
          onChange={(rearFired) => patcher(props)({ rearFired })}
        />
      )}
    </>
  );
}

/** What is possible but unlikely between these two, for a fold. A paper unit need not list its C3 to use it. */
export function UnlikelyFields(props: RuleFieldsProps): JSX.Element {
  const asked = askedOf(props);
  const { kind, physical } = engagementOf(props);
  const mayBeLinked = !('card' in props.attacker) && !physical && kind !== 'indirect';
  return (
    <>
      {mayBeLinked && !asked.includes('networkRange') && <NetworkField {...props} />}
      {kind === 'indirect' && !props.known?.spotter && (
        <Chips
          label="No unit spots"
          chips={[flagChip(props, 'remoteSensor', MODIFIERS.rows.remoteSensor.label)]}
        />
      )}
      {!asked.includes('submerged') && <Chips label="Under water" chips={waterChips(props)} />}
    </>
  );
}
