import type { JSX } from 'preact';
import { combatantOfParty, unitOfParty } from '../../../../game/combat/shot.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { makesRuns } from '../../../../rules/aerospace/runs.ts';
import { ALTITUDES, ASSUMED_ALTITUDE } from '../../../../rules/unit/altitude.ts';
import { factsOf } from '../../../../rules/unit/facts.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { useSession } from '../../../link/context.ts';
import { navigate } from '../../../platform/router.ts';
import { draftsOf, keepDraft, rollsMade } from '../drafts/draft.ts';
import { bombsLeft } from '../drafts/flying.ts';
import { newDraft } from '../drafts/shots.ts';

interface RunButtonsProps {
  attacker: Party;
  /** It has dropped a bomb, and so can only drop more. */
  again?: boolean;
  held?: boolean;
}

/** The attacks from the air that have no one target. */
export function RunButtons({ attacker, again, held }: RunButtonsProps): JSX.Element | null {
  const session = useSession();
  const { view } = session;
  const combatant = combatantOfParty(view, attacker);
  const facts = combatant && factsOf(combatant, view.settings.rules);
  if (!facts || !makesRuns(facts)) return null;
  const unit = unitOfParty(view, attacker);
  const bombs = unit && bombsLeft(session, unit).length;
  const strafes = !again && facts.type !== 'BA' && ALTITUDES.rows[facts.altitude ?? ASSUMED_ALTITUDE].strafes;
  if (!strafes && bombs === 0) return null;
  const begin = (source: 'strafe' | 'bomb'): void => {
    const id = 'unitId' in attacker ? attacker.unitId : attacker.playerId;
    const start = `${source}/${id}`;
    const draft =
      draftsOf(session).findLast((each) => each.start === start && !each.sent) ?? newDraft(view, source, id);
    // What has been said of a paper unit goes along.
    if (!unit && draft?.type === 'area' && rollsMade(draft).length === 0)
      keepDraft(session, { ...draft, setup: { attacker } });
    navigate(session.path(`attack/${start}`), { replace: true });
  };
  return (
    <div class="choices">
      {strafes && (
        <Button held={held} onClick={() => begin('strafe')}>
          Strafe
        </Button>
      )}
      {bombs !== 0 && (
        <Button held={held} onClick={() => begin('bomb')}>
          {again ? 'Drop another bomb' : 'Drop a bomb'}
          {bombs && ` (${bombs} aboard)`}
        </Button>
      )}
    </div>
  );
}
