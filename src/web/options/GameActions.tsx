import type { JSX } from 'preact';
import { mayEdit, mayPlay } from '../../game/rights.ts';
import { PHASE_NAMES } from '../../game/words.ts';
import { endGame } from '../game/endGame.ts';
import { confirm } from '../kit/confirm.tsx';
import { MenuItem } from '../kit/MenuItem.tsx';
import { orToast } from '../kit/toast.tsx';
import { navigate } from '../platform/router.ts';
import { saveFile } from '../platform/share.ts';
import { useSession } from '../session/context.ts';

/** The options that are one tap, not a screen. */
export function GameActions(): JSX.Element {
  const session = useSession();
  const { view, who, paused } = session;
  const { phase, round } = view;
  const inPlay = view.clock.state !== 'stopped';
  const toTurn = (): void => navigate(session.path(), { replace: true });

  const pause = (): void => {
    void session.send({ type: paused ? 'resume' : 'pause' });
    toTurn();
  };
  const endPhase = async (ending: 'movement' | 'combat'): Promise<void> => {
    const title = `End ${PHASE_NAMES[ending]} now?`;
    if (
      !(await confirm({
        title,
        detail: 'Every turn that is up or still to come in it is skipped.',
        action: 'End the phase',
      }))
    )
      return;
    void session.send({ type: 'endPhase', round, phase: ending });
    toTurn();
  };
  const exportGame = async (): Promise<void> => {
    const file = orToast(await session.call('GET', '/export'));
    if (file) saveFile(`lancecall-${session.code}.json`, JSON.stringify(file), 'application/json');
  };

  return (
    <div class="panel menu">
      {inPlay && mayPlay(who) && (
        <MenuItem icon={paused ? 'play' : 'pause'} title={paused ? 'Resume' : 'Pause'} to={pause} />
      )}
      {(phase === 'movement' || phase === 'combat') && mayEdit(who) && (
        <MenuItem icon="skip" title={`End ${PHASE_NAMES[phase]} early`} to={() => endPhase(phase)} />
      )}
      {mayPlay(who) && phase !== 'over' && (
        <MenuItem
          icon="units"
          title="Bring a force"
          hint="Optional unit cards, in place of paper"
          to={session.path('units/bring')}
        />
      )}
      {mayPlay(who) && phase !== 'over' && (
        <MenuItem
          icon="field"
          title="Lay out the field"
          hint="Optional objectives, terrain, fire and smoke"
          to={session.path('field')}
        />
      )}
      {who.host && (
        <MenuItem
          icon="download"
          title="Export"
          hint="The whole game as a file, secrets included"
          to={exportGame}
        />
      )}
      {inPlay && mayEdit(who) && (
        <MenuItem icon="flag" title="End game" to={async () => (await endGame(session)) && toTurn()} />
      )}
      <MenuItem icon="home" title="Home" to="/" />
    </div>
  );
}
