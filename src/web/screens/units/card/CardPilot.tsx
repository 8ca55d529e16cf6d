import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allRemindersOf } from '../../../../game/abilities/reminders.ts';
import { bonusInForce, grantedTo } from '../../../../game/pilots/bonus.ts';
import { ownRerolls, rerollsAllowed } from '../../../../game/pilots/uses.ts';
import { formationLanceOf, type Lance, type Unit } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { explainPilotAbility } from '../../../../rules/pilots/glossary.ts';
import { suitsCard } from '../../../../rules/pilots/limits.ts';
import { type HeldAbilityName, pilotAbility } from '../../../../rules/pilots/table.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useSession } from '../../../link/context.ts';
import { UseCounter } from '../abilities/ReminderList.tsx';
import { Explained } from './Specials.tsx';

function whyIdle({ settings }: View, unit: Unit, name: HeldAbilityName): string {
  if (!suitsCard(name, unit.card))
    return `It does nothing here: it is for ${pilotAbility(name).suits?.label}.`;
  return settings.pilotAbilities
    ? 'It works only for a commander.'
    : 'This game is played without pilot abilities.';
}

/** The pilot's own abilities and those from its formation, each explained on a tap. */
export function CardPilot({ unit, lance }: { unit: Unit; lance: Lance }): JSX.Element | null {
  const { view } = useSession();
  const [open, setOpen] = useState<HeldAbilityName>();
  const found = bonusInForce(view, formationLanceOf(view, { unit, lance }));
  const granted = grantedTo(unit, found);
  const names = [...new Set([...(unit.abilities ?? []), ...granted])];
  const pool = ownRerolls(view, { unitId: unit.id }).find(({ source }) => source === 'pool');
  if (names.length === 0 && !pool) return null;
  const works = (name: HeldAbilityName): boolean => unit.pilotAbilities?.includes(name) ?? false;
  const reminders = allRemindersOf(view, unit);
  const counterOf = (name: HeldAbilityName): (typeof reminders)[number] | undefined =>
    reminders.find(({ key, uses }) => uses && key === pilotAbility(name).title);
  const stateOf = (name: HeldAbilityName): string => {
    const uses = counterOf(name)?.uses;
    if (!works(name)) return ' (off)';
    return uses && uses.left < uses.count ? ` (${uses.left || 'none'} left)` : '';
  };
  const counter = open && counterOf(open);
  return (
    <>
      <fieldset class="unit-specials" aria-label="Pilot abilities">
        {names.map((name) => (
          <Button key={name} icon={granted.includes(name) ? 'flag' : undefined} onClick={() => setOpen(name)}>
            {name}
            {stateOf(name)}
          </Button>
        ))}
        {open && (
          <Sheet title={open} onClose={() => setOpen(undefined)}>
            <Explained entry={explainPilotAbility(pilotAbility(open).title)}>
              {counter && <UseCounter unit={unit} reminder={counter} />}
            </Explained>
            {granted.includes(open) && <p class="muted">It comes from the {found?.formation} formation.</p>}
            {!works(open) && <p class="muted">{whyIdle(view, unit, open)}</p>}
          </Sheet>
        )}
      </fieldset>
      {pool && found?.pool && (
        <p class="hint">
          {pool.label}: the lance has {found.pool.left} of its rerolls left, and this unit may take{' '}
          {Math.min(found.pool.left, rerollsAllowed(unit, found.pool.mostEach))}.
        </p>
      )}
    </>
  );
}
