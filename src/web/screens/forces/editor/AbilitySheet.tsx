import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import { withAbility, withUnknownAbility } from '../../../../forces/edit.ts';
import type { ForceUnit } from '../../../../forces/force.ts';
import { MOST_PILOT_ABILITIES, pilotLimit, pilotPoints, suitsCard } from '../../../../rules/pilots/limits.ts';
import { PILOT_ABILITY_NAMES, type PilotAbilityName, pilotAbility } from '../../../../rules/pilots/table.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Choice } from '../../../kit/forms/fields.tsx';
import { beginsWords, SearchField, wordsOf } from '../../../kit/forms/SearchField.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { unitWarnings } from '../wording.ts';
import { TickItem } from './TickItem.tsx';
import '../catalog/catalog.css';

type ChangeUnit = (change: (unit: ForceUnit) => ForceUnit) => void;

/** Each ability once: at level 1, and without its pick. */
const OFFERED = PILOT_ABILITY_NAMES.filter(
  (name) => pilotAbility(name).level === 1 && !pilotAbility(name).pick,
);

function isVariantOf(offered: PilotAbilityName): (name: PilotAbilityName) => boolean {
  return (name) => pilotAbility(name).title === pilotAbility(offered).title;
}

function AbilityItem({
  name,
  unit,
  onChange,
}: {
  name: PilotAbilityName;
  unit: ForceUnit;
  onChange: ChangeUnit;
}): JSX.Element {
  const { abilities = [], card } = unit;
  const held = abilities.find(isVariantOf(name));
  const { title, text, cost, suits, levels, picks } = pilotAbility(held ?? name);
  const give = (given: PilotAbilityName | undefined): void =>
    onChange((now) => withAbility(now, title, given));
  const toggle = (): void => {
    if (held || abilities.length < MOST_PILOT_ABILITIES) give(held ? undefined : name);
    else toast(`A pilot has at most ${MOST_PILOT_ABILITIES} abilities.`);
  };
  const variants = held
    ? PILOT_ABILITY_NAMES.filter(isVariantOf(name)).map((value) => ({
        value,
        label: levels ? pilotAbility(value).level : pilotAbility(value).pick,
      }))
    : [];
  return (
    <li class="force-ability">
      <TickItem
        title={title}
        on={Boolean(held)}
        aside={<span class="figure">{count(cost, 'pt')}</span>}
        onClick={toggle}
      >
        {!suitsCard(name, card) && <span class="force-warning">Only for {suits?.label}.</span>}
        <span class="hint">{text}</span>
      </TickItem>
      {held && (levels || picks) && (
        <Choice
          label={levels ? `Level of ${title}` : `${title} in`}
          options={variants.filter(({ label }) => label)}
          value={held}
          onChange={give}
        />
      )}
    </li>
  );
}

function standing({ card: { skill }, abilities = [] }: ForceUnit): string {
  const limit = pilotLimit(skill);
  return `Skill ${skill} · Abilities ${abilities.length} / ${limit.abilities} · Points ${pilotPoints(abilities)} / ${limit.points}`;
}

/** Those that the pilot has, then those that would work, then the rest. */
function inOrder({ card, abilities = [] }: ForceUnit): PilotAbilityName[] {
  const rankOf = (name: PilotAbilityName): number =>
    abilities.some(isVariantOf(name)) ? 0 : suitsCard(name, card) ? 1 : 2;
  return OFFERED.toSorted((one, other) => rankOf(one) - rankOf(other));
}

/** A tap gives an ability or takes it away. Going past the limits of the Skill is a warning, and is saved all the same. */
export function AbilitySheet({
  unit,
  onChange,
  onClose,
}: {
  unit: ForceUnit;
  onChange: ChangeUnit;
  onClose: () => void;
}): JSX.Element {
  const [query, setQuery] = useState('');
  // Both lists are fixed when the sheet opens, so that no row moves from under a finger.
  const [names] = useState(() => inOrder(unit));
  const [unknown] = useState(unit.unknownAbilities ?? []);
  const sought = wordsOf(query);
  const having = (textOf: (name: PilotAbilityName) => string): PilotAbilityName[] =>
    names.filter((name) => beginsWords(sought, wordsOf(textOf(name))));
  const found = [...new Set([...having(String), ...having((name) => `${name} ${pilotAbility(name).text}`)])];
  return (
    <Sheet title={`Abilities of ${unit.card.name}`} onClose={onClose}>
      <div class="catalog-search">
        <SearchField
          label="Search the abilities"
          placeholder="A name, or what it does"
          value={query}
          onInput={setQuery}
        />
        <ul class="catalog-scroll menu">
          {sought.length === 0 &&
            unknown.map((name) => {
              const on = unit.unknownAbilities?.includes(name) ?? false;
              return (
                <li key={name}>
                  <TickItem
                    title={name}
                    on={on}
                    onClick={() => onChange((now) => withUnknownAbility(now, name, !on))}
                  >
                    <span class="hint">
                      Lancecall does not know it. It is printed and exported, and has no effect in a game.
                    </span>
                  </TickItem>
                </li>
              );
            })}
          {found.map((name) => (
            <AbilityItem key={name} {...{ name, unit, onChange }} />
          ))}
          {found.length === 0 && <li class="hint">No ability matches that.</li>}
        </ul>
        <div role="alert">
          {unitWarnings(unit).map((warning) => (
            <p key={warning} class="force-warning">
              {warning}
            </p>
          ))}
        </div>
        <p class="force-standing" role="status">
          {standing(unit)}
        </p>
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Sheet>
  );
}
