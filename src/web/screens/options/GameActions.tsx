/** The rows of the options that do something at once. Each draws nothing where it does not apply. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { placeOf } from '../../../game/engine/lookup.ts';
import { stageName } from '../../../game/engine/phases.ts';
import { mayPlay } from '../../../game/engine/rights.ts';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { useSession } from '../../link/context.ts';
import { saveDeviceGame, saveGameFile } from '../../link/device/games.ts';
import { maySend } from '../../link/rights.ts';
import type { Session } from '../../link/session.ts';
import { endGame } from '../../parts/turns/actions.ts';
import { navigate } from '../../platform/router.ts';
import { hitsStillOwed } from '../units/entry.ts';
import { ConcedeSheet, sidesToConcede } from './ConcedeSheet.tsx';
import { RemoveSheet } from './playerSheets.tsx';

function isPlaying({ view, who }: Session): boolean {
  return view.clock.state !== 'stopped' && mayPlay(who);
}

function toTurn(session: Session): void {
  navigate(session.path(), { replace: true });
}

export function Pause(): JSX.Element | null {
  const session = useSession();
  if (!isPlaying(session)) return null;
  const { paused } = session;
  const pause = (): void => {
    void session.send({ type: paused ? 'resume' : 'pause' });
    toTurn(session);
  };
  return <MenuItem icon={paused ? 'play' : 'pause'} title={paused ? 'Resume' : 'Pause'} to={pause} />;
}

export function EndPhase(): JSX.Element | null {
  const session = useSession();
  const { view, who } = session;
  if (view.turns.length === 0 || !maySend(who, 'endPhase')) return null;
  const { phase, round } = view;
  const endPhase = async (): Promise<void> => {
    const detail = 'Every turn that is up or still to come in it is skipped.';
    if (!(await confirm({ title: `End ${stageName(view)} now?`, detail, action: 'End the phase' }))) return;
    const inRound = phase === 'movement' || phase === 'combat';
    void session.send(inRound ? { type: 'endPhase', round, phase } : { type: 'endDeployment' });
    toTurn(session);
  };
  return <MenuItem icon="skip" title={`End ${stageName(view)} early`} to={endPhase} />;
}

export function Leave(): JSX.Element | null {
  const session = useSession();
  const { view, who } = session;
  const [leaving, setLeaving] = useState(false);
  const [seat] = who.playerIds.length === 1 ? who.playerIds : [];
  if (!seat || !isPlaying(session) || !maySend(who, 'endGame')) return null;
  return (
    <>
      <MenuItem icon="close" title="I have to leave" to={() => setLeaving(true)} />
      {leaving && <RemoveSheet {...placeOf(view, seat)} onClose={() => setLeaving(false)} />}
    </>
  );
}

export function Concede(): JSX.Element | null {
  const session = useSession();
  const [conceding, setConceding] = useState(false);
  if (!isPlaying(session) || sidesToConcede(session).length === 0) return null;
  return (
    <>
      <MenuItem icon="flag" title="Concede" to={() => setConceding(true)} />
      {conceding && <ConcedeSheet onDone={() => toTurn(session)} onClose={() => setConceding(false)} />}
    </>
  );
}

export function EndGame(): JSX.Element | null {
  const session = useSession();
  if (!isPlaying(session) || !maySend(session.who, 'endGame')) return null;
  const end = async (): Promise<void> => {
    if (await endGame(session, await hitsStillOwed(session))) toTurn(session);
  };
  return <MenuItem icon="flag" title="End game" to={end} />;
}

export function Export(): JSX.Element | null {
  const session = useSession();
  if (!session.who.host) return null;
  const exportGame = async (): Promise<void> =>
    session.onDevice
      ? saveDeviceGame(session.code)
      : saveGameFile(session.code, await session.call('exportGame'));
  return (
    <MenuItem
      icon="download"
      title="Export"
      hint="The whole game as a file, secrets included"
      to={exportGame}
    />
  );
}
