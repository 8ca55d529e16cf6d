import { expect, test } from 'vitest';
import { zoneAlong } from '../../../../game/scenario/data.ts';
import { checkScenario } from '../../../../game/scenario/file.ts';
import { READY_SCENARIOS } from '../../../../game/scenario/ready.ts';
import { withEdge, withoutLastSide, withoutPiece, withSize } from './editing.ts';

const [raid] = READY_SCENARIOS;

test('objectives keep their pieces when an earlier one is removed', () => {
  const { pieces, objectives } = withoutPiece(raid, 0);
  expect(objectives[0].pieces.map((piece) => pieces[piece].label)).toEqual(['Main dish', 'East dish']);
});

test('a side that is removed leaves nothing that names it', () => {
  const three = {
    ...raid,
    sides: [...raid.sides, { name: 'Pirates' }],
    pieces: [...raid.pieces, { terrain: null, side: 2 }],
    objectives: [...raid.objectives, { kind: 'scan', points: 1, side: 2 }],
    arrivals: [...raid.arrivals, { side: 2, round: 2, name: 'Pirates' }],
  };
  expect(checkScenario(withoutLastSide(three))).toEqual({
    ...raid,
    pieces: [...raid.pieces, { terrain: null, side: null }],
  });
});

test('a zone along the home edge follows the edge and the table, and a drawn one stays', () => {
  const [raiders, garrison] = raid.sides;
  expect(withEdge(raiders, raid.size, 'east').zones).toEqual([zoneAlong(raid.size, 'east')]);
  expect(withEdge(garrison, raid.size, 'east').zones).toEqual(garrison.zones);
  const wider = withSize(raid, { width: 96, depth: 48 });
  expect(wider.sides.map(({ zones }) => zones[0].width)).toEqual([96, 56]);
});
