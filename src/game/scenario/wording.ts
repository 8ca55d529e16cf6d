/** What objectives are called, in the log and on the screens. */
import type { ObjectiveKind, ObjectiveTerms } from './state.ts';

interface KindWords {
  /** For a list of the kinds. */
  label: string;
  title(name: string): string;
  /** Its name when it has none. */
  usualName: string;
  /** What one of its count is. */
  each: string;
}

export const KIND_WORDS: Record<ObjectiveKind, KindWords> = {
  destroy: {
    label: 'Destroy',
    title: (name) => `Destroy ${name}`,
    usualName: 'the target',
    each: 'destroyed',
  },
  protect: { label: 'Protect', title: (name) => `Protect ${name}`, usualName: 'the site', each: 'standing' },
  hold: { label: 'Hold', title: (name) => `Hold ${name}`, usualName: 'the marker', each: 'round' },
  carry: {
    label: 'Carry',
    title: (name) => `Carry ${name} home`,
    usualName: 'the cargo',
    each: 'brought home',
  },
  scan: { label: 'Scan', title: (name) => `Scan ${name}`, usualName: 'the sites', each: 'scanned' },
  leave: {
    label: 'Leave by an edge',
    title: (name) => `Get ${name} off`,
    usualName: 'units',
    each: 'through',
  },
  commander: {
    label: 'Kill the commander',
    title: (name) => `Kill ${name}`,
    usualName: 'the enemy commander',
    each: 'killed',
  },
  kills: { label: 'Kills', title: (name) => `Destroy ${name}`, usualName: 'enemy units', each: 'point' },
};

export function nameOf({ kind, name }: ObjectiveTerms): string {
  return name ?? KIND_WORDS[kind].usualName;
}

/** "Hold the hill", "Get units off the north edge". */
export function titleOf(terms: ObjectiveTerms): string {
  const title = KIND_WORDS[terms.kind].title(nameOf(terms));
  if (terms.kind === 'leave') return `${title} the ${terms.edge ? `${terms.edge} edge` : 'table'}`;
  return terms.kind === 'hold' && terms.atEnd ? `${title} at the end` : title;
}
