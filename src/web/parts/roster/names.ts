import { fitsIn } from '../../../common/text.ts';
import { LIMITS } from '../../../game/engine/limits.ts';

/** What is wrong with a name, said beside its field before the server has to. */
export function nameProblem(name: string): string | undefined {
  return lineProblem(name, 'name', LIMITS.nameLength);
}

export function lineProblem(line: string, noun: string, mostCharacters: number): string | undefined {
  const text = line.trim();
  if (text === '') return `Type a ${noun}.`;
  return fitsIn(text, mostCharacters) ? undefined : `A ${noun} has at most ${mostCharacters} characters.`;
}
