import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOMBS, type BombName, bombsFor } from '../../../../rules/aerospace/bombs.ts';
import {
  type ControlCause,
  controlNumber,
  POSITION_TEXTS,
  resolveControl,
  resolveDescent,
} from '../../../../rules/aerospace/control.ts';
import { AIR_ATTACK_NOTES, AIR_DAMAGE_NOTES } from '../../../../rules/aerospace/notes.ts';
import { aimBomb, aimStrafe, strafeNumber } from '../../../../rules/aerospace/runs.ts';
import { describeWeapon } from '../../../../rules/area/weapon.ts';
import { POSITIONS } from '../../../../rules/attack/air.ts';
import { withChance } from '../../../../rules/dice.ts';
import { ALTITUDE_NAMES, ALTITUDES, ASSUMED_ALTITUDE } from '../../../../rules/unit/altitude.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { Choice } from '../../../kit/forms/fields.tsx';
import { flagChip, patcher } from '../../../kit/forms/patch.ts';
import { Chips, Fold, Scale, Toggle } from '../../../kit/forms/picks.tsx';
import { AnswerAndFields } from '../../../parts/attack/AnswerAndFields.tsx';
import { AttackerDetails, AttackerFields, SkillField } from '../../../parts/attack/AttackerFields.tsx';
import { TargetNumberDisplay } from '../../../parts/attack/attackParts.tsx';
import { PilotFold } from '../../../parts/attack/PilotFields.tsx';
import { filledIn } from '../../../parts/attack/paper.ts';
import {
  CoverFields,
  DamageValueField,
  OtherModifierField,
  OverheatField,
  RangeField,
  SmokeField,
} from '../../../parts/attack/SituationFields.tsx';
import { TargetDetails, TargetFields } from '../../../parts/attack/TargetFields.tsx';
import { SpecialsText } from '../../../parts/attack/unitFields.tsx';
import { type AttackState, type CalculatorProps, useAttack } from '../../../parts/attack/useAttack.ts';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';
import { stored } from '../../../platform/storage.ts';
import { AreaDice } from './AreaDice.tsx';
import { DiceSteps } from './DiceSteps.tsx';
import { Shot, shooter } from './ToHit.tsx';

const A_FIGHTER: PaperUnit = { type: 'AF', altitude: 'low' };
const flyer = stored<PaperUnit>('flyer', A_FIGHTER);

/** `children` are the keys that choose among the kinds. */
type KindProps = CalculatorProps & { children: ComponentChildren };

function Strike({ children, ...props }: KindProps): JSX.Element {
  return <Shot state={useAttack(flyer, {}, props)} {...props} first={children} />;
}

function GroundToAir({ children, ...props }: KindProps): JSX.Element {
  return (
    <Shot state={useAttack(shooter, { range: 'medium' }, props, A_FIGHTER)} {...props} first={children} />
  );
}

function AirToAir({ children, ...props }: KindProps): JSX.Element {
  const state = useAttack(flyer, { range: 'medium', position: 'headOn' }, props, A_FIGHTER);
  const { position = 'headOn' } = state.attack.value;
  const needs = controlNumber(filledIn(flyer.value), 'engagement').total;
  const first = (
    <>
      {children}
      <Choice
        label={`After the Control Rolls (the attacker needs ${needs})`}
        hint={POSITION_TEXTS[position].text}
        options={POSITIONS.map((value) => ({ value, label: POSITION_TEXTS[value].label }))}
        value={position}
        onChange={(value) =>
          patcher(state.attack)({ position: value, kind: value === 'tailed' ? 'rearWeapons' : undefined })
        }
      />
    </>
  );
  return <Shot state={state} {...props} first={first} />;
}

/** What a strafe and a bomb both ask last. A VTOL's range is its height. */
function RunDetails({ attacker, target, attack, asking }: AttackState): JSX.Element {
  return (
    <>
      {filledIn(attacker.value).motive === 'v' && <RangeField label="Its height" {...attack} />}
      <AttackerDetails {...attacker} />
      <PilotFold attacker={attacker} target={target} asking={asking} />
      <Fold title="Other">
        <OtherModifierField {...attack} />
      </Fold>
    </>
  );
}

function Strafe({ children, ...props }: KindProps): JSX.Element {
  const { rules } = props;
  const state = useAttack(flyer, { damageValue: 2 }, props);
  const { attacker, target, attack, asking, whole } = state;
  const number = strafeNumber(attacker.value, target.value, whole, rules);
  const strafe = aimStrafe(attacker.value, whole, rules);
  const answer = (
    <>
      <TargetNumberDisplay value={number} onOverride={state.override('targetNumber')} />
      {number.allowed && strafe.allowed && (
        <WorkingDisplay
          small
          label="Damage to each"
          value={strafe.damage}
          onOverride={state.override('damage')}
        />
      )}
    </>
  );
  const dice = number.allowed && strafe.allowed && (
    <AreaDice weapon={strafe.weapon} number={number} target={target.value} rules={rules} />
  );
  return (
    <AnswerAndFields answer={answer} dice={dice}>
      {children}
      <AttackerFields {...attacker} />
      <DamageValueField label="Short damage" {...attack} />
      <OverheatField most={number.allowed ? number.maxOverheat : 0} {...attack} />
      <TargetFields {...target} />
      <CoverFields {...asking} />
      <SmokeField rules={rules} {...attack} />
      <TargetDetails {...target} />
      <RunDetails {...state} />
    </AnswerAndFields>
  );
}

function Bomb({ children, ...props }: KindProps): JSX.Element {
  const { rules } = props;
  const state = useAttack(flyer, {}, props);
  const [wanted, setWanted] = useState<BombName>();
  const [marked, setMarked] = useState(false);
  const facts = filledIn(flyer.value);
  const kinds = bombsFor(facts, rules).filter((name) => BOMBS.rows[name].drops);
  const bomb = kinds.find((name) => name === wanted) ?? kinds[0] ?? 'highExplosive';
  const aimed = aimBomb(flyer.value, { bomb, marked, attack: state.whole }, rules);
  const answer = (
    <>
      <TargetNumberDisplay
        value={aimed.allowed ? { allowed: true, ...aimed.number } : aimed}
        onOverride={state.override('targetNumber')}
      />
      {aimed.allowed && <p>{describeWeapon(aimed.weapon)}.</p>}
    </>
  );
  return (
    <AnswerAndFields
      answer={answer}
      dice={aimed.allowed && <AreaDice weapon={aimed.weapon} number={aimed.number} rules={rules} />}
    >
      {children}
      <AttackerFields {...state.attacker} />
      <p class="hint">{AIR_ATTACK_NOTES.rows[ALTITUDES.rows[facts.altitude ?? ASSUMED_ALTITUDE].bombing]}</p>
      <Choice
        label="Bomb"
        hint={BOMBS.rows[bomb].text}
        options={kinds.map((value) => ({ value, label: BOMBS.rows[value].label }))}
        value={bomb}
        onChange={setWanted}
      />
      {BOMBS.rows[bomb].guided !== undefined && (
        <Toggle label="A friend's TAG has marked the spot" on={marked} onChange={setMarked} />
      )}
      <RunDetails {...state} />
    </AnswerAndFields>
  );
}

function ControlRoll({ children, rules }: KindProps): JSX.Element {
  const [cause, setCause] = useState<ControlCause>('endPhase');
  const unit = { value: flyer.value, onChange: (changed: PaperUnit): void => void flyer.set(changed) };
  const number = controlNumber(filledIn(unit.value), cause);
  const { altitude = ASSUMED_ALTITUDE } = unit.value;
  const dice = (
    <DiceSteps<unknown>
      key={JSON.stringify([cause, number, altitude])}
      resolve={(totals) =>
        cause === 'engagement'
          ? resolveControl(number, totals)
          : resolveDescent(unit.value, cause, rules, totals)
      }
    />
  );
  return (
    <AnswerAndFields dice={dice} answer={<WorkingDisplay label="Control Roll" value={withChance(number)} />}>
      {children}
      <SkillField {...unit} />
      <Scale<ControlCause>
        label="Rolled for"
        values={['endPhase', 'engagement']}
        format={(each) => (each === 'endPhase' ? 'Damage taken' : 'Air to air')}
        value={cause}
        onChange={setCause}
      />
      {cause === 'endPhase' && (
        <Scale
          label="Altitude"
          values={ALTITUDE_NAMES}
          format={(each) => ALTITUDES.rows[each].label}
          value={altitude}
          onChange={(each) => patcher(unit)({ altitude: each })}
        />
      )}
      <Chips
        label="Critical hits"
        chips={[flagChip(unit, 'crewHit', 'Crew Hit'), flagChip(unit, 'thrusterHit', 'Thruster Hit')]}
      />
      <SpecialsText label="All its specials" example="VR, BOMB2" {...unit} />
      {cause === 'endPhase' && (
        <p class="hint">{`${AIR_DAMAGE_NOTES.rows.control} ${AIR_DAMAGE_NOTES.rows.crash}`}</p>
      )}
    </AnswerAndFields>
  );
}

const KINDS = {
  Strike,
  Strafe,
  Bomb,
  'Ground to air': GroundToAir,
  'Air to air': AirToAir,
  'Control Roll': ControlRoll,
};

export function Aerospace(props: CalculatorProps): JSX.Element {
  const [kind, setKind] = useState<keyof typeof KINDS>('Strike');
  const Kind = KINDS[kind];
  const names = Object.keys(KINDS) as (keyof typeof KINDS)[];
  return (
    <Kind {...props}>
      <Scale label="Work out" values={names} value={kind} onChange={setKind} />
    </Kind>
  );
}
