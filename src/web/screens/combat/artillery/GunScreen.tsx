import type { JSX } from 'preact';
import { findPlayer } from '../../../../game/engine/lookup.ts';
import { findUnit } from '../../../../game/units/unit.ts';
import { gunsOf } from '../../../../rules/artillery/guns.ts';
import { useSession } from '../../../link/context.ts';
import type { Session } from '../../../link/session.ts';
import { keepDraft } from '../drafts/draft.ts';
import { type GunDraft, type GunSetup, openingSetup } from '../drafts/guns.ts';
import { paperUnitOf } from '../drafts/shots.ts';
import { ownerOf } from '../parties.ts';
import { DeadEnd } from '../rolling/DeadEnd.tsx';
import { FireOnTable } from './FireOnTable.tsx';
import { PlotShot } from './PlotShot.tsx';

/** For a path that names a card with a gun, or a player whose gun is on paper. */
function setupFor(session: Session, subjectId: string): GunSetup | undefined {
  const { view } = session;
  if (findPlayer(view, subjectId)) return openingSetup(session, paperUnitOf(subjectId), 'ARTS');
  const card = findUnit(view, subjectId)?.unit.card;
  const [gun] = card ? gunsOf(card) : [];
  return gun && openingSetup(session, { unitId: subjectId }, gun.code);
}

export function GunScreen({ draft }: { draft: GunDraft }): JSX.Element {
  const session = useSession();
  const setup = draft.setup ?? setupFor(session, draft.subjectId);
  const owner = setup && ownerOf(session.view, setup.attacker);
  if (!setup || !owner) return <DeadEnd>That gun is not in the game.</DeadEnd>;
  const change = (changed: GunSetup): void => {
    const isSameShot = changed.gun === setup.gun && changed.shell === setup.shell;
    keepDraft(session, { ...draft, setup: changed, targets: isSameShot ? draft.targets : [] });
  };
  const Screen = setup.mode === 'direct' || setup.mode === 'indirect' ? FireOnTable : PlotShot;
  return <Screen draft={{ ...draft, setup }} playerId={owner.player.id} value={setup} onChange={change} />;
}
