import type { JSX } from 'preact';
import { pieceOfParty, type TargetParty, unitOfParty } from '../../../game/combat/shot.ts';
import type { TurnView } from '../../../game/turns/view.ts';
import { survivors } from '../../../game/units/status.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { classes } from '../../kit/classes.ts';
import { useSession } from '../../link/context.ts';
import { Steps } from '../../parts/dice/Steps.tsx';
import { allPieces } from '../../parts/field/selectors.ts';
import { isDoneDespite } from '../../parts/turns/owed.tsx';
import { goBack, navigate } from '../../platform/router.ts';
import { Attackers } from './Attackers.tsx';
import { type Draft, isUndone, type Sent } from './drafts/draft.ts';
import { unfinishedHits } from './drafts/owed.ts';
import { reopenDraft, undoDraft } from './drafts/sending.ts';
import { isReady, ownTurnOf, titleOf } from './drafts/shots.ts';
import { Unfinished } from './drafts/Unfinished.tsx';
import { ownerOf } from './parties.ts';
import { PiecePick, UnitPick } from './targets/partyPicks.tsx';

function Outcome({ draft, sent }: { draft: Draft; sent: Sent }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const { report, line, afterSeq } = sent;
  const undone = isUndone(session, draft);
  const amended = line && view.revisedAttacks[line.seq]?.text;
  const headline = amended ? 'Worked out again' : report.headline;
  // Another action got in first, so the server's account may differ from this device's, and it governs.
  const overtaken = line && line.seq > afterSeq + 1;
  return (
    <section
      class={classes('panel sided stack attack-result', report.hit && !undone && 'hit')}
      aria-label="Result"
    >
      <div role="status">
        <p class="hint">{titleOf(view, draft)}</p>
        <h2>{undone ? 'Undone' : headline}</h2>
      </div>
      {amended ? (
        <p>An earlier attack was undone, so this one now reads: {amended}.</p>
      ) : (
        <Steps
          steps={
            undone ? report.steps.flatMap(({ roll }) => (roll ? { roll, notes: [] } : [])) : report.steps
          }
        />
      )}
      {overtaken && !undone && !amended && <p class="hint">In the log: {line.text}</p>}
      {!undone &&
        report.byHand.map(({ label, lines }, index) => (
          <div key={index} class="attack-by-hand">
            <h3 class="eyebrow">
              To mark on <bdi>{label}</bdi>
            </h3>
            <p>{lines.join(' ')}</p>
          </div>
        ))}
    </section>
  );
}

/** What happened, with Undo and the next attacker in reach. */
export function Result({ draft, sent }: { draft: Draft; sent: Sent }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const held = useHeld(draft.id);
  const { line } = sent;
  // After an attack comes the end of the turn, and after plain damage the card.
  const close = (): void =>
    draft.type === 'attack' ? navigate(session.path(), { replace: true }) : goBack(session.path());
  const target: TargetParty | undefined = draft.type === 'attack' ? draft.target : { unitId: draft.unitId };
  const victim = target && unitOfParty(view, target);
  const aimedAt = target && pieceOfParty(view, target);
  // Terrain that the attack added has its id only once the game has it.
  const piece =
    aimedAt?.id === '' ? allPieces(view).findLast(({ label }) => label === aimedAt.label) : aimedAt;
  const attacker = draft.type === 'attack' ? draft.attacker : undefined;
  const shooter = attacker && ownerOf(view, attacker)?.player;
  const spent =
    shooter?.onPaper === 0 && !survivors(view, shooter.force).some((unit) => isReady(session, unit));
  const turn = attacker && spent ? ownTurnOf(session, attacker) : undefined;
  const undone = isUndone(session, draft);
  const finish = async ({ id: turnId, playerId }: TurnView): Promise<void> => {
    if (!(await isDoneDespite(unfinishedHits(session, [playerId]), 'Done anyway'))) return;
    void session.send({ type: 'finishTurn', turnId });
    close();
  };
  return (
    <>
      <Outcome draft={draft} sent={sent} />
      {victim && <UnitPick unit={victim} />}
      {piece && <PiecePick piece={piece} />}
      <Unfinished />
      {shooter && view.phase === 'combat' && (
        <Attackers replace held={held} player={shooter} title="Next attacker" />
      )}
      <div class="attack-dock row">
        {line === undefined && (
          <p class="grow muted" role="status">
            {session.status === 'live' ? 'Sending…' : 'Not sent yet.'}
          </p>
        )}

        {line && !undone && (
          <Button icon="undo" held={held} onClick={() => undoDraft(session, draft, line.seq)}>
            Undo
          </Button>
        )}
        {undone && (
          <Button icon="redo" held={held} onClick={() => reopenDraft(session, draft)}>
            Enter it again
          </Button>
        )}
        <Button
          kind={turn ? undefined : 'primary'}
          class={turn ? undefined : 'grow'}
          held={held}
          onClick={close}
        >
          Close
        </Button>
        {turn && (
          <Button kind="primary" class="grow" held={held} onClick={() => finish(turn)}>
            Done
          </Button>
        )}
      </div>
    </>
  );
}
