import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count, list } from '../../../common/words.ts';
import { lanceTitle } from '../../../forces/formations.ts';
import { allPlayers, lanceCount, type Place } from '../../../game/engine/lookup.ts';
import { mayPlay } from '../../../game/engine/rights.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { hasCards } from '../../../game/units/cardsOrPaper.ts';
import { unitLabel, unitsIn } from '../../../game/units/unit.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { sideStyle } from '../../kit/display/color.ts';
import { Icon } from '../../kit/display/Icon.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { SearchField } from '../../kit/forms/SearchField.tsx';
import { useSession } from '../../link/context.ts';
import { myPlayerIds } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import { SideTag } from '../../parts/roster/marks.tsx';
import { ShowAll } from '../../parts/roster/ShowAll.tsx';
import { StartBattle } from '../../parts/turns/StartBattle.tsx';
import { underCarriers } from '../../parts/units/carrying.ts';
import { type FoundLance, ownFirst, searchForce } from '../../parts/units/roster.ts';
import { UnitRow } from '../../parts/units/UnitRow.tsx';
import { ForceSheet, LanceSheet } from './manage/entry.ts';
import { bonusAsChosen, bonusSummary } from './pilots/LanceBonus.tsx';
import { PilotOffer } from './pilots/PilotOptions.tsx';
import { Unqualified } from './pilots/Unqualified.tsx';

/** Outlives the list, so that Back from a card finds the same rows. */
const search = signal({ code: '', query: '' });

function LanceRows({ lance, units, sideId }: FoundLance & { sideId: string }): JSX.Element {
  const session = useSession();
  const [open, setOpen] = useState(false);
  // A search shows what it found, wherever that rides.
  const isWhole = search.value.code !== session.code || search.value.query.trim() === '';
  const rows = isWhole ? underCarriers(session.view, units) : units.map((unit) => ({ unit, nested: false }));
  const found = session.view.settings.formations && bonusAsChosen(session, lance);
  const organised = found ? bonusSummary(lance, found) : lanceTitle({ ...lance, units: [] });
  const away = units.filter((unit) => !rows.some((row) => row.unit === unit));
  return (
    <section class={lance.reserve ? 'panel unit-lance reserve' : 'panel unit-lance'} aria-label={lance.name}>
      <div class="row">
        <h3 class="grow">
          <bdi>{lance.name}</bdi>
        </h3>
        {lance.reserve && (
          <p class="row hint">
            <Icon name="secret" /> In reserve
          </p>
        )}
        {maySend(session.who, 'editLance', { sideId }) && (
          <Button
            kind="quiet"
            class="lance-edit"
            icon="edit"
            label={`Edit ${lance.name}`}
            onClick={() => setOpen(true)}
          />
        )}
      </div>
      {organised && (
        <div class="unit-away">
          <p class="hint">{organised}</p>
          <Unqualified lance={lance} />
        </div>
      )}
      <div class="menu">
        {rows.map(({ unit, nested }) => (
          <UnitRow
            key={unit.id}
            table={session.view}
            unit={unit}
            nested={nested}
            moving={session.view.phase === 'movement'}
            to={session.path(`units/${unit.id}`)}
          />
        ))}
      </div>
      {away.length > 0 && <p class="hint unit-away">With their carriers: {list(away.map(unitLabel))}.</p>}
      {open && <LanceSheet lance={lance} sideId={sideId} onClose={() => setOpen(false)} />}
    </section>
  );
}

function PlayerForce({ side, player, found }: Place<SideView> & { found: FoundLance[] }): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const [open, setOpen] = useState(false);
  const cards = unitsIn(view, player.force).length;
  const holding = [
    cards > 0 && count(cards, 'card'),
    player.onPaper > 0 && `${lanceCount(view, player.onPaper)} on paper`,
  ];
  return (
    <section class="stack tight" style={sideStyle(side)} aria-label={`${player.name}'s units`}>
      <div class="row">
        <h2 class="grow">
          <TwoLines
            title={
              <>
                <SideTag side={side} /> <bdi>{player.name}</bdi>
              </>
            }
          />
        </h2>
        <p class="hint">{holding.filter(Boolean).join(' · ')}</p>
        {maySend(who, 'addForce', { sideId: side.id }) && (
          <Button
            kind="quiet"
            icon="sliders"
            label={`${player.name}'s force`}
            onClick={() => setOpen(true)}
          />
        )}
      </div>
      <div class="unit-lances">
        {found.map(({ lance, units }) => (
          <LanceRows key={lance.id} lance={lance} units={units} sideId={side.id} />
        ))}
      </div>
      {cards === 0 && view.phase === 'setup' && myPlayerIds(session).includes(player.id) && (
        <LinkButton icon="plus" href={session.path(`units/bring/${player.id}`)}>
          Bring cards for {player.name}
        </LinkButton>
      )}
      {open && <ForceSheet player={player} onClose={() => setOpen(false)} />}
    </section>
  );
}

/** Every card in the game, by side, player and lance. `beside` a card it is only the way to the others. */
export function UnitList({ beside }: { beside?: boolean }): JSX.Element {
  const session = useSession();
  const { view, who, code } = session;
  const query = search.value.code === code ? search.value.query : '';
  const seek = (text: string): void => {
    search.value = { code, query: text };
  };
  const forces = ownFirst(view, myPlayerIds(session))
    .map((place) => ({ ...place, found: searchForce(view, place, query) }))
    .filter(({ found }) => found.length > 0 || query.trim() === '');
  const bring = !beside && mayPlay(who) && (
    <LinkButton icon="plus" label="Bring a force" href={session.path('units/bring')}>
      Force
    </LinkButton>
  );
  return (
    <>
      {hasCards(view) || query ? (
        <SearchField
          label="Search the units"
          placeholder="Name, tag, lance or special"
          value={query}
          onInput={seek}
        >
          {bring}
        </SearchField>
      ) : (
        <div class="row">
          <p class="grow muted">Nobody has brought cards yet.</p>
          {bring}
        </div>
      )}
      {!beside && mayPlay(who) && <PilotOffer />}
      <div class="columns unit-forces">
        {forces.map((force) => (
          <PlayerForce key={force.player.id} {...force} />
        ))}
      </div>
      {who.playerIds.length === 0 && <ShowAll />}
      {forces.length === 0 && query && <p role="status">No unit matches that.</p>}
      {!beside && view.phase === 'setup' && who.host && hasCards(view) && (
        <StartBattle kind={allPlayers(view).every(({ force }) => force.length > 0) ? 'primary' : undefined} />
      )}
    </>
  );
}
