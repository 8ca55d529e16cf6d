/** What this device's cards add to the Turn screen and the lobby. Cards with nothing to add show nothing. */

import type { JSX } from 'preact';
import { allPlayers } from '../../../../game/engine/lookup.ts';
import { onTable, type Unit, unitsIn } from '../../../../game/units/unit.ts';
import { useSession } from '../../../link/context.ts';
import { myPlayerIds } from '../../../link/mine.ts';
import type { Session } from '../../../link/session.ts';
import { OwnNetworks } from '../networks/NetworkItem.tsx';
import { PilotActions } from '../pilots/PilotActions.tsx';
import { PilotOptions } from '../pilots/PilotOptions.tsx';
import { RoundBonuses, SecondChance, StartingBonuses } from '../pilots/PilotPrompts.tsx';
import { StartMounted } from '../transport/StartMounted.tsx';
import { BonusOption } from './BonusOption.tsx';
import { Descents } from './Descents.tsx';
import { EndChoices } from './EndChoices.tsx';
import { InitiativeBonuses } from './InitiativeBonuses.tsx';
import { type AtMoment, ReminderList } from './ReminderList.tsx';

/** Reserves are among them only before play. */
function unitsOf({ view }: Session, playerIds: readonly string[]): Unit[] {
  return allPlayers(view)
    .filter(({ id }) => playerIds.includes(id))
    .flatMap(({ force }) => unitsIn(view, view.phase === 'setup' ? force : onTable(force)));
}

function momentsOf(session: Session): AtMoment[] {
  const { phase, turns } = session.view;
  const mine = myPlayerIds(session);
  const upIds = mine.filter((id) => turns.some(({ playerId }) => playerId === id));
  const [all, up] = [unitsOf(session, mine), unitsOf(session, upIds)];
  switch (phase) {
    case 'movement':
      return [[upIds.length > 0 ? up : all, 'movement']];
    case 'combat':
      return upIds.length > 0 ? [[up, 'attack']] : [[all, 'targeted']];
    case 'over':
      return [];
    default:
      return [[all, phase]];
  }
}

/** What has to be settled before the phase's own roll or button. */
export function BeforePhase(): JSX.Element | null {
  const session = useSession();
  const { phase } = session.view;
  if (phase === 'initiative') {
    return (
      <>
        <RoundBonuses />
        <InitiativeBonuses />
      </>
    );
  }
  if (phase === 'movement') return <SecondChance />;
  if (phase !== 'end') return null;
  const mine = myPlayerIds(session);
  // With the wrecks, since a crash is told here too.
  const cards = allPlayers(session.view).flatMap(({ id, force }) =>
    mine.includes(id) ? unitsIn(session.view, force) : [],
  );
  return (
    <>
      <Descents units={cards} />
      <EndChoices units={unitsOf(session, mine)} />
    </>
  );
}

/** What may be left alone, and so comes last. */
export function AfterPhase(): JSX.Element {
  const session = useSession();
  const isSetup = session.view.phase === 'setup';
  return (
    <>
      {isSetup && <StartMounted units={unitsOf(session, myPlayerIds(session))} />}
      {isSetup && <OwnNetworks />}
      {isSetup && <BonusOption />}
      {isSetup && <PilotOptions />}
      {isSetup && <StartingBonuses />}
      {session.view.phase === 'movement' && <RoundBonuses />}
      <PilotActions units={unitsOf(session, myPlayerIds(session))} />
      <ReminderList moments={momentsOf(session)} />
    </>
  );
}
