import { Refusal } from '../../../common/refusal.ts';

export const STORAGE_FULL: Refusal = new Refusal(
  'unavailable',
  'storageFull',
  "This device's storage is full. Delete an old game, or free some space.",
);

export const STORAGE_FORBIDDEN: Refusal = new Refusal(
  'unavailable',
  'storageForbidden',
  'This browser does not let Lancecall use its storage. Allow site data for it, or leave private browsing.',
);

export const NOT_LOADED: Refusal = new Refusal(
  'unavailable',
  'notLoaded',
  'The part of Lancecall that runs a game on this device could not be loaded. Check the connection.',
);

export function isStorageTrouble(answer: unknown): answer is Refusal {
  return answer instanceof Refusal && [STORAGE_FULL.code, STORAGE_FORBIDDEN.code].includes(answer.code);
}
