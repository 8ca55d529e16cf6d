import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { refitAdvice, refitPending } from '../../../../game/units/pending.ts';
import { LOST, TRACKS } from '../../../../game/units/status.ts';
import { NO_COMBAT, type Unit, type UnitCombat, unitLabel } from '../../../../game/units/unit.ts';
import { tracksHeat } from '../../../../rules/card/card.ts';
import type { Condition } from '../../../../rules/card/condition.ts';
import type { Marks } from '../../../../rules/damage/marks.ts';
import { SHUTDOWN_HEAT, shutdownHeat, WEAPON_HEAT_LIMIT } from '../../../../rules/unit/heat.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { Choice, StepperField } from '../../../kit/forms/fields.tsx';
import { Scale, Toggle } from '../../../kit/forms/picks.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { span } from '../../../kit/lists.ts';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinishIfAccepted, useSession } from '../../../link/context.ts';
import { heatLabel, TRACK_LABELS } from '../../../parts/units/wording.ts';
import { HitsField, PointsField, UsesFields } from './correctionFields.tsx';

interface Records {
  condition: Condition;
  pending: Marks;
  combat: UnitCombat;
}

/** Only what was touched is sent, so that an attack which lands meanwhile keeps the rest of its marks. */
type Correction = { [Name in keyof Records]?: Partial<Records[Name]> };

interface RecordProps<Name extends keyof Records> extends Records {
  unit: Unit;
  change: (change: Partial<Records[Name]>) => void;
}

const RECORDS = [
  { value: 'condition', label: 'In force' },
  { value: 'pending', label: 'Pending' },
  { value: 'combat', label: 'Firing' },
] as const;

const HINTS: Record<keyof Records, string> = {
  condition: 'What it moves and fires with now.',
  pending: "This round's damage, which takes effect in the End Phase.",
  combat: 'What it did in this round. The End Phase works out its heat from this.',
};

function InForce({ unit, condition, change }: RecordProps<'condition'>): JSX.Element {
  const { card } = unit;
  return (
    <>
      {TRACKS.map((track) => (
        <PointsField
          key={track}
          label={`${TRACK_LABELS[track]} left`}
          value={card[track] - condition[LOST[track]]}
          max={card[track]}
          onChange={(left) => change({ [LOST[track]]: card[track] - left })}
        />
      ))}
      {tracksHeat(card.type) && (
        <Scale
          label="Heat"
          values={span(0, shutdownHeat(unit))}
          format={(heat) => heatLabel(heat, unit)}
          value={condition.heat}
          onChange={(heat) => change({ heat })}
        />
      )}
      <HitsField effects={condition.effects} onChange={(effects) => change({ effects })} />
      <UsesFields card={card} verb="is" value={condition} onChange={change} />
    </>
  );
}

function Pending({ unit: { card }, condition, pending, change }: RecordProps<'pending'>): JSX.Element {
  return (
    <>
      {TRACKS.map((track) => (
        <PointsField
          key={track}
          label={`${TRACK_LABELS[track]} to lose`}
          value={pending[track]}
          max={card[track] - condition[LOST[track]]}
          onChange={(points) => change({ [track]: points })}
        />
      ))}
      <HitsField effects={pending.effects} onChange={(effects) => change({ effects })} />
      <UsesFields card={card} verb="was" before={condition} value={pending} onChange={change} />
    </>
  );
}

function Firing({ unit: { card }, combat, change }: RecordProps<'combat'>): JSX.Element {
  const attacks = Math.max(1, combat.attacks);
  return (
    <>
      <Toggle
        label="Has attacked"
        on={combat.attacks > 0}
        onChange={(on) => change(on ? { attacks } : { attacks: 0, fired: false, overheat: 0 })}
      />
      <Toggle
        label="Fired its weapons"
        on={combat.fired}
        onChange={(fired) => change(fired ? { fired, attacks } : { fired, overheat: 0 })}
      />
      {tracksHeat(card.type) && (
        <>
          <StepperField
            label="Overheat used"
            value={combat.overheat}
            max={Math.min(card.overheat, SHUTDOWN_HEAT)}
            onChange={(overheat) => change({ overheat, fired: true, attacks })}
          />
          <StepperField
            label="Heat from HT attacks"
            value={combat.weaponHeat}
            max={WEAPON_HEAT_LIMIT}
            onChange={(weaponHeat) => change({ weaponHeat })}
          />
        </>
      )}
    </>
  );
}

interface CorrectSheetProps {
  unit: Unit;
  inReserve: boolean;
  onClose: () => void;
}

export function CorrectSheet({ unit, inReserve, onClose }: CorrectSheetProps): JSX.Element {
  const session = useSession();
  const finish = useFinishIfAccepted(onClose);
  const { phase } = session.view;
  const form = useRef<HTMLDivElement | null>(null);
  const [chosen, choose] = useState<keyof Records>('condition');
  const [draft, setDraft] = useState<Correction>({});
  const inRound = !inReserve && (phase === 'movement' || phase === 'combat');
  const record = inRound ? chosen : 'condition';
  const condition = { ...unit.condition, ...draft.condition };
  const pointsTyped = (draft.pending?.armor ?? draft.pending?.structure) !== undefined;
  const refitted = pointsTyped ? unit.pending : refitPending(unit, { ...unit, condition });
  const advice = refitAdvice(unit.pending, refitted);
  const touched = Object.keys(draft).length > 0;
  const props = {
    unit,
    condition,
    pending: { armor: 0, structure: 0, effects: [], ...refitted, ...draft.pending },
    combat: { ...NO_COMBAT, ...unit.combat, ...draft.combat },
    change: (change: object): void => {
      // Points that the corrected armor has moved on are part of what the person sees and edits.
      const moved = record === 'pending' &&
        draft.condition &&
        refitted && { armor: refitted.armor, structure: refitted.structure };
      setDraft({ ...draft, [record]: { ...moved, ...draft[record], ...change } });
    },
  };
  const Fields = { condition: InForce, pending: Pending, combat: Firing }[record];
  const save = async (): Promise<void> => {
    const mistyped = form.current?.querySelector<HTMLElement>('[aria-invalid]');
    if (mistyped) mistyped.focus();
    else await finish({ type: 'correctUnit', unitId: unit.id, ...draft });
  };
  return (
    <Sheet title={`Correct ${unitLabel(unit)}`} onClose={onClose}>
      {inRound && (
        <Choice label="What" hint={HINTS[record]} options={RECORDS} value={record} onChange={choose} />
      )}
      <div ref={form} class="stack">
        <Fields {...props} />
      </div>
      {advice && <Banner text={`After this, ${advice}.`} />}
      <AskBeforeLeaving unsaved={touched} />
      <Button kind="primary" disabled={!touched} onClick={save}>
        Save the correction
      </Button>
    </Sheet>
  );
}
