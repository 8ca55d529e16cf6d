import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { choosesStealth } from '../../../../game/abilities/endPhase.ts';
import { outlookOf } from '../../../../game/field/outlook.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import { isFlying } from '../../../../game/units/flight.ts';
import { asInCombat, statusNow } from '../../../../game/units/status.ts';
import {
  findUnit,
  isCarried,
  type Unit,
  type UnitPlace,
  unitLabel,
  unitsIn,
} from '../../../../game/units/unit.ts';
import { homeOf, mustWithdraw } from '../../../../game/withdrawal/queries.ts';
import { bombRoom } from '../../../../rules/aerospace/bombs.ts';
import { UNIT_TYPES } from '../../../../rules/card/card.ts';
import { pointsForSkill } from '../../../../rules/card/points.ts';
import { Button, LinkButton } from '../../../kit/buttons/Button.tsx';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { sideStyle } from '../../../kit/display/color.ts';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { BackButton } from '../../../kit/layout/Page.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { transportText } from '../../../parts/units/carrying.ts';
import { Tag, UnitMarks } from '../../../parts/units/UnitMarks.tsx';
import { UnitSilhouette } from '../../../parts/units/UnitSilhouette.tsx';
import { flightLabel, moveSummary, unitName } from '../../../parts/units/wording.ts';
import { navigate } from '../../../platform/router.ts';
import { useTitle } from '../../../platform/title.ts';
import { ReserveGuns } from '../../combat/drafts/GunPicks.tsx';
import { Descents } from '../abilities/Descents.tsx';
import { EndChoices } from '../abilities/EndChoices.tsx';
import { StealthSwitch } from '../abilities/StealthSwitch.tsx';
import { UnitMenu } from '../manage/entry.ts';
import { unitsAsMarked } from '../marking.ts';
import { MoveEditor } from '../move/MoveEditor.tsx';
import { CardNetwork } from '../networks/NetworkItem.tsx';
import { PilotActions } from '../pilots/PilotActions.tsx';
import { CardTransport } from '../transport/CardTransport.tsx';
import { BombSheet } from './BombSheet.tsx';
import { CardActions } from './CardActions.tsx';
import { CardFlight } from './CardFlight.tsx';
import { CardPilot } from './CardPilot.tsx';
import { CorrectSheet } from './CorrectSheet.tsx';
import { CardMarkers, MarkerSheet, usesMarkers } from './Markers.tsx';
import { Specials } from './Specials.tsx';
import { Tracks } from './Tracks.tsx';
import { Values } from './Values.tsx';
import { Workings } from './Workings.tsx';
import './card.css';

type PlaceProps = { place: UnitPlace<SideView> };

function factsLine({ card, nickname, pilot }: Unit): string {
  const points = `${pointsForSkill(card.basePoints, card.skill)}\u00a0PV`;
  return [
    nickname && card.name,
    pilot,
    UNIT_TYPES[card.type].label,
    `Size\u00a0${card.size}`,
    card.role,
    points,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Leafs through a player's cards without piling up screens behind Back. */
function Leafing({ place: { player, lance, unit } }: PlaceProps): JSX.Element {
  const session = useSession();
  const units = unitsIn(session.view, player.force);
  const at = units.findIndex(({ id }) => id === unit.id);
  const leaf = (to: Unit | undefined, word: string, icon: 'up' | 'down'): JSX.Element => (
    <Button
      kind="quiet"
      icon={icon}
      label={to ? `${word}: ${unitLabel(to)}` : word}
      disabled={!to}
      onClick={() => navigate(session.path(`units/${to?.id}`), { replace: true })}
    />
  );
  return (
    <div class="row unit-leafing">
      <BackButton parent={session.path('units')} />
      <p class="grow one-line">
        <bdi>{player.name}</bdi> · <bdi>{lance.name}</bdi>
        {lance.reserve && ' · in reserve'}
      </p>
      {leaf(units[at - 1], 'Previous card', 'up')}
      {leaf(units[at + 1], 'Next card', 'down')}
    </div>
  );
}

function Card({ place: { side, lance, unit } }: PlaceProps): JSX.Element {
  const { view } = useSession();
  const { rules } = view.settings;
  const { crippledBy, destroyed } = statusNow(unit, rules);
  const withdraws = mustWithdraw(view, [{ force: [lance] }]).some(
    (each) => each.unit.id === unit.id && !each.stranded,
  );
  useTitle('detail', unitLabel(unit));
  const forecast = lance.reserve || unit.withdrawn ? undefined : outlookOf(view, unit);
  return (
    <article
      class={destroyed ? 'unit-card wreck' : 'unit-card'}
      style={sideStyle(side)}
      aria-label={unitLabel(unit)}
    >
      <header class="row">
        <Tag unit={unit} />
        <div>
          <h2 data-screen-start>
            <UnitSilhouette card={unit.card} />
            <bdi>{unitName(unit)}</bdi>
          </h2>
          <p>{factsLine(unit)}</p>
        </div>
      </header>
      <div class="stack tight">
        <UnitMarks moving onCard unit={unit} rules={rules} transport={transportText(view, unit)} />
        {crippledBy.length > 0 && (
          <p class="hint">
            Crippled: {crippledBy.join('. ')}.
            {withdraws && ` It must withdraw toward ${homeOf(view.scenario?.plan, side)}.`}
          </p>
        )}
        <Values table={view} unit={unit} />
        <CardFlight unit={unit} rules={rules} />
      </div>
      <div class="stack tight">
        <Tracks unit={unit} rules={rules} forecast={forecast} />
        <Specials unit={unit} rules={rules} />
        <CardPilot unit={unit} lance={lance} />
      </div>
      <Workings table={view} unit={unit} />
    </article>
  );
}

/** One unit's record sheet. */
export function CardScreen({ unitId }: { unitId: string }): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const [open, setOpen] = useState<'correct' | 'move' | 'markers' | 'bombs' | 'menu' | null>(null);
  const place = findUnit({ sides: view.sides, units: unitsAsMarked(session) }, unitId);
  if (!place) {
    return (
      <Banner text="That unit is not in the game.">
        <LinkButton href={session.path('units')}>All units</LinkButton>
      </Banner>
    );
  }
  const { side, lance, unit } = place;
  const close = (): void => setOpen(null);
  const inPlay = !lance.reserve && !isCarried(unit) && !statusNow(unit, view.settings.rules).destroyed;
  const mayEdit = maySend(who, 'editUnit', { sideId: side.id }) && view.phase !== 'over';
  const fighting = inPlay && view.phase === 'combat';
  const paperEnemies = view.sides.some(
    (other) => other !== side && other.players.some(({ onPaper }) => onPaper > 0),
  );
  return (
    <div class="stack tight unit-screen">
      <Leafing place={place} />
      <Card place={place} />
      {mayEdit && <Descents units={[unit]} />}
      {mayEdit && inPlay && <EndChoices units={[unit]} />}
      {mayEdit && inPlay && <PilotActions always units={[unit]} />}
      <CardTransport place={place} />
      <CardMarkers unit={unit} />
      {!lance.reserve && <CardNetwork place={place} />}
      {mayEdit && (
        <div class="panel menu">
          {!(view.phase === 'end' && inPlay && choosesStealth(view, unit)) && <StealthSwitch unit={unit} />}
          {lance.reserve && view.phase === 'combat' && <ReserveGuns playerId={place.player.id} unit={unit} />}
          {bombRoom(unit.card) + (unit.bombs?.length ?? 0) > 0 && (
            <MenuItem
              icon="down"
              title="Load bombs"
              hint={`Room for ${bombRoom(unit.card)}`}
              to={() => setOpen('bombs')}
            />
          )}
          <MenuItem
            icon="sliders"
            title="Correct by hand"
            hint="Armor, structure, heat and hits"
            to={() => setOpen('correct')}
          />
          {(fighting || (inPlay && view.phase === 'end')) && (
            <MenuItem
              icon="turn"
              title="Correct the move"
              hint={isFlying(unit) ? flightLabel(unit) : unit.move ? moveSummary(unit.move) : 'Not marked'}
              to={() => setOpen('move')}
            />
          )}
          {fighting && paperEnemies && (
            <MenuItem icon="log" title="Attacked by a paper unit" to={session.path(`attack/at/${unit.id}`)} />
          )}
          {inPlay && view.phase !== 'setup' && usesMarkers(view) && (
            <MenuItem
              icon="flag"
              title="Correct the markers"
              hint="TAG, Narc, tasers and pods"
              to={() => setOpen('markers')}
            />
          )}
          <MenuItem
            icon="edit"
            title="Edit the unit"
            hint="Card, tag, pilot, lance, duplicate, remove"
            to={() => setOpen('menu')}
          />
        </div>
      )}
      <CardActions place={place} onMove={() => setOpen('move')} />
      {open === 'correct' && <CorrectSheet unit={unit} inReserve={lance.reserve} onClose={close} />}
      {open === 'move' && <MoveEditor unit={asInCombat(unit)} onClose={close} />}
      {open === 'markers' && <MarkerSheet unit={unit} onClose={close} />}
      {open === 'bombs' && <BombSheet unit={unit} onClose={close} />}
      {open === 'menu' && <UnitMenu place={place} onClose={close} />}
    </div>
  );
}
