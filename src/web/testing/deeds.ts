/** What a player may do with their phone, each as its screen does it and only when its screen would offer it. */

import { aimShot } from '../../game/combat/shot.ts';
import { allPlayers, placeOf } from '../../game/engine/lookup.ts';
import { markedOf } from '../../game/units/status.ts';
import { resolveAttack } from '../../rules/attack/resolve.ts';
import { stageOf } from '../link/mine.ts';
import { enteringAgain } from '../link/takenBack.ts';
import { progressOf } from '../parts/dice/rollSteps.ts';
import { playersAsMeant, unsentLances } from '../parts/roster/unsent.ts';
import { draftsOf, findDraft, isUndone, isUnfinished } from '../screens/combat/drafts/draft.ts';
import { viewWithQueuedHits } from '../screens/combat/drafts/queued.ts';
import { queueDraft, reopenDraft } from '../screens/combat/drafts/sending.ts';
import { discardDraft, newDraft, ownTurnOf, paperUnitOf } from '../screens/combat/drafts/shots.ts';
import { attackSubmission } from '../screens/combat/drafts/submission.ts';
import type { Phone } from './phone.ts';

type Deed = (phone: Phone, chance: { between; pick }) => unknown;

const send = (phone: Phone, command, meant = {}) => phone.tap(() => phone.session.send(command), meant);

/** A tap that adds up is one more every time, however like the last it is. */
function count(phone: Phone, command, meant) {
  if (!send(phone, command, meant)) throw new Error(`A deliberate ${command.type} was dropped.`);
}

/** Rolls whatever is due, as the attack screen asks for it. */
export function rollAndSend(phone: Phone, { between }, begun) {
  const { session } = phone;
  const view = viewWithQueuedHits(session);
  const shot = { attacker: begun.attacker, target: begun.target, attack: begun.attack };
  const aimed = aimShot(view, shot);
  if (!aimed) return;
  const resolve = (dice) =>
    resolveAttack(aimed.attacker, aimed.target, aimed.attack, view.settings.rules, dice);
  for (let draft = begun; ; ) {
    const { progress, steps } = progressOf(resolve, draft.rolls);
    if (!progress.allowed) return;
    if (progress.done)
      return phone.tap(() =>
        queueDraft(session, draft, attackSubmission(view, draft, shot, progress.outcome, steps)),
      );
    const { purpose, subject, dice } = progress.roll;
    draft = { ...draft, rolls: [...draft.rolls, { purpose, subject, total: between(dice + 2, dice * 6) }] };
  }
}

const onPaper = (view) => allPlayers(view).filter(({ force }) => force.length === 0);

export const DEEDS: Record<string, [weight: number, Deed]> = {
  playOn: [
    20,
    (phone, { pick, between }) => {
      const { session, playerId } = phone;
      const { view } = session;
      const sideId = placeOf(view, playerId).side.id;
      if (view.phase === 'combat' && between(0, 3) > 0) return;
      if (view.initiative?.waitingFor.includes(sideId)) {
        const { attempt } = view.initiative;
        send(phone, {
          type: 'setInitiative',
          round: view.round,
          attempt,
          rolls: { [sideId]: between(2, 12) },
        });
      }
      const turn = view.turns.find((each) => each.playerId === playerId) ?? pick(view.turns);
      const stage = turn && stageOf(session, turn);
      if (!turn || stage === 'closing') return;
      send(phone, {
        type: stage === 'waiting' && pick([true, false]) ? 'startTurn' : 'finishTurn',
        turnId: turn.id,
      });
    },
  ],

  attack: [
    30,
    (phone, chance) => {
      const { view } = phone.session;
      if (view.phase !== 'combat') return;
      const { side, player } = placeOf(view, phone.playerId);
      const cardsOf = ({ force }) => force.flatMap(({ unitIds }) => unitIds);
      const enemies = view.sides.find((other) => other !== side).players;
      // Fire is drawn to the first card that has armor left, where one hit changes which rolls the next one needs.
      const enemy = chance.pick([...enemies, ...enemies.filter(({ force }) => force.length > 0)]);
      const own = chance.pick(cardsOf(player));
      const hasArmor = (unitId) => markedOf(view.units[unitId]).lostArmor < view.units[unitId].card.armor;
      const theirs = cardsOf(enemy).find(hasArmor) ?? chance.pick(cardsOf(enemy));
      const begin = () => (own ? newDraft(view, 'from', own) : newDraft(view, 'paper', player.id));
      const target = theirs ? { unitId: theirs } : paperUnitOf(enemy.id);
      const attack = { range: 'short', damageValue: chance.between(1, 2) };
      for (let shots = chance.between(1, 2); shots > 0; shots--)
        rollAndSend(phone, chance, { ...begin(), target, attack });
      const turn = ownTurnOf(phone.session, begin().attacker);
      if (turn && stageOf(phone.session, turn) !== 'closing' && chance.between(0, 3) === 0)
        send(phone, { type: 'finishTurn', turnId: turn.id });
    },
  ],

  takeUpAttack: [
    4,
    (phone, chance) => {
      const { session } = phone;
      const draft = chance.pick(
        draftsOf(session).filter((each) => isUnfinished(each) || isUndone(session, each)),
      );
      if (!draft) return;
      if (draft.sent) reopenDraft(session, draft);
      if (chance.between(0, 3) === 0) phone.tap(() => discardDraft(session, findDraft(session, draft.id)));
      else rollAndSend(phone, chance, findDraft(session, draft.id));
    },
  ],

  changeLances: [
    3,
    (phone, { pick }) => {
      const { id, lances } = pick(onPaper(phone.session.view));
      const by = lances + unsentLances(phone.session, id) > 1 ? -1 : 1;
      count(phone, { type: 'changeLances', playerId: id, by }, { [id]: by });
    },
  ],

  give: [
    2,
    (phone, { pick, between }) => {
      const { view } = phone.session;
      const from = pick(onPaper(view));
      const to = pick(
        placeOf(view, from.id).side.players.filter((each) => each !== from && each.force.length === 0),
      );
      const command = to && { type: 'giveLances', fromId: from.id, toId: to.id, lances: 1 };
      for (
        let times = between(1, 2);
        to && times > 0 && from.lances + unsentLances(phone.session, from.id) > 0;
        times--
      )
        count(phone, command, { [from.id]: -1, [to.id]: 1 });
    },
  ],

  score: [
    2,
    (phone, { pick, between }) => {
      const [sideId, by] = [pick(phone.session.view.sides).id, pick([-1, 1, 10])];
      for (let times = between(1, 2); times > 0; times--)
        count(phone, { type: 'changeVictoryPoints', sideId, by }, { [sideId]: by });
    },
  ],

  addPlayerTwice: [
    1,
    (phone, { pick }) => {
      const { view } = phone.session;
      if (allPlayers(view).length > 5) return;
      const command = {
        type: 'addPlayer',
        sideId: pick(view.sides).id,
        name: `${phone.code} ${phone.taps.length}`,
        lances: 0,
      };
      send(phone, command);
      if (send(phone, command)) throw new Error('A retry was queued as a second player.');
    },
  ],

  moveUp: [
    4,
    (phone, { pick }) => {
      const player = pick(playersAsMeant(phone.session, pick(phone.session.view.sides)).slice(1));
      count(phone, { type: 'movePlayer', playerId: player.id, by: -1 }, {});
    },
  ],

  rename: [
    1,
    (phone, { between }) => send(phone, { type: 'setSettings', name: `Battle ${between(1, 999)}` }),
  ],

  stopTheTable: [
    2,
    (phone, { between }) => {
      const { view, paused } = phone.session;
      if (view.phase === 'movement' && between(0, 2) === 0)
        send(phone, { type: 'endPhase', round: view.round, phase: view.phase });
      else send(phone, { type: paused ? 'resume' : 'pause' });
    },
  ],

  undoBar: [
    4,
    (phone, { pick }) => {
      const { view, outbox, status } = phone.session;
      const unsent = status !== 'live' && outbox.withdrawable;
      if (unsent) {
        outbox.withdraw(unsent.id);
        phone.record(unsent.id).told = 'withdrawn';
      }
      const type = pick(['undo', 'undo', 'redo']);
      if (
        !unsent &&
        outbox.commands.length === 0 &&
        view[type] &&
        view.round > 0 &&
        view[type].seq > phone.firstSeq
      )
        send(phone, { type, seq: view[type].seq });
    },
  ],

  undoFromLog: [
    3,
    (phone, { between, pick }) => {
      const through = phone.session.view.seq;
      const seq = Math.max(phone.firstSeq + 1, through - between(1, 5));
      send(
        phone,
        pick([
          { type: 'undo', seq },
          { type: 'undo', seq },
          { type: 'rollBack', seq, through },
        ]),
      );
    },
  ],

  dealWithRefusal: [
    5,
    (phone, { pick }) => {
      const { outbox } = phone.session;
      const refusal = pick(outbox.refusals);
      if (!refusal) return;
      const how = pick(refusal.tracked ? ['dismiss', 'abandon'] : ['dismiss', 'abandon', 'insist']);
      if (how === 'abandon') for (const { id } of refusal.waiting) phone.record(id).told = 'abandoned';
      phone.tap(() => outbox[how](refusal.id), phone.record(refusal.id).meant);
    },
  ],

  dealWithUndo: [
    2,
    (phone, { pick }) => {
      const { takenBack, view } = phone.session;
      const [undone] = takenBack.taps;
      if (!undone) return;
      const again = pick([enteringAgain(view, undone), undefined]);
      phone.tap(() => takenBack.acknowledge([undone]));
      if (again) send(phone, again, again.type === 'redo' ? {} : phone.record(undone.id).meant);
    },
  ],
};
