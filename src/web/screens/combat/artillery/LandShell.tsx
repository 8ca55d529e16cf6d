import type { JSX } from 'preact';
import { isDesignated, landingNumber } from '../../../../game/artillery/aim.ts';
import { enemyOf, gunnerOf, isDue } from '../../../../game/artillery/state.ts';
import { isPieceParty, type TargetParty } from '../../../../game/combat/shot.ts';
import { playsAbilities } from '../../../../game/settings/settings.ts';
import { SHELLS } from '../../../../rules/artillery/shells.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { navigate } from '../../../platform/router.ts';
import { AreaRolls } from '../area/AreaRolls.tsx';
import { type AreaDraft, dropDraft, keepDraft } from '../drafts/draft.ts';
import { shellsKnown, shellTitle } from '../drafts/guns.ts';
import { viewWithQueuedHits } from '../drafts/queued.ts';
import { ownerOf, partyKey, partyLabel } from '../parties.ts';
import { DeadEnd } from '../rolling/DeadEnd.tsx';

type ShellDraft = AreaDraft<{ watched?: boolean; lucky?: boolean; targetNumber?: number }>;

/** An off-board shell in the round that it is due. */
export function LandShell({ draft }: { draft: ShellDraft }): JSX.Element {
  const session = useSession();
  const view = viewWithQueuedHits(session);
  const known = shellsKnown(session).find(({ shell }) => shell.id === draft.subjectId);
  if (!known) return <DeadEnd>That shell has landed already, or is not due.</DeadEnd>;
  const { shell, side, playerId = '' } = known;
  const { id: shellId, weapon } = shell;
  const enemy = enemyOf(shell);
  const { setup = {} } = draft;
  const set = (changed: typeof setup): void =>
    keepDraft(session, { ...draft, setup: { ...setup, ...changed } });
  const number = landingNumber(shell, setup);
  const isBlast = weapon.pattern === 'blast';
  const targets =
    enemy && ownerOf(view, enemy) && draft.targets.length === 0 ? [{ target: enemy }] : draft.targets;
  const only = targets[0]?.target;
  const homes = shell.shell && SHELLS.rows[shell.shell].homes;
  const untagged = homes && only && !isPieceParty(only) && !isDesignated(view, only);
  const mayBeHit = (party: TargetParty): boolean =>
    enemy ? partyKey(party) === partyKey(enemy) : !isPieceParty(party) && ownerOf(view, party)?.side !== side;
  const lose = (): void => {
    void session.send({ type: 'dropShell', shellId });
    dropDraft(session, draft.id);
    navigate(session.path(), { replace: true });
  };
  return (
    <AreaRolls
      indirect
      draft={{ ...draft, targets }}
      title={shellTitle(shell)}
      playerId={playerId}
      weapon={weapon}
      number={number && { allowed: true, ...number }}
      offers={isBlast ? undefined : mayBeHit}
      command={{ type: 'landShell', round: draft.round, shellId, ...setup }}
      attacker={gunnerOf(shell, playerId, setup.lucky)}
      byPaper={shell.by.unitId === null}
      obstacle={isDue(view, shell) ? undefined : `It lands in round ${shell.landsRound}.`}
      caveats={untagged ? [`The game knows of no TAG hit on ${partyLabel(view, only)} in this round.`] : []}
      onOverride={(targetNumber) => set({ targetNumber })}
      aside={!isBlast && <Button onClick={lose}>It has no target, and is lost</Button>}
    >
      {shell.shell && <p class="hint">{SHELLS.rows[shell.shell].text}</p>}
      {isBlast && number && shell.earlierShots > 0 && (
        <Toggle
          label="A spotter sees the point now"
          hint={`Earlier shots at it: ${shell.earlierShots}`}
          on={setup.watched === true}
          onChange={(watched) => set({ watched })}
        />
      )}
      {number && shell.by.unitId === null && playsAbilities(view.settings) && (
        <Toggle label="Its gunner is Lucky" on={setup.lucky === true} onChange={(lucky) => set({ lucky })} />
      )}
    </AreaRolls>
  );
}
