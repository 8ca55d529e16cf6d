/** Damage to units from any cause, and what their players are told of it. */

import { count } from '../../common/words.ts';
import type { PaperMark } from '../../rules/damage/paper.ts';
import type { Action } from '../engine/action.ts';
import type { Concern, Viewing } from '../engine/concern.ts';
import type { Play } from '../engine/play.ts';
import { byId, eachOf, shown } from '../engine/shown.ts';
import { damageCommands, rollAllOwed } from './commands.ts';
import { damageEvents } from './events.ts';
import { describeRubbedOut, type Notice, type RubOut } from './notices.ts';
import type { OwedHit } from './owed.ts';
import { type RevisedAttack, rubOutsOf, type TakenBack } from './takenBack.ts';

export interface DamageState {
  /** By id. They last until the next Movement. */
  notices: Record<string, Notice>;
  /** By id. They are settled when the round ends, at the latest. */
  owedHits: Record<string, OwedHit>;
}

const initial: DamageState = { notices: {}, owedHits: {} };

/** An undo's log line lists no more than this many, and counts the rest. */
const RUB_OUTS_LISTED = 10;

const marks = eachOf(
  shown<PaperMark>({
    key: true,
    points: true,
    sure: true,
    onStructure: true,
    fall: true,
    inEndPhase: true,
    marker: true,
  }),
);

const shownNotices = byId(
  shown<Notice>({
    playerId: true,
    unitId: true,
    text: true,
    facts: shown({
      key: true,
      unit: true,
      cause: shown({ key: true, by: true, points: true }),
      marks,
      by: true,
      damage: true,
      heat: true,
      marker: true,
    }),
  }),
);

const shownOwedHits = byId(
  shown<OwedHit>({
    playerId: true,
    unitId: true,
    attacker: shown({ playerId: true, unitId: true, label: true }),
    criticals: true,
    motive: true,
    attackerSpecials: true,
    rolls: eachOf(shown({ purpose: true, total: true, byApp: true })),
  }),
);

const shownRubOuts = byId(shown<RubOut>({ playerId: true, subject: true, marks, text: true }));
const shownAttacks = byId(shown<RevisedAttack>({ undone: true, text: true }));

function view({ battle, game }: Viewing): DamageState & Omit<TakenBack, 'round'> {
  return {
    notices: shownNotices(battle.notices),
    owedHits: shownOwedHits(battle.owedHits),
    rubOuts: shownRubOuts(game.takenBack.rubOuts),
    revisedAttacks: shownAttacks(game.takenBack.revisedAttacks),
  };
}

function onUndo(play: Play, actions: readonly Action[]): void {
  const rubOuts = actions.flatMap(rubOutsOf).map(([, rubOut]) => rubOut);
  for (const { subject, marks } of rubOuts.slice(0, RUB_OUTS_LISTED))
    play.remark(`${subject}: rub out ${describeRubbedOut(marks)}`);
  if (rubOuts.length > RUB_OUTS_LISTED)
    play.remark(`${count(rubOuts.length - RUB_OUTS_LISTED, 'more hit')} to rub out`);
}

export const damage = {
  initial,
  commands: damageCommands,
  events: damageEvents,
  after: {
    // Notices last through Initiative, for a player who was told just as the round ended.
    movementBegan(battle): void {
      battle.notices = {};
    },
    roundBegan(battle): void {
      battle.owedHits = {};
    },
  },
  view,
  onRoundEnd: rollAllOwed,
  onUndo,
} satisfies Concern;
