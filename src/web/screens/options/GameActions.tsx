import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allPlayers, placeOf } from '../../../game/engine/lookup.ts';
import { stageName } from '../../../game/engine/phases.ts';
import { mayPlay } from '../../../game/engine/rights.ts';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { useSession } from '../../link/context.ts';
import { saveDeviceGame, saveGameFile } from '../../link/device/games.ts';
import { maySend } from '../../link/rights.ts';
import { endGame } from '../../parts/turns/actions.ts';
import { navigate } from '../../platform/router.ts';
import { hitsStillOwed } from '../units/entry.ts';
import { ConcedeSheet, sidesToConcede } from './ConcedeSheet.tsx';
import { RemoveSheet } from './playerSheets.tsx';

/** The actions that are needed in mid-game, which come first in the options. */
export function GameActions(): JSX.Element | null {
  const session = useSession();
  const { view, who, paused } = session;
  const { phase, round } = view;
  const [leaving, setLeaving] = useState(false);
  const [conceding, setConceding] = useState(false);
  const [seat] = who.playerIds.length === 1 ? who.playerIds : [];
  const toTurn = (): void => navigate(session.path(), { replace: true });

  const pause = (): void => {
    void session.send({ type: paused ? 'resume' : 'pause' });
    toTurn();
  };
  const endPhase = async (): Promise<void> => {
    const title = `End ${stageName(view)} now?`;
    if (
      !(await confirm({
        title,
        detail: 'Every turn that is up or still to come in it is skipped.',
        action: 'End the phase',
      }))
    )
      return;
    const inRound = phase === 'movement' || phase === 'combat';
    void session.send(inRound ? { type: 'endPhase', round, phase } : { type: 'endDeployment' });
    toTurn();
  };

  if (view.clock.state === 'stopped' || !mayPlay(who)) return null;
  return (
    <div class="panel menu">
      <MenuItem icon={paused ? 'play' : 'pause'} title={paused ? 'Resume' : 'Pause'} to={pause} />
      {maySend(who, 'endGame') && (
        <>
          {view.turns.length > 0 && (
            <MenuItem icon="skip" title={`End ${stageName(view)} early`} to={endPhase} />
          )}
          {seat && <MenuItem icon="close" title="I have to leave" to={() => setLeaving(true)} />}
          <MenuItem
            icon="flag"
            title="End game"
            to={async () => (await endGame(session, await hitsStillOwed(session))) && toTurn()}
          />
        </>
      )}
      {sidesToConcede(session).length > 0 && (
        <MenuItem icon="flag" title="Concede" to={() => setConceding(true)} />
      )}
      {conceding && <ConcedeSheet onDone={toTurn} onClose={() => setConceding(false)} />}
      {leaving && seat && <RemoveSheet {...placeOf(view, seat)} onClose={() => setLeaving(false)} />}
    </div>
  );
}

/** The optional parts of a game, such as cards and the field. A paper game needs none of them, so they come last. */
export function Extras(): JSX.Element | null {
  const session = useSession();
  if (!mayPlay(session.who) || session.view.phase === 'over') return null;
  const gunner = session.who.playerIds[0] ?? allPlayers(session.view)[0]?.id;
  return (
    <nav class="panel menu" aria-label="Optional extras">
      <MenuItem
        icon="units"
        title="Bring unit cards"
        hint="Optional: the app keeps the records"
        to={session.path('units/bring')}
      />
      <MenuItem
        icon="field"
        title="Lay out the field"
        hint="Optional: objectives, terrain, fire"
        to={session.path('field')}
      />
      <MenuItem
        icon="blast"
        title="Battlefield Support"
        hint="Optional: air strikes, artillery and mines"
        to={session.path('support')}
      />
      {session.view.phase === 'combat' && gunner && (
        <MenuItem
          icon="blast"
          title="Fire artillery from paper"
          hint="Optional: a gun that has no card here"
          to={session.path(`attack/gun/${gunner}`)}
        />
      )}
    </nav>
  );
}

export function Exits(): JSX.Element {
  const session = useSession();
  const exportGame = async (): Promise<void> =>
    session.onDevice
      ? saveDeviceGame(session.code)
      : saveGameFile(session.code, await session.call('exportGame'));
  return (
    <div class="panel menu">
      {session.who.host && (
        <MenuItem
          icon="download"
          title="Export"
          hint="The whole game as a file, secrets included"
          to={exportGame}
        />
      )}
      <MenuItem icon="home" title="Home" to="/" />
    </div>
  );
}
