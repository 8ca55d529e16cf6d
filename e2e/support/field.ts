/** A game with terrain for a test. */
import type { Page } from '@playwright/test';
import { card, lance } from '../../src/game/testing/cards.ts';
import { region } from './attacks.ts';
import type { Club } from './club.ts';

const CARDS = [
  card('Kiln', { damage: '2/2/1', specials: ['HT1/1/-'] }),
  card('Barrow', { type: 'CV', move: '8"t', specials: ['SRM1/1'] }),
  card('Pickets', { type: 'CI', move: '2"f' }),
  card('Tender', { type: 'SV', move: '8"w', specials: ['FF', 'SAW'] }),
];

/** Red: Ana, with cards unless `paper`. Blue: Bo, on paper. Both attack at once. */
export async function woodland(club: Club, { paper = false, fire = true, pieces = [] } = {}) {
  const game = await club.game({
    name: 'Cinder Wood',
    sides: [
      { name: 'Red', color: '#c9302c', players: [{ name: 'Ana', lances: 1 }] },
      { name: 'Blue', color: '#2563c9', players: [{ name: 'Bo', lances: 1 }] },
    ],
  });
  const playerId = (await game.view()).sides[0].players[0].id;
  if (!paper) await game.send({ type: 'addForce', playerId, lances: [lance('Hammer', ...CARDS)] });
  await game.send({ type: 'setSettings', simultaneousCombat: true, fire });
  if (pieces.length > 0) await game.send({ type: 'addPieces', pieces });
  const named = (things, name) =>
    Object.values<{ id; label; card; at; condition }>(things).find(
      (each) => (each.label ?? each.card.name) === name,
    );
  return Object.assign(game, {
    piece: async (label: string) => named((await game.view()).field.pieces, label),
    unit: async (name: string) => named((await game.view()).units, name),
    lastLine: async () => (await game.view()).undo.text,
    async nextRound() {
      await game.send({ type: 'nextRound', round: (await game.view()).round });
      await game.toMovement();
    },
  });
}

export const changes = (page: Page) => region(page, 'Change on the table');
