/** A short evening, in each of the three engines that phones have. */
import { writeFileSync } from 'node:fs';
import { card, lance } from '../../src/game/testing/cards.ts';
import { Club, expect } from '../support/club.ts';
import { test as base, type Site } from '../support/site.ts';
import { ENGINES, withBrowser } from './browsers.ts';
import { Phone } from './phone.ts';

const test = base.extend({
  // This club has only its server, since its phone is not Playwright's.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  club: async ({}, use) => {
    const club = new Club(undefined);
    await club.server.start();
    await use(club);
    await club.close();
  },
});

const DUEL = {
  name: 'Duel at Tallow Ford',
  sides: [
    { name: 'Red', color: '#c9302c', players: [{ name: 'Ana', lances: 1 }] },
    { name: 'Blue', color: '#2563c9', players: [{ name: 'Bo', lances: 1 }] },
  ],
};

const HERONS = `Name;Lance;Type;Size;Move;S;M;L;OV;Armour;Structure;Specials;Skill;PV
Bellwether BLW-2;Command;BM;3;8;3;3;1;1;6;5;CASE, IF1;3;34
Tin Héron TH-1;Command;BM;1;12/8j;2;1;0*;0;2;2;ENE;4;19
`;

async function playRoundOnServer(phone: Phone, club: Club) {
  const game = await club.game(DUEL);
  const [ana, bo] = (await game.view()).sides.flatMap((side) => side.players);
  const kiln = card('Kiln', { damage: '2/2/2' });
  const gun = card('Ballista', { specials: ['ARTLT-1'] });
  await game.send({ type: 'addForce', playerId: ana.id, lances: [lance('Hammer', kiln, gun)] });
  await game.send({
    type: 'addForce',
    playerId: bo.id,
    lances: [lance('Wall', card('Warden', { armor: 8 }))],
  });
  const bosTurn = async () => {
    await expect.poll(async () => (await game.view()).turns.map(({ playerId }) => playerId)).toEqual([bo.id]);
    await game.finishStep();
  };

  await phone.driver.get(`${club.origin}/g/${game.code}`);
  expect(await phone.driver.executeScript('return isSecureContext')).toBe(false);
  await phone.sees(/Ana/);
  await phone.look('join');
  await phone.tap(/^Ana /);
  await game.toMovement();
  await phone.tap('Starting my turn');
  await phone.look('turn');
  await phone.tap(/^Done/);
  await bosTurn();

  await phone.tap('Starting my turn', /Kiln/, /Warden/);
  await phone.look('attack');
  await phone.tap('9');
  await phone.sees(/Hit for 2/i);
  await phone.reload();
  await phone.tap('Close', 'Log');
  await phone.sees(/Kiln \(A1\) hit Warden \(B1\) for 2/);
  await phone.tap('Units', /Kiln/);
  await phone.look('card');
  await phone.tap(/^Turn/, /^Fire Long Tom/, '6', '3', /^Warden.*under the 2" template/);
  await phone.look('area-attack');
  await phone.tap('Hit 1 target');
  await phone.sees(/Scattered 6" south-east: 1 hit/i);
  await phone.tap('Close', /^Done/);
  await bosTurn();
  await phone.sees(/End Phase/i);
  await phone.look('end-phase');
  await phone.tap('Next round', 'Start it anyway');
  await phone.sees(/Round 2/i);
}

async function playOnDevice(phone: Phone, site: Site) {
  await phone.driver.get(site.url());
  await phone.sees(/New battle/);
  await phone.look('home');
  await phone.tap('Try a demo battle');
  await phone.sees(/Roll for Initiative/);
  await phone.look('device-initiative');
  await expect
    .poll(() => phone.driver.executeScript('return navigator.serviceWorker.controller?.state'))
    .toBe('activated');
  await site.stop();
  await phone.tap('4', '9');
  await phone.sees(/Round 1 · Movement/);
  await phone.tap(/^Done/);
  await phone.sees(/Undo: \w+ finished moving/);
  await phone.reload();
  await phone.sees(/Undo: \w+ finished moving/);
  await phone.look('device-turn');
}

async function keepForce(phone: Phone, file: string) {
  writeFileSync(file, HERONS);
  await phone.tap(/^My forces/);
  await phone.sees(/Open a file/);
  await phone.chooseFile(file);
  await phone.sees(/Tin Héron/);
  await phone.look('import');
  await phone.tap('Save this force');
  await phone.reload();
  await phone.sees(/Bellwether.*Tin Héron/s);
  await phone.look('force');
}

async function playScenario(phone: Phone) {
  await phone.tap(/^My forces/, 'Scenarios', /^High Ground/);
  await phone.sees(/Hold the hill/);
  await phone.look('briefing');
  await phone.tap('Play it');
  await phone.sees(/Swap sides/);
  await phone.type('Player 1', 'Mara', 'Theo');
  await phone.tap('Create the game', 'Start the battle', '4', '9');
  for (const done of ['Mara finished moving', 'Theo finished moving', 'Mara finished', 'Theo finished']) {
    await phone.tap(/^Done/);
    await phone.sees(new RegExp(`Undo: ${done}`));
  }
  await phone.tap('Red');
  await phone.sees(/2\s+VP/);
  await phone.look('score');
  await phone.tap('Game options', /^End game/, 'End game');
  await phone.sees(/Victory for Red/i);
  await phone.look('ending');
  await phone.tap('Share a picture');
  const drawn = () => phone.driver.executeScript('return document.querySelector("dialog img")?.naturalWidth');
  await expect.poll(drawn).toBe(1200);
  await phone.look('ending-picture');
}

for (const engine of Object.keys(ENGINES)) {
  test(`an evening in ${engine}`, ({ club, site }, testInfo) =>
    withBrowser(engine, club.server.port, async (driver) => {
      const phone = new Phone(engine, driver);
      await test.step('a round on a server, over plain HTTP', () => playRoundOnServer(phone, club));
      await test.step('a game on the device, with the site’s host gone', () => playOnDevice(phone, site));
      await driver.get(site.url());
      await test.step('My forces', () => keepForce(phone, testInfo.outputPath('Iron Herons.csv')));
      await driver.get(site.url());
      await test.step('a ready scenario, to its ending', () => playScenario(phone));
    }));
}
