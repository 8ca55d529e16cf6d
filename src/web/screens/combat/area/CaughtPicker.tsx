/** Ticking what lies under a template or in a strip: cards, paper units and terrain, of either side. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { burnsUnits, type Caught, labelOfParty, MOST_CAUGHT } from '../../../../game/area/shot.ts';
import { type TargetParty, targetOf, unitOfParty } from '../../../../game/combat/shot.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { isFieldInUse } from '../../../../game/field/field.ts';
import { isAboveBlast } from '../../../../rules/area/resolve.ts';
import { type AreaWeapon, engulfs } from '../../../../rules/area/weapon.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { sideStyle } from '../../../kit/display/color.ts';
import { Fold } from '../../../kit/forms/picks.tsx';
import { SearchField } from '../../../kit/forms/SearchField.tsx';
import { useSession } from '../../../link/context.ts';
import { TargetDetails, TargetFields } from '../../../parts/attack/TargetFields.tsx';
import { TerrainKeys } from '../../../parts/field/TerrainKeys.tsx';
import { Hex } from '../../../parts/roster/marks.tsx';
import { Tag } from '../../../parts/units/UnitMarks.tsx';
import { unitName } from '../../../parts/units/wording.ts';
import { paperUnitOf } from '../drafts/shots.ts';
import { ownerOf, partyKey } from '../parties.ts';
import { NameField, paperOf } from '../rolling/ShotFields.tsx';
import { OwnerKeys } from '../targets/OwnerKeys.tsx';
import { FEW_TARGETS, groupOffering, OWN_SIDE, searchTargets, targetGroups } from '../targets/targets.ts';
import './area.css';

interface RowProps {
  weapon: AreaWeapon;
  party: TargetParty;
  /** In place of the party's own name: in full, and as it fits under its owner's heading. */
  title?: [full: string, short: string];
  ring: number | undefined;
  onChange: (ring: number | undefined) => void;
}

/** With one ring the whole row is its key. With two, each has a key that shows its damage. */
function CaughtRow({ weapon: { rings }, party, title, ring, onChange }: RowProps): JSX.Element {
  const { view } = useSession();
  const unit = unitOfParty(view, party);
  const side = ownerOf(view, party)?.side;
  const label = title?.[0] ?? labelOfParty(view, party) ?? 'No longer in the game';
  const name = (
    <span class="attack-end grow">
      {unit ? <Tag unit={unit} /> : side && <Hex side={side} />}
      <bdi class="one-line">{unit ? unitName(unit) : (title?.[1] ?? label)}</bdi>
    </span>
  );
  const key = (index: number, keyLabel: string, children: JSX.Element): JSX.Element => (
    <Button
      key={index}
      label={keyLabel}
      pressed={ring === index}
      onClick={() => onChange(ring === index ? undefined : index)}
    >
      {children}
    </Button>
  );
  return (
    <div class="caught-row" style={side && sideStyle(side)}>
      {rings.length === 1 ? key(0, label, name) : name}
      {rings.length > 1 &&
        rings.map(({ acrossInches, damage }, index) =>
          key(
            index,
            `${label}: under the ${acrossInches}" template`,
            <span class="ring-key">
              {acrossInches}" <small>{damage} damage</small>
            </span>,
          ),
        )}
    </div>
  );
}

/** A blast asks only what changes its damage. Where each unit has a number of its own, movement matters too. */
function PaperFacts({
  moves,
  ...party
}: {
  moves: boolean;
  value: Party;
  onChange: (party: Party) => void;
}): JSX.Element {
  const paper = paperOf(party);
  return (
    <div class="caught-paper stack tight">
      <NameField label="Its name" hint="Optional: tells them which card to mark" {...party} />
      {paper && moves && <TargetFields {...paper} />}
      {paper && <TargetDetails {...paper} />}
    </div>
  );
}

export interface CaughtPickerProps {
  weapon: AreaWeapon;
  /** Whose attack it is. Its enemies come first. */
  playerId: string;
  /** Whether a card, a player's paper units or a piece may be ticked. By default, all may. */
  offers?: (party: TargetParty) => boolean;
  /** A target's movement counts in its number. */
  moves?: boolean;
  value: readonly Caught[];
  onChange: (targets: Caught[]) => void;
}

export function CaughtPicker(props: CaughtPickerProps): JSX.Element {
  const { weapon, playerId, offers = () => true, moves = false, value, onChange } = props;
  const { view } = useSession();
  const [query, setQuery] = useState('');
  // It opens on the owner of what was aimed at, and stays there while others are ticked.
  const [aimedAt] = useState(value[0]?.target);
  const [chosen, choose] = useState<string>();
  const isInReach = (party: TargetParty): boolean => {
    const target = targetOf(view, party);
    if (!target || isAboveBlast(weapon, target, view.settings.rules)) return false;
    return 'cf' in target || !engulfs(weapon) || burnsUnits(view);
  };
  const all = targetGroups(view, paperUnitOf(playerId))
    .map((group) => ({
      ...group,
      options: group.options.filter(({ party }) => offers(party) && isInReach(party)),
    }))
    .filter(({ options }) => options.length > 0);
  const isLong = all.flatMap(({ options }) => options).length > FEW_TARGETS;
  const owners = [...new Set(all.map(({ owner }) => owner))];
  const shown = chosen ?? (aimedAt && groupOffering(all, aimedAt)?.owner) ?? owners[0];
  const groups = query.trim()
    ? searchTargets(all, query)
    : all.filter(({ owner }) => !isLong || owner === shown);
  const listed = groups.flatMap(({ options }) => options.map(({ party }) => partyKey(party)));
  const isSingle = weapon.pattern === 'single';

  const add = (target: TargetParty, ring = 0): void =>
    onChange([...(isSingle ? [] : value.slice(0, MOST_CAUGHT - 1)), { target, ring }]);
  const replace = (old: Caught, ...changed: Caught[]): void =>
    onChange(value.flatMap((each) => (each === old ? changed : each)));
  const ticked = (caught: Caught): JSX.Element[] => {
    const { target } = caught;
    const key = `${partyKey(target)} ${value.filter((each) => partyKey(each.target) === partyKey(target)).indexOf(caught)}`;
    const move = (ring: number | undefined): void =>
      replace(caught, ...(ring === undefined ? [] : [{ ...caught, ring }]));
    const row = (
      <CaughtRow key={key} weapon={weapon} party={target} ring={caught.ring ?? 0} onChange={move} />
    );
    if (!('paper' in target)) return [row];
    const retype = (party: Party): void => replace(caught, { ...caught, target: party });
    return [row, <PaperFacts key={`${key} facts`} moves={moves} value={target} onChange={retype} />];
  };
  const rowsOf = (party: TargetParty): JSX.Element[] => {
    const own = value.filter(({ target }) => partyKey(target) === partyKey(party));
    const isPaper = 'paper' in party;
    if (own.length > 0 && (!isPaper || isSingle)) return own.flatMap(ticked);
    const owner = ownerOf(view, party)?.player.name;
    const [article, short] = own.length > 0 ? ['Another', 'Another one'] : ['A', 'A paper unit'];
    const title: RowProps['title'] = isPaper ? [`${article} paper unit of ${owner}'s`, short] : undefined;
    const key = `${partyKey(party)} ${own.length}`;
    return [
      ...own.flatMap(ticked),
      <CaughtRow
        key={key}
        weapon={weapon}
        party={party}
        title={title}
        ring={undefined}
        onChange={(ring) => add(party, ring)}
      />,
    ];
  };
  // Whatever is ticked stays on show: another owner's unit, new terrain, or one that has left the game.
  const unlisted = value.filter(({ target }) => !listed.includes(partyKey(target)));
  const takesTerrain = isFieldInUse(view) && offers({ terrain: 'lightWoods' });
  return (
    <>
      {isLong && (
        <SearchField label="Search targets" placeholder="Tag or name" value={query} onInput={setQuery} />
      )}
      {isLong && !query.trim() && <OwnerKeys owners={owners} shown={shown} onChoose={choose} />}
      {groups.length === 0 && (
        <p class="muted" role="status">
          {query.trim() ? 'No target matches that.' : 'There is nothing that it can hit.'}
        </p>
      )}
      {groups.map(({ key, owner, title, options }) => (
        <section key={key} class="caught-group" aria-label={title}>
          <h3 class="eyebrow muted">
            <bdi>{title}</bdi>
            {owner === OWN_SIDE && ' · own side'}
          </h3>
          {options.flatMap(({ party }) => rowsOf(party))}
        </section>
      ))}
      {unlisted.length > 0 && <div class="caught-group">{unlisted.flatMap(ticked)}</div>}
      {takesTerrain && (
        <Fold title="Other terrain">
          <TerrainKeys onPick={(terrain) => add({ terrain })} />
        </Fold>
      )}
    </>
  );
}
