/** A catalog as it travels from whoever lends it, through a server that never opens it, to a phone. */
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { Refusal } from '../common/refusal.ts';
import type { Card } from '../rules/card/card.ts';
import { assemble } from './assemble.ts';
import { unitsOf } from './force.ts';
import { readLancecall } from './formats/lancecall.ts';
import { parseJson } from './input/json.ts';
import { FORCE_LIMITS } from './limits.ts';
import { badFile, FILE_TOO_LARGE } from './refusal.ts';

/** Deflate grows data about a thousandfold at most, so one step cannot overshoot the limit by much. */
const STEP_BYTES = 8192;

const DAMAGED = badFile('broken', 'It is damaged, so it has to be lent again.');

/** The cards as a force of one lance, so that a phone checks them as it does any file's. */
export function packCatalog(cards: readonly Card[]): string {
  return toBase64url(deflateSync(strToU8(JSON.stringify({ lances: [{ name: 'Catalog', units: cards }] }))));
}

function inflate(data: string): string | Refusal {
  const decoder = new TextDecoder();
  let text = '';
  const stream = new Inflate((chunk, final) => {
    text += decoder.decode(chunk, { stream: !final });
  });
  try {
    const bytes = fromBase64url(data);
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
      if (text.length > FORCE_LIMITS.fileBytes) return FILE_TOO_LARGE;
    }
  } catch {
    return DAMAGED;
  }
  return text;
}

export function unpackCatalog(data: string): Card[] | Refusal {
  const text = inflate(data);
  if (text instanceof Refusal) return text;
  const draft = readLancecall(parseJson(text)) ?? DAMAGED;
  const read = draft instanceof Refusal ? draft : assemble(draft, '');
  return read instanceof Refusal ? read : unitsOf(read.force).map(({ card }) => card);
}
