/** Random games in which most cards carry, ride or are linked. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allPlayers } from '../engine/lookup.ts';
import { linkageOf, networksOf } from '../networks/networks.ts';
import { lance, SOME_CARDS } from '../testing/cards.ts';
import { MOVES } from '../testing/moves.ts';
import { playScript, runs, scripts } from '../testing/randomGame.ts';
import { loadWith, passengersOf } from './aboard.ts';
import { statusNow } from './status.ts';
import { findUnit, isCarried } from './unit.ts';

const FITTED = SOME_CARDS.filter(({ specials }) => specials.some((code) => /^(CAR|IT|C3)/.test(code)));

const moves = {
  ...MOVES,
  addForce: {
    weight: 6,
    make({ view, game, pick }) {
      const player = pick(allPlayers(view));
      const lances = [{ ...lance('Mixed', ...FITTED), reserve: pick([false, false, true]) }];
      return player && Object.keys(game.battle.units).length < 30 && { playerId: player.id, lances };
    },
  },
  setAboard: { ...MOVES.setAboard, weight: 12 },
  correctUnit: {
    weight: 12,
    // One in four wrecks a carrier, which the usual move does too seldom to count on.
    make(c) {
      const carrierId = c.pick(
        Object.values(c.game.battle.units).flatMap(({ aboard }) => aboard?.carrierId ?? []),
      );
      return carrierId && c.between(0, 3) === 0
        ? { unitId: carrierId, condition: { effects: ['destroyed'] } }
        : MOVES.correctUnit.make(c);
    },
  },
};

function playAll(check) {
  fc.assert(
    fc.property(
      scripts(200),
      (script) => void playScript(script, ({ table }) => check(table.game.battle, table.game.seq), moves),
    ),
    runs(15),
  );
}

test('a passenger is always with a sound carrier of its own side that has room for it', () => {
  const seen = { carried: 0, lost: 0 };
  playAll((battle) => {
    const { rules } = battle.settings;
    for (const unit of Object.values(battle.units).filter(({ aboard, withdrawn }) => aboard && !withdrawn)) {
      const [own, carrier] = [findUnit(battle, unit.id), findUnit(battle, unit.aboard.carrierId)];
      expect([carrier.side.id, carrier.lance.reserve]).toEqual([own.side.id, own.lance.reserve]);
      const lost = Boolean(unit.aboard.lost);
      expect([unit, carrier.unit].map((each) => statusNow(each, rules).destroyed)).toEqual([lost, lost]);
      seen[lost ? 'lost' : 'carried']++;
      if (!lost)
        expect(loadWith(carrier.unit, passengersOf(battle, carrier.unit.id), rules).allowed).toBe(true);
    }
  });
  expect(seen.carried).toBeGreaterThan(500);
  expect(seen.lost).toBeGreaterThan(0);
});

test('a card is in one network at most, and its links are mutual, on its side and on the table', () => {
  let links = 0;
  playAll((battle, seq) => {
    // Every pair is looked at, which is too slow for every action.
    if (seq % 5 > 0) return;
    for (const side of battle.sides) {
      const ids = networksOf(battle, side).flatMap((network) => network.map(({ id }) => id));
      expect(ids).toEqual([...new Set(ids)]);
      for (const id of ids.filter((each) => findUnit(battle, each)?.side === side)) {
        for (const friendId of linkageOf(battle, id)?.friendIds ?? []) {
          const friend = findUnit(battle, friendId);
          expect([friend.side.id, Boolean(friend.lance.reserve), isCarried(friend.unit)]).toEqual([
            side.id,
            false,
            false,
          ]);
          expect(linkageOf(battle, friendId).friendIds).toContain(id);
          links++;
        }
      }
    }
  });
  expect(links).toBeGreaterThan(200);
});
