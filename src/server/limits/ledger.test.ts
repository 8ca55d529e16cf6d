import { expect, test } from 'vitest';
import { Ledger } from './ledger.ts';

function ledger() {
  const clock = { now: 0 };
  return { clock, debts: new Ledger({ burst: 100, perMinute: 60, small: 10 }, () => clock.now) };
}

test('past its burst an address is refused only where it has used much', () => {
  const { debts } = ledger();
  debts.charge('club', 'flood', 90);
  debts.charge('club', 'taps', 9);
  expect(debts.allows('club', 'flood')).toBe(true);
  debts.charge('club', 'flood', 1);
  expect([
    debts.allows('club', 'flood'),
    debts.allows('club', 'taps'),
    debts.allows('other', 'flood'),
  ]).toEqual([false, true, true]);
});

test('more accounts do not bring an address more time', () => {
  const { clock, debts } = ledger();
  const owed = { a: 200, b: 200, c: 4 };
  for (const [account, amount] of Object.entries(owed)) debts.charge('club', account, amount);
  clock.now += 60_000;
  debts.forgetRecovered();
  expect(Object.keys(owed).map((account) => debts.owed('club', account))).toEqual([172, 172, 0]);
});

test('a new account for each request does not escape the limit', () => {
  const { debts } = ledger();
  debts.charge('club', 'taps', 1);
  let allowed = 0;
  for (let code = 0; code < 5000; code++) {
    if (!debts.allows('club', `game ${code}`)) continue;
    debts.charge('club', `game ${code}`, 1);
    allowed++;
  }
  expect(allowed).toBeLessThan(300);
  expect([debts.allows('club', 'taps'), debts.allows('other', 'game 5000')]).toEqual([true, true]);
});
