import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Party, TargetParty } from '../../game/combat/shot.ts';
import { isFieldInUse } from '../../game/field/field.ts';
import { Hex } from '../kit/marks.tsx';
import { SearchField } from '../kit/SearchField.tsx';
import { stored } from '../platform/storage.ts';
import { useSession } from '../session/context.ts';
import { FieldActions } from './FieldActions.tsx';
import { ownerOf, partyKey, partyLabel } from './parties.ts';
import { PartyPick } from './partyPicks.tsx';
import { targetGroups } from './targets.ts';

const RECENT_TARGETS = 3;

export function TargetPicker({
  attacker,
  onPick,
  onSpent,
}: {
  attacker: Party;
  onPick: (target: TargetParty) => void;
  onSpent: () => void;
}): JSX.Element {
  const { view, code } = useSession();
  const [query, setQuery] = useState('');
  const recent = stored<string[]>(`targets.${code}`, []);
  const groups = targetGroups(view, attacker, recent.value, query);
  const own = ownerOf(view, attacker)?.side;
  const pick = (target: TargetParty): void => {
    recent.set([...new Set([partyKey(target), ...recent.value])].slice(0, RECENT_TARGETS));
    onPick(target);
    scrollTo(0, 0);
  };
  return (
    <>
      <h2>
        Target for <bdi>{partyLabel(view, attacker)}</bdi>
      </h2>
      <SearchField
        label="Search targets"
        placeholder="Search by tag, name, lance or player"
        value={query}
        onInput={setQuery}
      />
      {isFieldInUse(view) && <FieldActions attacker={attacker} onPick={pick} onSpent={onSpent} />}
      {groups.length === 0 && (
        <p class="muted" role="status">
          {query.trim() ? 'No target matches that.' : 'There is nothing to shoot at.'}
        </p>
      )}
      {groups.map(({ key, title, side, options }) => (
        <section key={key} class="attack-group" aria-label={title}>
          <h3 class="eyebrow muted">
            {side && <Hex side={side} />} <bdi>{title}</bdi>
            {side && side === own && ' · own side'}
          </h3>
          {options.map(({ party }) => (
            <PartyPick key={partyKey(party)} party={party} onPick={() => pick(party)} />
          ))}
        </section>
      ))}
    </>
  );
}
