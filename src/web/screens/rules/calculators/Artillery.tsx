import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import { describeWeapon } from '../../../../rules/area/weapon.ts';
import { gunOf } from '../../../../rules/artillery/guns.ts';
import { MOST_SHELLS_SEEN } from '../../../../rules/artillery/offBoard.ts';
import { A_POINT, AIRBORNE_CAVEAT } from '../../../../rules/artillery/onTable.ts';
import { SHELLS, shellsFor } from '../../../../rules/artillery/shells.ts';
import { withChance } from '../../../../rules/dice.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { InchesField } from '../../../kit/forms/InchesField.tsx';
import { type FieldsProps, flagChip, patcher } from '../../../kit/forms/patch.ts';
import { Chips, Fold, Scale } from '../../../kit/forms/picks.tsx';
import { span } from '../../../kit/lists.ts';
import { AnswerAndFields } from '../../../parts/attack/AnswerAndFields.tsx';
import { AttackerDetails, AttackerFields } from '../../../parts/attack/AttackerFields.tsx';
import { type GunChoice, GunKeys, GunnerChips, WeaponHitsField } from '../../../parts/attack/GunKeys.tsx';
import { GunSituation } from '../../../parts/attack/GunSituation.tsx';
import { filledIn } from '../../../parts/attack/paper.ts';
import { TargetDetails, TargetFields } from '../../../parts/attack/TargetFields.tsx';
import type { CalculatorProps } from '../../../parts/attack/useAttack.ts';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';
import { stored } from '../../../platform/storage.ts';
import { AreaDice } from './AreaDice.tsx';
import { type ArtilleryEntry, isOffBoard, readShot, targetOf } from './artilleryEntry.ts';

const gunner = stored<PaperUnit>('gunner', {});
const lastGun = stored<GunChoice['gun']>('gun', 'ARTS');

const MOST_CORRECTIONS = 6;

type Props = FieldsProps<ArtilleryEntry>;

function OnTableFields({ rules, weather, ...props }: Props & CalculatorProps): JSX.Element {
  const set = patcher(props);
  const unit = targetOf(props.value);
  const target = unit && { value: unit, onChange: (changed: PaperUnit) => set({ target: changed }) };
  return (
    <GunSituation
      {...props}
      attacker={gunner.value}
      target={unit ?? A_POINT}
      rules={rules}
      fire={weather !== undefined}
      atUnit={unit !== null}
      aimField={
        <Scale
          label="Aim at"
          values={[false, true]}
          format={(atUnit) => (atUnit ? 'A unit' : 'A point')}
          value={unit !== null}
          onChange={(atUnit) => set({ target: atUnit ? {} : undefined })}
        />
      }
      targetFields={
        target && (
          <>
            <TargetFields {...target} />
            <TargetDetails {...target} />
          </>
        )
      }
    />
  );
}

function OffBoardFields(props: Props): JSX.Element {
  const { mode, shell, inches, observer, corrections = 0, shellsSeen = 1 } = props.value;
  const set = patcher(props);
  const said = observer && {
    value: observer,
    onChange: (changed: typeof observer) => set({ observer: changed }),
  };
  return (
    <>
      <InchesField label="Distance" value={inches} onChange={(measured) => set({ inches: measured })} />
      {mode === 'counterBattery' && (
        <Scale
          label="Its shells seen"
          values={span(1, MOST_SHELLS_SEEN)}
          value={shellsSeen}
          onChange={(seen) => set({ shellsSeen: seen })}
        />
      )}
      {mode === 'offBoard' && !(shell && SHELLS.rows[shell].homes) && (
        <>
          <Chips
            label="Spotter"
            chips={[
              {
                label: 'Saw the point',
                on: observer !== undefined,
                onChange: (on) => set({ observer: on ? {} : undefined }),
              },
              ...(said
                ? [
                    flagChip(said, 'probe', 'Has a probe'),
                    flagChip(said, 'recon', 'Has RCN'),
                    flagChip(said, 'attacked', 'Also attacks'),
                  ]
                : []),
            ]}
          />
          <Scale
            label="Earlier shots, if a spotter sees it land"
            values={span(0, MOST_CORRECTIONS)}
            value={corrections}
            onChange={(shots) => set({ corrections: shots })}
          />
          <Chips label="Point" chips={[flagChip(props, 'zeroed', 'Pre-plotted, or hit before')]} />
        </>
      )}
    </>
  );
}

function describeFlight(rounds: number | null): string {
  if (rounds === null) return 'The book gives no flight time for that distance.';
  return rounds === 0 ? 'It lands in this round.' : `It flies for ${count(rounds, 'round')}.`;
}

export function Artillery(props: CalculatorProps): JSX.Element {
  const { rules } = props;
  const [entered, setEntry] = useState<ArtilleryEntry>({ gun: lastGun.value, mode: 'direct', attack: {} });
  // The rules may be switched while a munition is chosen.
  const gun = gunOf(entered.gun);
  const entry = { ...entered, shell: gun && shellsFor(gun, rules).find((name) => name === entered.shell) };
  const change = (changed: ArtilleryEntry): void => {
    lastGun.set(changed.gun);
    setEntry({ ...changed, override: undefined });
  };
  const fields = { value: entry, onChange: change };
  const attacker = {
    value: gunner.value,
    onChange: (unit: PaperUnit): void => {
      gunner.set(unit);
      change(entry);
    },
  };
  const reading = readShot(entry, gunner.value, props);
  const caveats = filledIn(gunner.value).airborne ? [AIRBORNE_CAVEAT] : [];
  const answer = reading.allowed ? (
    <>
      {reading.number ? (
        <WorkingDisplay
          label="To hit"
          value={{ ...withChance(reading.number), caveats }}
          onOverride={(override) => setEntry({ ...entry, override })}
        />
      ) : (
        <h2>It hits without a roll</h2>
      )}
      <p>
        {describeWeapon(reading.weapon, reading.number?.total)}.{' '}
        {reading.rounds !== undefined && describeFlight(reading.rounds)}
      </p>
    </>
  ) : (
    <WorkingDisplay label="To hit" value={reading} />
  );
  const dice = reading.allowed && (
    <AreaDice
      weapon={reading.weapon}
      number={reading.number}
      target={targetOf(entry) ?? undefined}
      rules={rules}
    />
  );
  return (
    <AnswerAndFields answer={answer} dice={dice}>
      <GunKeys rules={rules} {...fields} />
      <AttackerFields {...attacker} />
      {isOffBoard(entry) ? <OffBoardFields {...fields} /> : <OnTableFields {...props} {...fields} />}
      <AttackerDetails {...attacker} />
      <Fold
        title="Weapon Hits, pilot"
        note={[entry.weaponHits ? count(entry.weaponHits, 'hit') : [], gunner.value.pilotAbilities ?? []]
          .flat()
          .join(', ')}
      >
        <WeaponHitsField {...fields} />
        <GunnerChips {...attacker} />
      </Fold>
    </AnswerAndFields>
  );
}
