/** What networks, spotters, munitions and markers add to a paper attack. */

import type { JSX } from 'preact';
import { ABILITIES, EXTRA_CODES } from '../../../../rules/abilities/table.ts';
import { asks, type Question } from '../../../../rules/attack/asks.ts';
import { engage, isPhysical, RANGE_BANDS, RANGES, type RangeBand } from '../../../../rules/attack/attack.ts';
import { SHOCK_NEEDS } from '../../../../rules/attack/extras.ts';
import { munitionsFor } from '../../../../rules/attack/loads.ts';
import { STANCE_NAMES, STANCES } from '../../../../rules/attack/modifiers.ts';
import { MUNITIONS } from '../../../../rules/attack/munitions.ts';
import { CARRIED } from '../../../../rules/force/transport.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { UNIT_MARKERS, type UnitMarker } from '../../../../rules/unit/markers.ts';
import { MOVEMENT, type MoveMode } from '../../../../rules/unit/moveModes.ts';
import { Choice } from '../../../kit/forms/fields.tsx';
import { type FieldsProps, flagChip, patcher } from '../../../kit/forms/patch.ts';
import { type Chip, Chips, Fold, listChips, Scale } from '../../../kit/forms/picks.tsx';
import { span } from '../../../kit/lists.ts';
import type { AttackState } from '../../../parts/attack/useAttack.ts';

type Props = Pick<AttackState, 'attacker' | 'target' | 'attack'> & { rules: RuleSwitches };
type AskingProps = Props & { asked: readonly Question[] };

const SPOTTER_MOVES: readonly MoveMode[] = ['still', 'ground', 'jump'];
/** More would be lost to the limit on heat in a round. */
const MOST_HEAT_POINTS = 2;

function bandKey(band: RangeBand | undefined): string {
  return band ? RANGES.rows[band].label : 'None';
}

function markerLabel(marker: UnitMarker): string {
  return UNIT_MARKERS.rows[marker].label;
}

function markerChips(unit: FieldsProps<PaperUnit>, offered: readonly UnitMarker[]): Chip[] {
  return listChips(offered, unit.value.markers ?? [], (markers) => patcher(unit)({ markers }), markerLabel);
}

function FriendFields({ attack, asked }: AskingProps): JSX.Element {
  const { kind, networkRange, spotterMoved = 'ground' } = attack.value;
  const set = patcher(attack);
  if (kind !== 'indirect') {
    return (
      <Scale
        label="Nearest C3 friend, if not jammed"
        values={[undefined, 'short', 'medium'] as const}
        format={bandKey}
        value={networkRange === 'long' ? undefined : networkRange}
        onChange={(band) => set({ networkRange: band })}
      />
    );
  }
  return (
    <>
      {asked.includes('spotterMoved') && (
        <Scale
          label="Spotter moved (infantry: Ground)"
          values={SPOTTER_MOVES}
          format={(mode) => MOVEMENT.rows[mode].label}
          value={spotterMoved}
          onChange={(mode) => set({ spotterMoved: mode })}
        />
      )}
      <Chips label="Spotted by" chips={[flagChip(attack, 'remoteSensor', 'A remote sensor')]} />
    </>
  );
}

function ExtraField({ attacker, target, attack, rules }: Props): JSX.Element {
  const { extra } = attack.value;
  const shot = engage(attacker.value, target.value, attack.value, rules);
  const shock = extra && ABILITIES[extra].hooks?.extra?.shock?.(shot.target, shot);
  return (
    <>
      <Choice
        label="Extra attack"
        options={[undefined, ...EXTRA_CODES].map((value) => ({ value, label: value ?? 'None' }))}
        value={extra}
        onChange={(code) =>
          patcher(attack)({ extra: code, munition: undefined, weapon: undefined, alone: undefined })
        }
      />
      {extra && (
        <p class="hint">
          {ABILITIES[extra].text}{' '}
          {typeof shock === 'number' && `Against this target the bare dice need ${SHOCK_NEEDS - shock}.`}
        </p>
      )}
    </>
  );
}

function MunitionFields({ attacker, target, attack, rules, asked }: AskingProps): JSX.Element | null {
  const { munition, heatPoints } = attack.value;
  const choices = munitionsFor(attacker.value, target.value, attack.value, rules);
  const set = patcher(attack);
  if (choices.length === 0 && !munition) {
    return rules.munitions === 'on' ? (
      <p class="hint">For munitions, type the attacker's AC, LRM, SRM, IATM or Narc among its specials.</p>
    ) : null;
  }
  return (
    <>
      <Choice
        label="Munition"
        options={[undefined, ...choices.map((choice) => choice.munition)].map((value) => ({
          value,
          label: value ? MUNITIONS.rows[value].label : 'Standard',
        }))}
        value={munition}
        onChange={(name) =>
          set({
            munition: name,
            weapon: choices.find((choice) => choice.munition === name)?.weapon,
            alone: undefined,
          })
        }
      />
      {munition && <p class="hint">{MUNITIONS.rows[munition].text}</p>}
      <Chips
        label="Fired"
        chips={[asked.includes('alone') && flagChip(attack, 'alone', `${attack.value.weapon} alone`)]}
      />
      {asked.includes('heatPoints') && (
        <Scale
          label="Points turned into heat"
          values={[...span(1, MOST_HEAT_POINTS), undefined]}
          format={(points) => points ?? 'All'}
          value={heatPoints}
          onChange={(points) => set({ heatPoints: points })}
        />
      )}
    </>
  );
}

function StateFields({ attacker, target, attack, asked }: AskingProps): JSX.Element {
  const { kind = 'weapon', stance, rearFired } = attack.value;
  const shoots = !isPhysical(kind);
  const set = patcher(attack);
  return (
    <>
      <Chips
        label="On the target"
        chips={[
          ...markerChips(target, shoots ? ['designated', 'narc'] : []),
          shoots &&
            target.value.markers?.includes('narc') === true &&
            flagChip(attack, 'targetInEcm', 'In its own ECM'),
          asked.includes('targetLit') && flagChip(attack, 'targetLit', 'Lit by a searchlight'),
          flagChip(attack, 'targetSubmerged', 'Target submerged'),
          flagChip(target, 'carriesArmor', 'Battle armor aboard'),
        ]}
      />
      {target.value.carriesArmor && (
        <p class="hint">If it rides outside: {CARRIED.rows.outside.carrierHit}</p>
      )}
      {asked.includes('stance') && (
        <Choice
          label="Infantry cover"
          options={[undefined, ...STANCE_NAMES].map((value) => ({
            value,
            label: value ? STANCES.rows[value].label : 'None',
          }))}
          value={stance}
          onChange={(value) => set({ stance: value })}
        />
      )}
      <Chips
        label="On the attacker"
        chips={[
          ...markerChips(attacker, shoots ? ['interference', 'pulse', 'haywire'] : ['interference']),
          flagChip(attack, 'attackerSubmerged', 'Attacker submerged'),
          shoots && flagChip(attack, 'surprise', 'Surprise attack from hiding'),
        ]}
      />
      {asked.includes('rearFired') && (
        <Scale
          label="REAR also fired at"
          values={[undefined, ...RANGE_BANDS]}
          format={bandKey}
          value={rearFired}
          onChange={(band) => set({ rearFired: band })}
        />
      )}
    </>
  );
}

/** The attacker is remembered from one attack to the next, so its markers show on the outside of the fold. */
export function EquipmentFields(props: Props): JSX.Element {
  const { attacker, target, attack, rules } = props;
  const asked = asks(attacker.value, target.value, attack.value, rules);
  const shoots = !isPhysical(attack.value.kind ?? 'weapon');
  return (
    <Fold
      title={shoots ? 'C3, TAG, Narc, munitions, water' : 'Riders, markers, water'}
      note={attacker.value.markers?.map(markerLabel).join(', ')}
    >
      {shoots && (
        <>
          <FriendFields asked={asked} {...props} />
          <MunitionFields asked={asked} {...props} />
          <ExtraField {...props} />
        </>
      )}
      <StateFields asked={asked} {...props} />
    </Fold>
  );
}
