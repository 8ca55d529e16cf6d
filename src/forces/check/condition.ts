import { fold, oneLine } from '../../common/text.ts';
import type { SpecialCode } from '../../rules/abilities/table.ts';
import type { SpentFields } from '../../rules/abilities/uses.ts';
import { LIMITED_CODES, spentCodes, spentFields, usesOf } from '../../rules/abilities/uses.ts';
import type { Card } from '../../rules/card/card.ts';
import { type Condition, EFFECTS, type Effect } from '../../rules/card/condition.ts';
import { CARD_LIMITS } from '../../rules/card/ranges.ts';
import { isNothing, mustBe, type Note, Problem, parseWhole, parseYesNo } from './reading.ts';

export interface ConditionText {
  lostArmor?: string | undefined;
  lostStructure?: string | undefined;
  heat?: string | undefined;
  /** Effects in the order received, separated by commas. */
  hits?: string | undefined;
  destroyed?: string | undefined;
}

const MAX_HITS = CARD_LIMITS.effects;
const MAX_USES = LIMITED_CODES.reduce((total, code) => total + usesOf(code), 0);
const SPENT_WORDS = new Map(LIMITED_CODES.map((code) => [fold(spentWords(code)), code]));
const EFFECT_WORDS = new Map(EFFECTS.map((effect) => [fold(effect).replace(/hit$/, ''), effect]));

function readCount(text: string | undefined, label: string, most: number, note: Note): number | Problem {
  const typed = oneLine(text ?? '');
  const count = isNothing(typed) ? 0 : parseWhole(typed);
  if (count === null) return mustBe(label, `a whole number from 0 to ${most}`, typed);
  if (count > most) note(`${label} cannot be ${count}, so it was read as ${most}.`);
  return Math.min(count, most);
}

/** One spent use, in a list of hits. */
export function spentWords(code: SpecialCode): string {
  return `${code} spent`;
}

function readHits(text: string, card: Card): (Pick<Condition, 'effects'> & SpentFields) | Problem {
  const effects: Effect[] = [];
  const spent: SpecialCode[] = [];
  const words = text.split(/[,;]/, MAX_HITS + MAX_USES + 1).map(oneLine);
  for (const word of words.filter((each) => !isNothing(each) && each !== '0')) {
    const effect = EFFECT_WORDS.get(fold(word).replace(/hit$/, ''));
    const code = SPENT_WORDS.get(fold(word));
    if (effect) effects.push(effect);
    else if (code) spent.push(code);
    else return mustBe('Hits', 'a list such as engine, fire control, MP, weapon', word);
  }
  if (effects.length > MAX_HITS) return new Problem(`Hits must be at most ${MAX_HITS}.`);
  return {
    effects,
    ...spentFields((code) =>
      Math.min(usesOf(code, card.specials), spent.filter((each) => each === code).length),
    ),
  };
}

export function readCondition(
  text: ConditionText,
  card: Card,
  mostHeat: number,
  note: Note,
): Condition | Problem {
  const lostArmor = readCount(text.lostArmor, 'Armor lost', card.armor, note);
  if (lostArmor instanceof Problem) return lostArmor;
  const lostStructure = readCount(text.lostStructure, 'Structure lost', card.structure, note);
  if (lostStructure instanceof Problem) return lostStructure;
  const heat = readCount(text.heat, 'Heat', mostHeat, note);
  if (heat instanceof Problem) return heat;
  const hits = readHits(text.hits ?? '', card);
  if (hits instanceof Problem) return hits;
  const isDestroyed = parseYesNo(oneLine(text.destroyed ?? ''));
  if (isDestroyed === null) return mustBe('Destroyed', 'TRUE or FALSE', text.destroyed ?? '');
  if (isDestroyed && !hits.effects.includes('destroyed')) hits.effects.push('destroyed');
  return { lostArmor, lostStructure, heat, ...hits };
}

function effectWords(effect: Effect): string {
  return effect === 'mp' ? 'MP' : effect.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** The Hits cell of a spreadsheet. */
export function hitsText(condition: Condition): string {
  return [...condition.effects.map(effectWords), ...spentCodes(condition).map(spentWords)].join(', ');
}
