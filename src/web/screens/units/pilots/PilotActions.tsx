/** What a pilot does besides moving and attacking: naming an enemy to stalk, intimidating and enraging. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { combatantOfParty } from '../../../../game/combat/shot.ts';
import { tauntsLeft } from '../../../../game/combat/taunts.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { packOf } from '../../../../game/pilots/bonus.ts';
import { findQuarry } from '../../../../game/pilots/quarry.ts';
import type { PlayerView } from '../../../../game/roster/view.ts';
import { combatantOf, standingUnits, statusNow, survivors } from '../../../../game/units/status.ts';
import { findUnit, formationLanceOf, isCarried, type Unit, unitLabel } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { TAUNTS, type TauntKind, tauntNumber } from '../../../../rules/attack/taunts.ts';
import { pilotOf } from '../../../../rules/pilots/pilot.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { Choice, TextField } from '../../../kit/forms/fields.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { type Closable, Sheet } from '../../../kit/overlays/Sheet.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { useSession } from '../../../link/context.ts';
import { DicePad } from '../../../parts/dice/DicePad.tsx';
import { type DiceEntry, diceOf } from '../../../parts/dice/dice.ts';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';

function enemiesOf(view: View, unit: Unit): PlayerView[] {
  const own = findUnit(view, unit.id)?.side;
  return view.sides.flatMap((side) => (side === own ? [] : side.players));
}

function QuarrySheet({ unit, onClose }: Closable & { unit: Unit }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const place = findUnit(view, unit.id);
  const lances = enemiesOf(view, unit).flatMap(({ force }) =>
    force.filter((each) => survivors(view, [each]).length > 0),
  );
  const inPack = place && packOf(view, formationLanceOf(view, place), unit).length > 0;
  const name = (quarryId: string | null): void => {
    void session.send({ type: 'nameQuarry', unitId: unit.id, quarryId });
    onClose();
  };
  return (
    <Sheet title={`${unitLabel(unit)} stalks`} onClose={onClose}>
      {lances.map((each) => (
        <Choice
          key={each.id}
          label={each.name}
          options={[
            ...survivors(view, [each]).map((enemy) => ({ value: enemy.id, label: unitLabel(enemy) })),
            ...(inPack ? [{ value: each.id, label: 'The whole lance' }] : []),
          ]}
          value={unit.quarryId ?? null}
          onChange={name}
        />
      ))}
      <Choice
        label="Or else"
        hint="Each attack then asks whether its target is the one."
        options={[{ value: '', label: 'A unit on paper, or nobody' }]}
        value={unit.quarryId ? null : ''}
        onChange={() => name(null)}
      />
    </Sheet>
  );
}

function TauntSheet({ unit, kind, onClose }: Closable & { unit: Unit; kind: TauntKind }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const [targetId, setTargetId] = useState<string | null>(null);
  const [name, setName] = useState('');
  const [resists, setResists] = useState(false);
  const { label, text, marker } = TAUNTS.rows[kind];
  const enemies = enemiesOf(view, unit);
  const onPaper = enemies.some(({ id }) => id === targetId);
  const paper = resists ? { pilotAbilities: ['Iron Will' as const] } : {};
  const target: Party | undefined =
    targetId === null
      ? undefined
      : onPaper
        ? { playerId: targetId, paper, name: name.trim() || undefined }
        : { unitId: targetId };
  const enemy = target && combatantOfParty(view, target);
  const number = enemy && tauntNumber(kind, combatantOf(unit), enemy, view.settings.rules);
  const enter = (entry: DiceEntry): void => {
    if (!target || !number?.allowed) return;
    const { total, byApp } = diceOf(entry);
    void session.send({
      type: 'taunt',
      round: view.round,
      kind,
      unitId: unit.id,
      target,
      dice: total,
      byApp,
    });
    toast(`Rolled ${total}: ${total >= number.total ? `it is ${marker} in the next round` : 'it fails'}.`);
    onClose();
  };
  return (
    <Sheet title={`${label} with ${unitLabel(unit)}`} onClose={onClose}>
      <Choice
        label="Enemy"
        hint={text}
        options={enemies.flatMap(({ id, name: owner, force, onPaper: papers }) => [
          ...standingUnits(view, force).map((each) => ({ value: each.id, label: unitLabel(each) })),
          ...(papers > 0 ? [{ value: id, label: `${owner}'s paper unit` }] : []),
        ])}
        value={targetId}
        onChange={setTargetId}
      />
      {onPaper && (
        <>
          <TextField label="Its name" value={name} onInput={setName} />
          <Toggle
            label="It resists"
            hint="By Iron Will, Demoralizer or Antagonizer"
            on={resists}
            onChange={setResists}
          />
        </>
      )}
      {number && <WorkingDisplay small label="Needs" value={number} />}
      {number?.allowed && <DicePad label={label} onEnter={enter} />}
    </Sheet>
  );
}

interface Action {
  unit: Unit;
  kind: TauntKind | 'stalk';
  title: string;
  hint: string;
}

function stalking(view: View, unit: Unit, always: boolean): Action[] {
  if (!pilotOf(unit).with('stalks')) return [];
  const quarry = findQuarry(view, unit.quarryId);
  const isGone = quarry?.units.length === 0;
  const isDue =
    view.phase === 'setup' || (view.phase === 'movement' && (isGone || (!quarry && view.round === 1)));
  const hint = quarry ? `${quarry.label}${isGone ? ' is gone' : ''}` : 'No enemy is named';
  return always || isDue ? [{ unit, kind: 'stalk', title: `Blood Stalker: ${unitLabel(unit)}`, hint }] : [];
}

/** With `always`, a quarry can be named at any time, as on the unit's own card. */
export function PilotActions({
  units,
  always = false,
}: {
  units: readonly Unit[];
  always?: boolean;
}): JSX.Element | null {
  const { view, outbox } = useSession();
  const [open, setOpen] = useState<Pick<Action, 'kind'> & { unitId: string }>();
  const taunting = (unit: Unit): Action[] =>
    (view.phase === 'combat' && !isCarried(unit) ? tauntsLeft(view, unit) : [])
      .filter(
        (kind) => !outbox.pending('taunt').some((sent) => sent.unitId === unit.id && sent.kind === kind),
      )
      .map((kind) => ({
        unit,
        kind,
        title: `${TAUNTS.rows[kind].label}: ${unitLabel(unit)}`,
        hint: TAUNTS.rows[kind].text,
      }));
  const actions = units
    .filter((unit) => unit.pilotAbilities && !statusNow(unit, view.settings.rules).destroyed)
    .flatMap((unit) => [...stalking(view, unit, always), ...taunting(unit)]);
  if (actions.length === 0) return null;
  const chosen = actions.find(({ unit, kind }) => unit.id === open?.unitId && kind === open.kind);
  const close = (): void => setOpen(undefined);
  return (
    <>
      <div class="panel menu">
        {actions.map(({ unit, kind, title, hint }) => (
          <MenuItem
            key={title}
            icon="flag"
            title={title}
            hint={hint}
            to={() => setOpen({ unitId: unit.id, kind })}
          />
        ))}
      </div>
      {chosen?.kind === 'stalk' && <QuarrySheet unit={chosen.unit} onClose={close} />}
      {chosen && chosen.kind !== 'stalk' && (
        <TauntSheet unit={chosen.unit} kind={chosen.kind} onClose={close} />
      )}
    </>
  );
}
