/** One player with a real session. It keeps its own record of what they meant and were told, apart from the app's. */

import { vi } from 'vitest';
import type { Room } from '../../room/room.ts';
import { toast } from '../kit/overlays/toast.tsx';
import { rememberGame } from '../link/myGames.ts';
import { Session } from '../link/session.ts';
import { forgetStored, storedValue } from '../platform/storage.ts';
import { learnOutcomes } from '../screens/combat/drafts/sending.ts';
import { myNotices, myRubOuts } from '../screens/combat/notices/notices.ts';
import { Wire } from './wire.ts';

export interface TapRecord {
  id: string;
  command;
  /** What it is to add to a player's lances or a side's score, by their ids. */
  meant: Record<string, number>;
  /** The newest action on the screen when it was made. */
  sawSeq: number;
  /** The taps that were then still unanswered. */
  behind: string[];
  /** The numbers of the actions that it became. */
  seqs: number[];
  /** How the person knows that it did not count. */
  told?: string;
  toldOfUndo?: boolean;
}

let phones = 0;

export class Phone {
  /** All phones share this process's storage, so each knows the game by a code of its own. */
  readonly code = `PHONE${phones++}`;
  readonly taps: TapRecord[] = [];
  /** The damage that is marked on this player's record sheets, by the notice that asked for it. */
  readonly paper = new Map<string, number>();
  rubbedOut = 0;
  /** The last action of the set-up, which nobody undoes. */
  readonly firstSeq: number;
  wire: Wire;
  session: Session;

  constructor(
    room: Room,
    readonly playerId: string,
    token: string,
    onAction,
  ) {
    this.wire = new Wire(room, ({ id }, answer, before) => {
      if (room.game === before) return;
      this.record(id).seqs.push(answer.seq);
      onAction(this, this.record(id), before);
    });
    this.firstSeq = room.game.seq;
    rememberGame(this.code, { token });
    this.session = new Session(this.code, false, this.wire);
  }

  record(id: string) {
    return this.taps.find((tap) => tap.id === id);
  }

  get queue() {
    return storedValue(`outbox.${this.code}`) ?? [];
  }

  /** Does something on the screen, and records the tap that it has queued, if any. */
  tap(act: () => unknown, meant = {}) {
    const held = () => this.session.outbox.refusals.flatMap(({ waiting }) => waiting);
    this.look();
    const waited = held();
    const behind = this.queue.map(({ id }) => id);
    void act();
    const made = this.queue.find(({ id }) => !this.record(id));
    if (made)
      this.taps.push({
        id: made.id,
        command: made.command,
        meant,
        sawSeq: this.session.view.seq,
        behind,
        seqs: [],
      });
    for (const { id, command } of waited) {
      const gone = this.session.outbox.fateOf(id) === 'dropped';
      if (gone && command.type === made?.command.type) this.record(id).told = 'tapped afresh';
    }
    return made;
  }

  /** Reads the banners, and follows the notices with pencil and rubber. */
  look() {
    const { outbox, takenBack } = this.session;
    for (const { id, error } of outbox.refusals) this.record(id).told = error.code;
    for (const { id } of takenBack.taps) this.record(id).toldOfUndo = true;
    if (!this.session.loaded) return;
    for (const { id, marks } of myRubOuts(this.session)) {
      if (!this.paper.has(id)) continue;
      this.paper.set(id, this.paper.get(id) - damageIn(marks));
      if (this.paper.get(id) === 0) this.paper.delete(id);
      this.rubbedOut++;
    }
    for (const { id, facts } of myNotices(this.session))
      if (facts.key === 'toMark' && !this.paper.has(id)) this.paper.set(id, damageIn(facts.marks));
  }

  async hearOne() {
    vi.mocked(toast).mockClear();
    const message = await this.wire.carryDown();
    if (message?.type === 'refused' && vi.mocked(toast).mock.calls.length > 0)
      this.record(message.id).told = 'in passing';
    if (this.session.loaded) await learnOutcomes(this.session);
  }

  /** Comes back into range, and stays until nothing more moves. */
  async catchUp() {
    this.wire.mend();
    while (this.wire.busy) {
      await this.wire.carryUp();
      await this.hearOne();
    }
  }

  /** Only what is in storage lasts. */
  reload(kept: Map<string, string>) {
    this.session.close();
    const entries = [...kept];
    forgetStored(this.code);
    for (const [key, text] of entries) kept.set(key, text);
    this.session = new Session(this.code, false, this.wire);
  }
}

function damageIn(marks) {
  return marks.reduce((sum, mark) => sum + (mark.key === 'damage' ? mark.points : 0), 0);
}
