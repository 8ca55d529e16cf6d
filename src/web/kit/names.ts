import { LIMITS } from '../../game/limits.ts';

/** What is wrong with a name, said beside its field before the server has to. */
export function nameProblem(name: string): string | undefined {
  const text = name.trim();
  if (text === '') return 'Type a name.';
  const length = Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].length : [...text].length;
  return length > LIMITS.nameLength ? `A name has at most ${LIMITS.nameLength} characters.` : undefined;
}
