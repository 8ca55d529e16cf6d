/** What this device has entered of its attacks. It is kept, so that a reload loses nothing. */

import type { AreaAttack, Caught } from '../../../../game/area/shot.ts';
import type { Reroll } from '../../../../game/combat/rerolls.ts';
import type { Shot, TargetParty } from '../../../../game/combat/shot.ts';
import type { Command } from '../../../../game/concerns.ts';
import type { Party } from '../../../../game/damage/party.ts';
import type { Roll } from '../../../../game/damage/rolls.ts';
import type { Attack } from '../../../../rules/attack/attack.ts';
import type { Marks } from '../../../../rules/damage/marks.ts';
import type { UnitMarker } from '../../../../rules/unit/markers.ts';
import type { Working } from '../../../../rules/working.ts';
import type { Session } from '../../../link/session.ts';
import type { ControlEntry } from '../../../parts/dice/ControlRolls.tsx';
import type { AttackResult } from '../../../parts/dice/rollSteps.ts';
import { type Stored, stored } from '../../../platform/storage.ts';
import type { FireChoices } from './ignition.ts';

export interface LogLine {
  seq: number;
  text: string;
}

export interface Sent {
  commandId: string;
  /** The newest action that this device had seen. */
  afterSeq: number;
  /** What it comes to, unless another action gets in first. */
  report: AttackResult;
  /** What it marks on cards, by their ids, for the attacks that are entered before the game has it. */
  marks?: Record<string, Marks>;
  /** Likewise, the markers that it leaves on its target. */
  markers?: UnitMarker[];
  /** Once the server has taken it. */
  line?: LogLine;
}

interface DraftBase {
  id: string;
  /** The path under `attack/` that began it, and that takes it up again. */
  start: string;
  round: number;
  rolls: Roll[];
  takenBack?: Roll[];
  /** From the moment that it is in the outbox. Nothing sends a draft that has it. */
  sent?: Sent;
  /** It was sent, and the game did not take it. */
  returned?: boolean;
  /** The id of the command that was refused or undone, and whose place this one takes. */
  replaces?: string;
  /** As it stood when it was undone and opened again, in case Redo brings it back. */
  beforeUndo?: Draft;
}

export interface AttackDraft extends DraftBase {
  type: 'attack';
  attacker?: Party;
  target?: TargetParty;
  spotter?: Party;
  attack: Attack;
  fire?: FireChoices;
  /** The Control Rolls of an engagement, or of Ride the Wash, until the last of them is in. */
  control?: ControlEntry;
  /** The rolls that were given up for second ones, which are among `rolls`. */
  rerolls?: Reroll[];
}

export interface DamageDraft extends DraftBase {
  type: 'damage';
  unitId: string;
  damage?: number;
  natural12?: boolean;
  /** The game has the damage already, and this makes the rolls that it owes. */
  hitId?: string;
}

/** What can make an area attack. `attack/SOURCE/ID` begins its draft, and `AttackScreen` has a screen for each. */
export const AREA_SOURCES = ['gun', 'shell', 'strafe', 'bomb', 'card', 'played'] as const;
export type AreaSource = (typeof AREA_SOURCES)[number];

/** What an area attack is, apart from what it hits and its dice. */
export interface AreaPlan {
  /** "Ballista (A1): Long Tom". */
  title: string;
  /** Whose attack it is. */
  playerId: string;
  attack: Omit<AreaAttack, 'targets'>;
  /** The targets' own numbers, in a strip whose units differ. */
  numbers?: Working[];
  /** Its `targets` and its dice are filled in as it is sent. */
  command: Command;
}

export interface AreaDraft<Setup = unknown> extends DraftBase {
  type: 'area';
  source: AreaSource;
  /** What its path names: a unit, a player, a shell or a card. */
  subjectId: string;
  /** The choices that its source's screen keeps. */
  setup?: Setup;
  /** From its first roll on. With it, the draft can be named and handed in from any screen. */
  plan?: AreaPlan;
  targets: Caught[];
  /** The rolls that were given up for second ones, which are among `rolls`. */
  rerolls?: Reroll[];
  /** Of a blast: it has come down, and then what lies under it has been ticked. */
  stage?: 'landed' | 'ticked';
}

export type Draft = AttackDraft | DamageDraft | AreaDraft;

/** Results that may still be undone, and then entered again with their dice. */
const RESULTS_KEPT = 60;

function storedDrafts({ code }: Session): Stored<Draft[]> {
  return stored<Draft[]>(`attacks.${code}`, []);
}

/** Undefined until both its ends are known. Only indirect fire has a spotter. */
export function shotOf({ attacker, target, spotter, attack }: AttackDraft): Shot | undefined {
  return (
    attacker &&
    target && { attacker, target, attack, spotter: attack.kind === 'indirect' ? spotter : undefined }
  );
}

export function isSettled({ sent }: Draft): boolean {
  return sent?.line !== undefined;
}

/** The game had it, and it has been undone, from whichever device. */
export function isUndone({ view }: Session, { sent }: Draft): boolean {
  return Boolean(sent?.line && view.revisedAttacks[sent.line.seq]?.undone);
}

function controlRollsOf(draft: Draft): Roll[] {
  if (draft.type !== 'attack' || !draft.control) return [];
  const { rolls, lucky, failed = [] } = draft.control;
  const givenUp = Object.values(lucky).map((total): Roll => ({ purpose: 'control', total }));
  return [givenUp, rolls, failed].flat();
}

/** With those that were rolled again, and the Control Rolls that the game does not have yet. */
export function rollsMade(draft: Draft): Roll[] {
  const rerolls = (draft.type !== 'damage' && draft.rerolls) || [];
  return [...controlRollsOf(draft), ...rerolls.flatMap(({ was }) => was), ...draft.rolls];
}

/** Dice have been rolled for it, and the game does not have it. Until then, nothing is lost by walking away. */
export function isUnfinished(draft: Draft): boolean {
  const isInGame = draft.sent !== undefined || (draft.type === 'damage' && draft.hitId !== undefined);
  return !isInGame && (rollsMade(draft).length > 0 || Boolean(draft.returned));
}

function allDrafts(session: Session): Draft[] {
  return storedDrafts(session).value.map((draft) =>
    draft.beforeUndo && !isUndone(session, draft.beforeUndo) && draft.round === session.view.round
      ? draft.beforeUndo
      : draft,
  );
}

/** This round's, oldest first. */
export function draftsOf(session: Session): Draft[] {
  return allDrafts(session).filter(({ round }) => round === session.view.round);
}

/** Those that the last round ended without. */
export function lapsedDrafts(session: Session): Draft[] {
  return allDrafts(session).filter(
    (draft) => draft.round === session.view.round - 1 && isUnfinished(draft) && !draft.beforeUndo,
  );
}

export function findDraft(session: Session, draftId: string): Draft | undefined {
  return draftsOf(session).find(({ id }) => id === draftId);
}

export function keepDraft(session: Session, draft: Draft): void {
  const known = draftsOf(session);
  const old = known.filter(isSettled).slice(0, -RESULTS_KEPT);
  const drafts = known.some(({ id }) => id === draft.id)
    ? known.map((other) => (other.id === draft.id ? draft : other))
    : [...known, draft];
  storedDrafts(session).set([...lapsedDrafts(session), ...drafts.filter((other) => !old.includes(other))]);
}

export function dropDraft(session: Session, draftId: string): void {
  storedDrafts(session).set(allDrafts(session).filter(({ id }) => id !== draftId));
}

export function draftPath(session: Session, { id }: Draft): string {
  return session.path(`attack/entry/${id}`);
}
