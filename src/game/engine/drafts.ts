import { current, isDraft } from 'mutative';

/**
 * For reading only. A part that has not changed comes back as it is, and is far quicker to look through than its
 * draft. Whatever has changed is copied, which costs more than reading a few of its fields through the draft.
 */
export function undrafted<T extends object>(value: T): T {
  return isDraft(value) ? current(value) : value;
}
