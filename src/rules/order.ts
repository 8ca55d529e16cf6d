import { table } from './working.ts';

export const UNEQUAL_NUMBERS = table('Unequal numbers', '32', {
  rule: 'Before each pass, count what is unmoved. A side with twice as many as the other moves two, with three times as many three, and so on.',
  immobile:
    'A unit that starts the phase immobile or shut down is not counted. A lance counts while one of its units can move.',
});

/**
 * How many lances each side moves in the next pass (p. 32), from what each has unmoved.
 *
 * Every side is measured against the second-largest. With two sides that is the book's rule; with more,
 * it keeps a tiny third side from ending the alternation of the big ones.
 */
export function passQuotas(unmoved: readonly number[], frontLoaded: boolean): number[] {
  const measure = Math.max(1, unmoved.toSorted((a, b) => b - a)[1] ?? 0);
  const round = frontLoaded ? Math.ceil : Math.floor;
  return unmoved.map((own) => round(own / measure));
}

/** The quotas of every pass of a Movement Phase in which nobody joins or leaves. */
export function movePasses(counts: readonly number[], frontLoaded: boolean): number[][] {
  if (!counts.every((count) => Number.isInteger(count) && count >= 0)) {
    throw new RangeError('A count of lances is a whole number, 0 or more.');
  }
  const passes: number[][] = [];
  let unmoved = counts;
  while (unmoved.some((count) => count > 0)) {
    const quotas = passQuotas(unmoved, frontLoaded);
    passes.push(quotas);
    unmoved = unmoved.map((count, side) => count - (quotas[side] ?? 0));
  }
  return passes;
}

export const ORDER_OF_PLAY = table('Order of play', '31–33', {
  initiative: { label: 'Initiative', text: 'Each side rolls 2D6. Tied sides roll again.' },
  movement: {
    label: 'Movement',
    text: 'The loser moves first and the winner last, in passes. A side with more to move takes extra moves.',
  },
  combat: {
    label: 'Combat',
    text: 'The loser makes all attacks, then the winner. Each unit attacks once. Mark damage and roll critical hits at once.',
  },
  end: {
    label: 'End',
    text: 'Damage and critical hits take effect, so a destroyed unit has fired at full strength until now. Then work out heat.',
  },
});
