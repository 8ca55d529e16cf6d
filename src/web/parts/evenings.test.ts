import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, withChange } from '../../game/settings/settings.ts';
import { changeFor, EVENINGS, eveningOf, switching } from './evenings.ts';

const picking = (settings, evening) => withChange(settings, changeFor(settings, evening));

test('a new game is a standard evening, and one more rule makes it a mix', () => {
  expect(eveningOf(DEFAULT_SETTINGS).label).toBe('Standard');
  expect(eveningOf(withChange(DEFAULT_SETTINGS, switching('munitions', true)))).toBeUndefined();
});

test('any kind of evening can follow any other, and leaves the other settings alone', () => {
  const own = withChange(DEFAULT_SETTINGS, { fire: true, moveBy: 'unit', rules: { darkness: 'night' } });
  for (const first of EVENINGS) {
    for (const second of EVENINGS) expect(eveningOf(picking(picking(own, first), second))).toBe(second);
    expect(picking(picking(own, first), eveningOf(own))).toEqual(own);
  }
});
