/** All that other screens know of unit cards. The code behind it is one download, made when a game first needs it. */

import { mayAttack } from '../../../game/support/inUse.ts';
import type { TurnView } from '../../../game/turns/view.ts';
import { lazy } from '../../kit/layout/lazy.tsx';
import type { Session } from '../../link/session.ts';
import { isDoneDespite, type Owed } from '../../parts/turns/owed.tsx';
import { download } from '../../platform/download.ts';

const bundle = (): Promise<typeof import('./cardsBundle.ts')> => import('./cardsBundle.ts');

export const UnitsTab = lazy(async () => (await bundle()).UnitsTab, { ahead: false });
export const MovePanel = lazy(async () => (await bundle()).MovePanel, { ahead: false });
export const Opponents = lazy(async () => (await bundle()).Opponents, { ahead: false });
export const RoundChanges = lazy(async () => (await bundle()).RoundChanges, { ahead: false });
export const CardsToGive = lazy(async () => (await bundle()).CardsToGive, { ahead: false });
export const CombatPanel = lazy(async () => (await bundle()).CombatPanel, { ahead: false });
export const PaperNotices = lazy(async () => (await bundle()).PaperNotices, { ahead: false });
export const ArtilleryPanel = lazy(async () => (await bundle()).ArtilleryPanel, {
  ahead: false,
  quiet: true,
});
export const ShellsDue = lazy(async () => (await bundle()).ShellsDue, { ahead: false, quiet: true });
export const SidePoints = lazy(async () => (await bundle()).SidePoints, { ahead: false });
export const Unfinished = lazy(async () => (await bundle()).Unfinished, { ahead: false });
export const BeforePhase = lazy(async () => (await bundle()).BeforePhase, { ahead: false, quiet: true });
export const AfterPhase = lazy(async () => (await bundle()).AfterPhase, { ahead: false, quiet: true });
export const UpToDate = lazy(async () => (await bundle()).UpToDate, { ahead: false, quiet: true });

/** The hits, engine rolls and Control Rolls that are not finished: those of some players, or else all that this device knows of. */
export async function hitsStillOwed(session: Session, playerIds?: readonly string[]): Promise<Owed[]> {
  const cards = mayAttack(session.view) ? await download(bundle) : undefined;
  return cards
    ? [
        ...cards.unfinishedHits(session, playerIds),
        ...cards.enginesOwed(session, playerIds),
        ...cards.controlRollsOwed(session, playerIds),
      ]
    : [];
}

/** Done. In Combat it asks first while a hit of that player's is not finished. */
export async function finishTurn(session: Session, { id, playerId }: TurnView): Promise<void> {
  const mayOwe = session.view.phase === 'combat' && mayAttack(session.view);
  if (mayOwe && !(await isDoneDespite(await hitsStillOwed(session, [playerId]), 'Done anyway'))) return;
  void session.send({ type: 'finishTurn', turnId: id });
}
