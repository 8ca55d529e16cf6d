import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type TargetParty, unitOfParty } from '../../../../game/combat/shot.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { isFieldInUse } from '../../../../game/field/field.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import { fliesOnThrust } from '../../../../game/units/flight.ts';
import { Form } from '../../../kit/forms/fields.tsx';
import { Fold } from '../../../kit/forms/picks.tsx';
import { SearchField } from '../../../kit/forms/SearchField.tsx';
import { useSession } from '../../../link/context.ts';
import { Hex } from '../../../parts/roster/marks.tsx';
import { GunPicks } from '../drafts/GunPicks.tsx';
import { recentTargets } from '../drafts/recent.ts';
import { NoShot } from '../NoShot.tsx';
import { partyLabel } from '../parties.ts';
import { FieldActions } from './FieldActions.tsx';
import { OwnerKeys } from './OwnerKeys.tsx';
import { PartyPick } from './partyPicks.tsx';
import { RunButtons } from './RunButtons.tsx';
import { type OnPick, TargetRow } from './TargetRow.tsx';
import {
  FEW_TARGETS,
  groupOffering,
  OWN_SIDE,
  searchTargets,
  type TargetGroup,
  THE_FIELD,
  targetGroups,
} from './targets.ts';

interface Picking {
  attacker: Party;
  onPick: OnPick;
}

interface RowsProps extends Picking {
  title: string;
  side?: SideView;
  parties: readonly TargetParty[];
}

function Rows({ title, side, parties, ...picking }: RowsProps): JSX.Element | null {
  const { view } = useSession();
  if (parties.length === 0) return null;
  return (
    <section class="attack-group targets" aria-label={title}>
      <h3 class="eyebrow muted">
        {side && <Hex side={side} />} <bdi>{title}</bdi>
      </h3>
      {parties.map((party, index) => {
        const unit = unitOfParty(view, party);
        return unit ? (
          <TargetRow key={index} unit={unit} {...picking} />
        ) : (
          <PartyPick key={index} party={party} onPick={() => picking.onPick(party)} />
        );
      })}
    </section>
  );
}

function Groups({ groups, ...picking }: Picking & { groups: readonly TargetGroup[] }): JSX.Element {
  return (
    <>
      {groups.map(({ key, owner, title, side, options }) => (
        <Rows
          key={key}
          title={owner === OWN_SIDE ? `${title} · own side` : title}
          side={side}
          parties={options.map(({ party }) => party)}
          {...picking}
        />
      ))}
    </>
  );
}

interface ListProps extends Picking {
  groups: readonly TargetGroup[];
  recent: readonly TargetParty[];
  fieldActions: JSX.Element | false;
}

function FewTargets({ groups, recent, fieldActions, ...picking }: ListProps): JSX.Element {
  const own = groups.filter(({ owner }) => owner === OWN_SIDE);
  const others = groups.filter(({ owner }) => owner !== OWN_SIDE);
  return (
    <>
      <Rows title="Recent targets" parties={recent.filter((party) => 'paper' in party)} {...picking} />
      <Groups groups={others} {...picking} />
      {others.length === 0 && <p class="muted">There is no enemy to shoot at.</p>}
      {fieldActions}
      {own.length > 0 && (
        <Fold title="Own side">
          <Groups groups={own} {...picking} />
        </Fold>
      )}
    </>
  );
}

/** A player mostly fights the same neighbour all evening, so it opens on whoever was shot at last. */
function ManyTargets({ groups, recent, fieldActions, ...picking }: ListProps): JSX.Element {
  const { playerIds } = useSession().who;
  const [query, setQuery] = useState('');
  const [chosen, choose] = useState<string>();
  const enemies = groups.map(({ owner }) => owner).filter((owner) => owner !== OWN_SIDE);
  const owners = [...new Set([...enemies, ...(fieldActions ? [THE_FIELD] : []), OWN_SIDE])];
  // Whoever enters an enemy's shot is most likely its target.
  const self = owners.find((owner) => playerIds.includes(owner));
  const shown = chosen ?? self ?? (recent[0] && groupOffering(groups, recent[0])?.owner) ?? owners[0];
  const found = query.trim() ? searchTargets(groups, query) : undefined;
  const pickTheOnly = (): void => {
    const [only, ...others] = found?.flatMap(({ options }) => options) ?? [];
    if (only && others.length === 0) picking.onPick(only.party);
  };
  return (
    <>
      <Form onSubmit={pickTheOnly}>
        <SearchField label="Search targets" placeholder="Tag or name" value={query} onInput={setQuery} />
      </Form>
      {found?.length === 0 && (
        <p class="muted" role="status">
          No target matches that.
        </p>
      )}
      {!found && (
        <>
          <OwnerKeys owners={owners} shown={shown} onChoose={choose} />
          {!chosen && !self && <Rows title="Recent targets" parties={recent} {...picking} />}
          {shown === THE_FIELD && fieldActions}
        </>
      )}
      <Groups groups={found ?? groups.filter(({ owner }) => owner === shown)} {...picking} />
    </>
  );
}

interface TargetPickerProps extends Picking {
  /** The unit has done something else with its attack. */
  onSpent: () => void;
}

export function TargetPicker({ attacker, onPick, onSpent }: TargetPickerProps): JSX.Element {
  const session = useSession();
  const { view } = session;
  const unit = unitOfParty(view, attacker);
  const groups = targetGroups(view, attacker);
  const offered = groups.flatMap(({ owner, options }) => (owner === OWN_SIDE ? [] : options));
  const List = offered.length > FEW_TARGETS ? ManyTargets : FewTargets;
  // A VTOL seldom strafes, so that must not push its targets down.
  const runsFirst = !unit || fliesOnThrust(unit) || Boolean(unit.bombs?.length);
  const pick: OnPick = (target, attack) => {
    onPick(target, attack);
    scrollTo(0, 0);
  };
  return (
    <>
      <div class="row target-heading">
        <h2 class="grow">Target for {partyLabel(view, attacker)}</h2>
        {unit && <NoShot unit={unit} onSent={onSpent} />}
      </div>
      {unit && <GunPicks replace unit={unit} />}
      {runsFirst && <RunButtons attacker={attacker} />}
      <List
        attacker={attacker}
        groups={groups}
        recent={recentTargets(session).filter((target) => groupOffering(groups, target))}
        fieldActions={
          isFieldInUse(view) && <FieldActions attacker={attacker} onPick={pick} onSpent={onSpent} />
        }
        onPick={pick}
      />
      {!runsFirst && <RunButtons attacker={attacker} />}
    </>
  );
}
