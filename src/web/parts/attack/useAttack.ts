import { useState } from 'preact/hooks';
import { type Attack, engage } from '../../../rules/attack/attack.ts';
import type { Hit } from '../../../rules/attack/hit.ts';
import { forecastHit } from '../../../rules/attack/hit.ts';
import { pilotCriticals } from '../../../rules/attack/pilots.ts';
import { type TargetNumber, targetNumber } from '../../../rules/attack/targetNumber.ts';
import { type Verdict, verdictOf } from '../../../rules/attack/verdict.ts';
import type { Weather } from '../../../rules/fire/weather.ts';
import type { RuleSwitches } from '../../../rules/switches.ts';
import type { PaperUnit } from '../../../rules/unit/facts.ts';
import type { Ruling } from '../../../rules/working.ts';
import type { FieldsProps } from '../../kit/forms/patch.ts';
import type { Stored } from '../../platform/storage.ts';
import { type DiceEntry, diceOf } from '../dice/dice.ts';
import type { RuleFieldsProps } from './RuleFields.tsx';

type Overrides = NonNullable<Attack['overrides']>;

/** Sets one of an attack's numbers by hand. Undefined goes back to the computed one. */
export type Override = (name: keyof Overrides) => (total: number | undefined) => void;

interface Draft {
  target: PaperUnit;
  attack: Attack;
  overrides?: Overrides;
  roll?: number;
}

export interface AttackState {
  attacker: FieldsProps<PaperUnit>;
  target: FieldsProps<PaperUnit>;
  attack: FieldsProps<Attack>;
  /** With the weather and the overrides, as the engine takes it. */
  whole: Attack;
  /** The attack again, with what decides which of its rows matter. */
  asking: RuleFieldsProps;
  number: Ruling<TargetNumber>;
  /** What a hit does, if a 0* comes up. */
  hit: Hit;
  roll: number | undefined;
  verdict: Verdict | undefined;
  /** The pilot abilities that earn this roll a critical roll each. */
  pilotCriticals: string[];
  enterRoll: (entered: DiceEntry) => void;
  override: Override;
  /** Clears all but the attacker and the weather. */
  next: () => void;
}

/** One paper attack being worked out. The device remembers the attacker. A `kind` in `start` always holds. */
export function useAttack(
  remembered: Stored<PaperUnit>,
  start: Attack,
  { rules, weather }: CalculatorProps,
  firstTarget: PaperUnit = {},
): AttackState {
  const [draft, setDraft] = useState<Draft>({ target: firstTarget, attack: start });
  const { target, overrides, roll } = draft;
  const attack = { ...draft.attack, kind: start.kind ?? draft.attack.kind };
  // An override or a roll belongs to the attack as it stood, so any change drops both.
  const change = (changed: Partial<Draft>): void => setDraft({ target, attack, ...changed });
  const whole = { ...attack, ...weather, overrides };
  const number = targetNumber(remembered.value, target, whole, rules);
  const rolled = number.allowed && roll !== undefined;
  const attackFields: FieldsProps<Attack> = { value: attack, onChange: (value) => change({ attack: value }) };
  return {
    attacker: {
      value: remembered.value,
      onChange: (attacker) => {
        remembered.set(attacker);
        change({});
      },
    },
    target: { value: target, onChange: (value) => change({ target: value }) },
    attack: attackFields,
    whole,
    asking: { attacker: remembered.value, target, rules, fire: weather !== undefined, ...attackFields },
    number,
    hit: forecastHit(remembered.value, target, whole, rules),
    roll,
    verdict: rolled
      ? verdictOf(engage(remembered.value, target, whole, rules), number.total, [roll])
      : undefined,
    pilotCriticals: rolled
      ? pilotCriticals(engage(remembered.value, target, whole, rules), roll - number.total)
      : [],
    enterRoll: (entered) => setDraft({ ...draft, roll: diceOf(entered).total }),
    override: (name) => (total) => setDraft({ ...draft, overrides: { ...overrides, [name]: total } }),
    next: () => {
      setDraft({
        target: firstTarget,
        attack: { ...start, windForce: attack.windForce, conditions: attack.conditions },
      });
      scrollTo(0, 0);
    },
  };
}

export interface CalculatorProps {
  rules: RuleSwitches;
  /** The game's. Without it, the player may set the weather of a shot. */
  weather?: Weather;
}
