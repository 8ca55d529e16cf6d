import { current, isDraft } from 'mutative';

/** For reading only. Looking through a draft costs far more than looking through this copy of it. */
export function undrafted<T extends object>(value: T): T {
  return isDraft(value) ? current(value) : value;
}
