/** MegaMek's text summary: a name, a line of dashes, then labelled values. */

import type { Refusal } from '../../common/refusal.ts';
import { fold, occursOver, oneLine, quoted } from '../../common/text.ts';
import { NO_DAMAGE } from '../check/parts.ts';
import type { UnitText } from '../check/unit.ts';
import type { Draft, Entry } from '../draft.ts';
import { FORCE_LIMITS } from '../limits.ts';
import { TOO_MANY_VALUES } from '../refusal.ts';

const POINTS_LINE = /^[ \t\u00a0]{0,40}Point\sValue\s\(PV\)\s?:/im;
const RULE = /^[-=_–—]+$/;
const LABEL =
  /(?:^|[, ])(Point Value|TP|SZ|TMM|MV|THR|Damage|OV|Armou?r|Threshold|Structure|Skill|Role|Specials)(?: \(\w+\))? ?:/i;
const ARC_LINE = /^([\w/]+) Arcs? ?:(.*)$/i;

const FIELDS: Record<string, keyof UnitText> = {
  pointvalue: 'basePoints',
  tp: 'type',
  sz: 'size',
  tmm: 'tmm',
  mv: 'move',
  thr: 'move',
  damage: 'damage',
  ov: 'overheat',
  armor: 'armor',
  armour: 'armor',
  threshold: 'threshold',
  structure: 'structure',
  skill: 'skill',
  role: 'role',
  specials: 'specials',
};

/** Adds a line's values to the block. False when the line is not part of one. */
function addLine(block: Entry, line: string): boolean {
  const { text } = block;
  const [, side, arc] = ARC_LINE.exec(line) ?? [];
  if (side) {
    text.arcs = `${text.arcs ? `${text.arcs}|` : ''}${side}:${arc}`;
    text.damage ??= NO_DAMAGE;
    return true;
  }
  const [before, ...parts] = line.split(LABEL, 100);
  if (before !== '') return false;
  for (let at = 0; at < parts.length; at += 2) {
    const field = FIELDS[fold(parts[at] ?? '')];
    const value = (parts[at + 1] ?? '').trim().replace(/,$/, '');
    if (!field) continue;
    if (text[field] !== undefined)
      block.fault = `It has ${parts[at]} twice, so a Point Value line may be missing.`;
    text[field] = field === 'damage' ? value.replace(/\([SMLE]\)/gi, '') : value;
  }
  return true;
}

function* items(text: string): Generator<Entry | string> {
  const lines = text
    .split('\n')
    .map((line, at) => ({ line: oneLine(line), where: `Line ${at + 1}` }))
    .filter(({ line }) => line !== '' && !RULE.test(line));
  let block: Entry | undefined;
  let isNamed = false;
  for (const [at, { line, where }] of lines.entries()) {
    const isName = POINTS_LINE.test(lines[at + 1]?.line ?? '') && !LABEL.test(line);
    if (isName || (POINTS_LINE.test(line) && !isNamed)) {
      if (block) yield block;
      block = { where, text: { name: isName ? line : '' } };
    }
    isNamed = isName;
    if (isName || (block && addLine(block, line))) continue;
    // Whatever comes before the first block is a title, unless it holds stats.
    if (block || LABEL.test(line))
      yield `${where} is not part of a stat block and was not read: ${quoted(line)}.`;
  }
  if (block) yield block;
}

export function readMegamekBlocks(text: string): Draft | Refusal | null {
  if (!POINTS_LINE.test(text)) return null;
  return occursOver(text, '\n', FORCE_LIMITS.lines)
    ? TOO_MANY_VALUES
    : { format: 'megamekBlocks', items: items(text) };
}
