import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { modesFor } from '../../../../game/units/aboard.ts';
import { fliesOnThrust } from '../../../../game/units/flight.ts';
import {
  isHullDown,
  isStationary,
  modeOf,
  type Unit,
  type UnitMove,
  unitLabel,
} from '../../../../game/units/unit.ts';
import { PHYSICAL_ATTACKS } from '../../../../rules/attack/physical.ts';
import { isLarge } from '../../../../rules/unit/facts.ts';
import { MOVEMENT, type MoveMode } from '../../../../rules/unit/moveModes.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { Choice, Problem } from '../../../kit/forms/fields.tsx';
import { Chips, listChips, Toggle } from '../../../kit/forms/picks.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../../link/context.ts';
import { ExposureFields } from '../../../parts/field/exposure.tsx';
import { threatensUnits } from '../../../parts/field/selectors.ts';
import { chargeKindOf, distanceText, footingsOf } from '../../../parts/units/moves.ts';
import { FOOTING_LABELS, FOOTINGS } from '../../../parts/units/wording.ts';
import { turnEndedBy } from '../marking.ts';
import { type ChargeDraft, ChargeFields } from './ChargeFields.tsx';
import { FlightEditor } from './FlightEditor.tsx';

interface MoveEditorProps {
  unit: Unit;
  onClose: () => void;
}

function GroundEditor({ unit, onClose }: MoveEditorProps): JSX.Element {
  const session = useSession();
  const finish = useFinish(onClose);
  const { round, settings } = session.view;
  const { rules } = settings;
  const modes = modesFor(session.view, unit);
  const [chosenMode, setMode] = useState(modeOf(unit) ?? 'ground');
  const [footings, setFootings] = useState(
    FOOTINGS.filter((footing) => (footing === 'hullDown' ? isHullDown(unit) : unit.move?.[footing])),
  );
  const [draft, setDraft] = useState<ChargeDraft | undefined>(unit.move?.charge);
  const [inFire, setInFire] = useState(unit.move?.inFire);
  const entered = JSON.stringify([chosenMode, footings, draft, inFire]);
  const [opened] = useState(entered);
  const [refused, setRefused] = useState(false);

  const mode = modes.includes(chosenMode) ? chosenMode : modes.length > 0 ? 'ground' : 'immobile';
  const kind = unit.aboard ? undefined : chargeKindOf(unit, mode, rules);
  const charge = kind && draft && { ...draft, kind };
  const { targetId, inches } = charge ?? {};
  const declared = kind && targetId !== undefined ? { kind, targetId, inches } : undefined;
  const lacking = [
    !declared && 'Choose the target.',
    rules.chargeDamage === 'byDistance' && inches === undefined && 'Enter the inches moved.',
  ].filter(Boolean);
  const incomplete = charge && lacking.length > 0;

  const labelOf = (option: MoveMode): string =>
    `${MOVEMENT.rows[option].label} ${distanceText(session.view, unit, option)}`.trim();
  const turnId = turnEndedBy(session, unit.id);
  const send = (move: UnitMove | null): void =>
    finish({ type: 'markMoves', round, moves: [{ unitId: unit.id, move }], turnId });
  const save = (): void => {
    const flags = FOOTINGS.map((footing) => [footing, footings.includes(footing) || undefined]);
    // Staying where it was set up needs no mark, which would outlast a move that is marked for its whole lance.
    const staying = unit.startedHullDown &&
      isStationary(mode) && { hullDown: footings.includes('hullDown') && undefined };
    if (incomplete) setRefused(true);
    else send({ mode, charge: declared, inFire, ...Object.fromEntries(flags), ...staying });
  };
  const choose = (to: MoveMode): void => {
    setMode(to);
    if (!unit.startedHullDown || isStationary(to) === isStationary(mode)) return;
    const others = footings.filter((footing) => footing !== 'hullDown');
    setFootings(isStationary(to) ? [...others, 'hullDown'] : others);
  };
  return (
    <Sheet title={unitLabel(unit)} onClose={onClose}>
      <AskBeforeLeaving unsaved={entered !== opened} />
      {modes.length > 0 ? (
        <Choice
          label="How it moved"
          hint={MOVEMENT.rows[mode].text}
          options={modes.map((value) => ({ value, label: labelOf(value) }))}
          value={mode}
          onChange={choose}
        />
      ) : (
        <p class="muted">It is immobile.</p>
      )}
      <Chips
        label="Where it ended"
        chips={listChips(footingsOf(unit, rules), footings, setFootings, (each) => FOOTING_LABELS[each])}
      />
      {(threatensUnits(session.view) || unit.move?.inFire) && (
        <ExposureFields optional large={isLarge(unit.card)} value={inFire} onChange={setInFire} />
      )}
      {kind && (
        <Toggle
          label={`Declare ${PHYSICAL_ATTACKS.rows[kind].label}`}
          on={Boolean(charge)}
          onChange={(on) => setDraft(on ? { kind } : undefined)}
        />
      )}
      {charge && <ChargeFields unit={unit} mode={mode} charge={charge} onChange={setDraft} />}
      <Problem text={refused && incomplete ? lacking.join(' ') : null} />
      <Button kind="primary" onClick={save}>
        {turnId ? 'Save and end the turn' : 'Save the move'}
      </Button>
      {unit.move && (
        <Button kind="quiet" onClick={() => send(null)}>
          It has not moved yet
        </Button>
      )}
    </Sheet>
  );
}

/** All that can be said of one unit's move, saved as one action. */
export function MoveEditor(props: MoveEditorProps): JSX.Element {
  return fliesOnThrust(props.unit) ? <FlightEditor {...props} /> : <GroundEditor {...props} />;
}
