/** The forces on this phone. Each has a key of its own, so one that cannot be read never harms the others. */

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { Refusal } from '../../../common/refusal.ts';
import { shorten } from '../../../common/text.ts';
import { addLance } from '../../../forces/edit.ts';
import type { Force } from '../../../forces/force.ts';
import { writeForceJson } from '../../../forces/formats/lancecall.ts';
import { FORCE_LIMITS } from '../../../forces/limits.ts';
import { readSavedForce } from '../../../forces/saved.ts';
import type { ForceFormat } from '../../../rules/format/format.ts';
import { toast } from '../../kit/overlays/toast.tsx';
import { randomId } from '../../platform/ids.ts';
import { askOnceToPersist } from '../../platform/persistence.ts';
import { storedIds } from '../../platform/storage.ts';

const PREFIX = 'lancecall.force.';
const OWNED = "'s force";

export const NOT_KEPT =
  'This browser would not save the force, so it lasts only until this page closes. Export it to keep it.';

interface Entry {
  id: string;
  /** As it is stored: the versioned JSON of an exported force. */
  text: string;
}

export interface SavedForce extends Entry {
  force: Force;
  /** False when the browser would not store its latest change. */
  kept: boolean;
}

export interface UnreadableForce extends Entry {
  reason: string;
}

function load(id: string): (SavedForce | UnreadableForce)[] {
  const text = localStorage.getItem(PREFIX + id);
  if (text === null) return [];
  const force = readSavedForce(text);
  return [force instanceof Refusal ? { id, text, reason: force.message } : { id, text, force, kept: true }];
}

const entries = signal(storedIds('force').flatMap(load));

function put(id: string, ...entry: (SavedForce | UnreadableForce)[]): void {
  entries.value = [...entries.peek().filter((other) => other.id !== id), ...entry];
}

addEventListener('storage', ({ key }) => {
  if (!key?.startsWith(PREFIX)) return;
  const id = key.slice(PREFIX.length);
  put(id, ...load(id));
});

/** The newest first. */
export const savedForces: ReadonlySignal<SavedForce[]> = computed(() =>
  entries.value.filter((entry) => 'force' in entry).sort((one, other) => (one.id < other.id ? 1 : -1)),
);

export const unreadableForces: ReadonlySignal<UnreadableForce[]> = computed(() =>
  entries.value.filter((entry) => 'reason' in entry),
);

export function savedForce(id: string | null | undefined): SavedForce | undefined {
  return savedForces.value.find((saved) => saved.id === id);
}

function store(id: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + id, text);
    return true;
  } catch {
    return false;
  }
}

/** Saves over the force with that id, or else as a new one. If the browser refuses, it tells the player. */
export function saveForce(force: Force, id = `${Date.now().toString(36)}-${randomId()}`): SavedForce {
  const text = writeForceJson(force);
  const saved = { id, text, force, kept: store(id, text) };
  if (!saved.kept && savedForce(id)?.kept !== false) toast(NOT_KEPT);
  put(id, saved);
  askOnceToPersist();
  return saved;
}

/** Saves a force unless the very same one is here already, as it is when a player opens one file every week. */
export function saveOnce(force: Force): SavedForce {
  const text = writeForceJson(force);
  return saveForce(force, savedForces.value.find((saved) => saved.text === text)?.id);
}

export function startForce(owner?: string, format?: ForceFormat): SavedForce {
  const name = owner ? shorten(owner, FORCE_LIMITS.nameLength - OWNED.length) + OWNED : 'My force';
  return saveOnce(addLance({ name, lances: [], ...(format && { format }) }));
}

export function deleteForce(id: string): void {
  if (storedIds('force').includes(id)) localStorage.removeItem(PREFIX + id);
  put(id);
}
