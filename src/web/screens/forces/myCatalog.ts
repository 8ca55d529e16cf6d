/** This device's own catalog. It is too big for local storage, so it lives in IndexedDB. */
import { signal } from '@preact/signals';
import { del, get, set } from 'idb-keyval';
import { useEffect } from 'preact/hooks';
import type { Card } from '../../../rules/card/card.ts';
import { toast } from '../../kit/overlays/toast.tsx';
import { askOnceToPersist } from '../../platform/persistence.ts';

const KEY = 'lancecall.catalog';
const VERSION = 1;

export interface MyCatalog {
  version: number;
  name: string;
  cards: Card[];
}

const current = signal<MyCatalog | null | undefined>(undefined);

async function fetchStored(): Promise<MyCatalog | null> {
  const stored = await get<MyCatalog>(KEY);
  return stored?.version === VERSION && Array.isArray(stored.cards) ? stored : null;
}

/** As it is stored now, since another tab may have changed it. One that the browser would not store is still given. */
export async function loadCatalog(): Promise<MyCatalog | null> {
  return (await fetchStored().catch(() => null)) ?? current.peek() ?? null;
}

let hasLooked = false;

async function look(): Promise<void> {
  if (hasLooked) return;
  hasLooked = true;
  const stored = await loadCatalog();
  if (current.peek() === undefined) current.value = stored;
}

/** Null when there is none, and undefined while it is being opened. */
export function useCatalog(): MyCatalog | null | undefined {
  useEffect(() => void look(), []);
  return current.value;
}

/** Resolves to false, and changes nothing, when the browser would not keep it. */
export async function storeCatalog(name: string, cards: Card[]): Promise<boolean> {
  const catalog = { version: VERSION, name, cards };
  try {
    await set(KEY, catalog);
  } catch {
    return false;
  }
  current.value = catalog;
  return true;
}

export async function saveCatalog(name: string, cards: Card[]): Promise<void> {
  current.value = { version: VERSION, name, cards };
  askOnceToPersist();
  if (!(await storeCatalog(name, cards)))
    toast('This browser would not save the catalog, so it lasts only until this page closes.');
}

export async function removeCatalog(): Promise<void> {
  try {
    await del(KEY);
  } catch {
    toast('This browser would not open its storage, so the catalog may come back.');
  }
  current.value = null;
}
