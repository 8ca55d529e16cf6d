import type { JSX } from 'preact';
import { pieceOfParty, type TargetParty, unitOfParty } from '../../../game/combat/shot.ts';
import type { Party } from '../../../game/damage/party.ts';
import type { TurnView } from '../../../game/turns/view.ts';
import { survivors } from '../../../game/units/status.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { classes } from '../../kit/classes.ts';
import { useSession } from '../../link/context.ts';
import { ScatterFigure } from '../../parts/attack/ScatterFigure.tsx';
import { Steps } from '../../parts/dice/Steps.tsx';
import { allPieces } from '../../parts/field/selectors.ts';
import { isDoneDespite } from '../../parts/turns/owed.tsx';
import { goBack, navigate } from '../../platform/router.ts';
import { Attackers } from './Attackers.tsx';
import { ShellsDue } from './artillery/ArtilleryPanel.tsx';
import { type Draft, isUndone, type Sent } from './drafts/draft.ts';
import { unfinishedHits } from './drafts/owed.ts';
import { reopenDraft, undoDraft } from './drafts/sending.ts';
import { hasGunToFire, isReady, ownTurnOf, paperUnitOf, titleOf } from './drafts/shots.ts';
import { Unfinished } from './drafts/Unfinished.tsx';
import { ownerOf } from './parties.ts';
import { PiecePick, UnitPick } from './targets/partyPicks.tsx';
import { RunButtons } from './targets/RunButtons.tsx';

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
      {report.scatter && !undone && <ScatterFigure scatter={report.scatter} />}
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

function targetsOf(draft: Draft): TargetParty[] {
  if (draft.type === 'area') return draft.targets.map(({ target }) => target);
  if (draft.type === 'damage') return [{ unitId: draft.unitId }];
  return draft.target ? [draft.target] : [];
}

function attackerOf(draft: Draft): Party | undefined {
  if (draft.type === 'area') return draft.plan && paperUnitOf(draft.plan.playerId);
  return draft.type === 'attack' ? draft.attacker : undefined;
}

/** A card or a piece, as the attack has left it. */
function TargetNow({ target }: { target: TargetParty }): JSX.Element | null {
  const { view } = useSession();
  const unit = unitOfParty(view, target);
  if (unit) return <UnitPick unit={unit} />;
  const aimedAt = pieceOfParty(view, target);
  // Terrain that the attack added has its id only once the game has it.
  const piece =
    aimedAt?.id === '' ? allPieces(view).findLast(({ label }) => label === aimedAt.label) : aimedAt;
  return piece ? <PiecePick piece={piece} /> : null;
}

/** What happened, with Undo and the next attacker in reach. */
export function Result({ draft, sent }: { draft: Draft; sent: Sent }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const held = useHeld(draft.id);
  const { line } = sent;
  // After an attack comes the end of the turn, and after plain damage the card.
  const close = (): void =>
    draft.type === 'damage' ? goBack(session.path()) : navigate(session.path(), { replace: true });
  const attacker = attackerOf(draft);
  const command = draft.type === 'area' ? draft.plan?.command : undefined;
  const bomber = command?.type === 'dropBomb' && command.attacker;
  const shooter = attacker && ownerOf(view, attacker)?.player;
  const spent =
    shooter?.onPaper === 0 &&
    !survivors(view, shooter.force).some((unit) => isReady(session, unit) || hasGunToFire(session, unit));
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
      {targetsOf(draft).map((target, index) => (
        <TargetNow key={index} target={target} />
      ))}
      {bomber && !undone && <RunButtons again held={held} attacker={bomber} />}
      <Unfinished />
      <ShellsDue />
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
