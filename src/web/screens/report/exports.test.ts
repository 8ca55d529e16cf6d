import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { battleReport } from '../../../game/report/report.ts';
import { battle } from '../../../game/testing/battle.ts';
import { summaryOf, toCsv, toMarkdown } from './exports.ts';
import { outcomeOf } from './outcome.ts';
import { asPlayed } from './played.ts';

function reportWith(name) {
  const game = battle({ red: [1], blue: [1] })
    .edit('renamePlayer', 'Ana', { name })
    .initiative(4, 9);
  game.wait(65).start(name).wait(30).finish(name);
  return battleReport(game.game, game.now);
}

test('a game in which no turn was ever started does not claim that the table waited', () => {
  const game = battle({ red: [1], blue: [1] }).initiative(4, 9);
  game.wait(95).finish('Ana');
  expect(summaryOf(battleReport(game.game, game.now))).toBe('1 round in 1:35.');
});

test('Markdown has the figures, and a name can neither format nor mention', () => {
  const markdown = toMarkdown(reportWith('**@everyone** <@1> [x](http://a)'));
  expect(markdown).toContain('# Test battle\n1 round in 1:35. The table waited 1:05 for turns to start.');
  expect(markdown).toContain('- **Round 1**: init. 0:00, move 1:35, combat 0:00, end 0:00, total 1:35');
  expect(markdown).toContain(
    '- **\\*\\*@\u200beveryone\\*\\* \\<@\u200b1\\> \\[x\\](http:\u200b//a)**: average 1:05, longest 1:05, total 1:05, reminders 1, playing 0:30',
  );
});

test('Markdown fits one Discord message, keeps every side, and says what it leaves out', () => {
  const colours = ['red', 'blue', 'green', 'gold', 'grey', 'pink', 'teal', 'white'];
  const game = battle(Object.fromEntries(colours.map((colour) => [colour, Array(8).fill(1)])));
  game.initiative(2, 3, 4, 5, 6, 7, 8, 9).toEnd();
  const markdown = toMarkdown(battleReport(game.game, game.now));
  expect(markdown.length).toBeLessThanOrEqual(2000);
  expect(markdown.length).toBeGreaterThan(1900);
  expect(markdown.match(/lances 8/g)).toHaveLength(8);
  expect(markdown).toContain('- **Round 1**');
  expect(markdown).toContain(`- and ${64 - markdown.match(/average/g).length} more`);
});

test('CSV has one figure to a row, and a name cannot run as a formula', () => {
  const { data } = Papa.parse(toCsv(reportWith('=1+1,"x"')), { header: true, skipEmptyLines: true });
  expect(data).toContainEqual({
    Table: 'Turn-start times',
    Round: '',
    Side: 'Red',
    Name: `'=1+1,"x"`,
    Figure: 'Average',
    Value: '65',
    Unit: 'seconds',
  });
  expect(data).toContainEqual({
    Table: 'Round times',
    Round: '1',
    Side: '',
    Name: '',
    Figure: 'Move',
    Value: '95',
    Unit: 'seconds',
  });
  expect(data).toContainEqual({
    Table: 'Sides',
    Round: '0',
    Side: 'Blue',
    Name: 'Blue',
    Figure: 'Lances',
    Value: '1',
    Unit: '',
  });
});

test('a game that ends with one side alone on the table says which', () => {
  const game = battle({ red: [1], blue: [1] }).initiative(4, 9);
  const outcome = () => outcomeOf(battleReport(game.game, game.now))?.text;
  game.do({ type: 'endGame' });
  expect(outcome()).toBeUndefined();
  game.do({ type: 'undo', seq: game.view.undo.seq }).edit('setLances', 'Ana', { lances: 0 });
  expect(outcome()).toBeUndefined();
  game.do({ type: 'endGame' });
  expect(outcome()).toBe('Blue is the last side standing.');
  expect(toMarkdown(battleReport(game.game, game.now))).toContain(`**Victory for Blue.** ${outcome()}`);
});

test('a paper game has no columns for points', () => {
  expect(toCsv(reportWith('Ana'))).not.toMatch(/points/i);
});

test('a round that never got past Initiative is the end of the one before', () => {
  const game = battle({ red: [1], blue: [1] })
    .initiative(4, 9)
    .wait(60);
  game.toEnd().do({ type: 'nextRound', round: 1 }).wait(5).do({ type: 'endGame' });
  game.do({ type: 'changeVictoryPoints', sideId: game.side('Red').id, by: 2 });
  const report = asPlayed(battleReport(game.game, game.now));
  expect(summaryOf(report)).toMatch(/^1 round in 1:05/);
  expect(report.times.rounds).toMatchObject([{ round: 1, end: 5000, totalMs: 65_000 }]);
  expect(report.rounds).toMatchObject([{ round: 0 }, { round: 1, sides: [{ victoryPoints: 2 }, {}] }]);
  expect(toMarkdown(report)).not.toMatch(/round 2/i);
});
