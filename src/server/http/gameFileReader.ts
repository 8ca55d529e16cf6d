/**
 * Reads a game file as it arrives. Parsing 50 MB at once would stop every game, and could take many times that in memory.
 * So this only finds where each action begins and ends, and leaves each to be parsed when its turn comes.
 */
import { encodingOf, NOT_TEXT, parseJson } from '../../common/json.ts';
import { malformed, Refusal } from '../../common/refusal.ts';
import { OVERSIZED } from '../../game/storage/action.ts';
import { damagedAt, type ReadAction, TOO_MANY_VALUES } from '../../game/storage/gameFile.ts';
import { MAX_SIZE, type Size } from '../../game/storage/size.ts';

/** Of an action, and of what surrounds the actions. An editor may have indented the file. */
const MAX_TEXT_LENGTH: number = 2 * MAX_SIZE.actionBytes;
/** An action is an object in an array in the file's object. */
const ACTION_DEPTH = 2;
const ORDER_MARK_BYTES = 2;
const PIECE_BYTES: number = 64 * 1024;

const CUT_SHORT = malformed('That is not valid JSON. The file may have been cut short.');

export interface SplitFile {
  /** The file, with a stand-in for each action. */
  file: unknown;
  /** Gives the action behind a stand-in, once. */
  read: ReadAction;
  size: Size;
}

export class GameFileReader {
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  #firstBytes: Uint8Array = new Uint8Array();
  #fault: Refusal | undefined;

  readonly #actions: string[] = [];
  readonly #size: Size = { bytes: 0, values: 0 };
  /** The text outside the actions, and of the action that is being read, with the values of each so far. */
  readonly #outline = { text: '', values: 0 };
  #action: { text: string; values: number } | undefined;
  #depth = 0;
  #inList = false;
  #inString = false;
  #escaped = false;
  #previous = '';

  /** Once the file is at fault, the rest of it is dropped. */
  push(bytes: Uint8Array): void {
    const unread = this.#firstBytes.length > 0 ? Buffer.concat([this.#firstBytes, bytes]) : bytes;
    const isEncodingKnown = this.#decoder !== undefined || unread.length >= ORDER_MARK_BYTES;
    this.#firstBytes = isEncodingKnown ? new Uint8Array() : unread;
    for (let at = 0; isEncodingKnown && at < unread.length; at += PIECE_BYTES)
      this.#decode(unread.subarray(at, at + PIECE_BYTES), true);
  }

  end(): SplitFile | Refusal {
    this.#decode(this.#firstBytes, false);
    if (this.#fault) return this.#fault;
    const outline = parseJson(this.#outline.text.trim());
    if (outline instanceof Refusal) return CUT_SHORT;
    const actions = this.#actions;
    const read = (entry: unknown): unknown => {
      const index = (entry as { action?: number } | null)?.action;
      if (index === undefined) return entry;
      const json = parseJson(actions[index] ?? '');
      actions[index] = '';
      return json instanceof Refusal ? json : json.value;
    };
    return { file: outline.value, read, size: this.#size };
  }

  #decode(bytes: Uint8Array, stream: boolean): void {
    if (this.#fault) return;
    this.#decoder ??= new TextDecoder(encodingOf(bytes), { fatal: true });
    try {
      this.#scan(this.#decoder.decode(bytes, { stream }));
    } catch {
      this.#fault = NOT_TEXT;
    }
    if (this.#fault) this.#actions.length = 0;
  }

  #scan(text: string): void {
    let from = 0;
    for (let at = 0; at < text.length && !this.#fault; at++) {
      const character = text.charAt(at);
      if (this.#inString) {
        this.#inString = this.#escaped || character !== '"';
        this.#escaped = !this.#escaped && character === '\\';
      } else if (character > ' ') {
        const begins = character === '{' && this.#depth === ACTION_DEPTH && this.#inList;
        this.#note(character);
        if (begins) {
          this.#keep(text.slice(from, at));
          from = at;
          this.#action = { text: '', values: 1 };
        } else if (this.#action && this.#depth === ACTION_DEPTH) {
          this.#endAction(text.slice(from, at + 1));
          from = at + 1;
        }
      }
    }
    this.#keep(text.slice(from));
  }

  /** Follows the nesting, and counts the values: one after each comma, and a first in whatever is not empty. */
  #note(character: string): void {
    const closes = character === '}' || character === ']';
    if (character === ',' || (!closes && (this.#previous === '{' || this.#previous === '[')))
      (this.#action ?? this.#outline).values++;
    this.#previous = character;
    if (character === '"') this.#inString = true;
    else if (closes) this.#depth--;
    else if ((character === '{' || character === '[') && ++this.#depth === ACTION_DEPTH)
      this.#inList = character === '[';
  }

  #endAction(rest: string): void {
    this.#keep(rest);
    const { text = '', values = 0 } = this.#action ?? {};
    this.#action = undefined;
    this.#size.bytes += Buffer.byteLength(text);
    this.#size.values += values;
    if (this.#size.values > MAX_SIZE.gameValues) this.#fault = TOO_MANY_VALUES;
    this.#keep(`{"action":${this.#actions.push(text) - 1}}`);
  }

  #keep(text: string): void {
    const part = this.#action ?? this.#outline;
    // Blanks around the actions are dropped, so that a padded file is not too long.
    part.text += !this.#action && !this.#inString && text.trim() === '' ? text.slice(0, 1) : text;
    if (part.text.length <= MAX_TEXT_LENGTH && part.values <= MAX_SIZE.actionValues) return;
    this.#fault ??= this.#action ? damagedAt(this.#actions.length + 1, OVERSIZED) : TOO_MANY_VALUES;
  }
}
