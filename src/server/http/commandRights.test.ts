import { expect, test } from 'vitest';
import { COMMANDS } from '../../game/concerns.ts';
import { scenarioOf } from '../../game/scenario/data.ts';
import { card, formation, lance } from '../../game/testing/cards.ts';
import { ablaze, firstPiece, richBattle } from '../testing/richBattle.ts';
import { ROLES, seatEveryRole } from '../testing/roles.ts';
import { testServer } from '../testing/server.ts';

const BLUE = ['teammate', 'player', 'host'];
const SEATED = ['otherSide', ...BLUE];

/** Who may send it: at a trusting table, and when only the host edits. */
const anyPlayer = [SEATED, SEATED];
const side = [SEATED, BLUE];
const own = [SEATED, ['player', 'host']];
const editor = [SEATED, ['host']];
const insider = [BLUE, BLUE];
const insiderEditor = [BLUE, ['host']];
const host = [['host'], ['host']];

const round = 1;
const cy = (t) => ({ playerId: t.player('Cy').id });
const blue = (t) => ({ sideId: t.side('Blue').id });
const kiln = (t) => ({ unitId: t.unit('Kiln').id });
const timber = (t) => ({ lanceId: t.lance('Timber').id });
const woods = (t) => ({ pieceId: firstPiece(t) });
const started = (t) => t.do({ type: 'startGame' });
const moving = (t) => t.initiative(9, 4);
const fighting = (t) => t.toCombat();
const turn = (t) => ({ turnId: t.turn('Cy').id });
const moved = (t) => moving(t).finish('Cy');
const owing = (t) => fighting(t).do({ type: 'takeDamage', ...kiln(t), damage: 5, oweRest: true });
const ended = (t) => moving(t).do({ type: 'endGame' });
const relieved = (t) =>
  started(
    t.do({
      type: 'loadScenario',
      scenario: { ...scenarioOf(t.view), arrivals: [{ side: 1, round, name: 'Relief' }] },
    }),
  );
const asItIs = (t) => t;
const refitted = (t, ...specials) =>
  t.do({ type: 'editUnit', ...kiln(t), card: { ...t.unit('Kiln').card, specials } });
const withGun = (t) => fighting(refitted(t, 'ARTS-1'));
const plot = (t) => ({ round, attacker: kiln(t), gun: 'ARTS', point: 'The ford', inches: 30 });
const withShell = (t) => withGun(t).do({ type: 'plotShell', ...plot(t) });
const shell = (t) => ({ shellId: t.side('Blue').gunnery.shells[0].id });
const withRiders = (t) =>
  t.bring('Cy', lance('Boots', card('Limpets', { type: 'BA', specials: ['CAR4', 'XMEC'] })));
const seat = (t) => ({ unitId: t.unit('Limpets').id, carrierId: t.unit('Kiln').id });
const withToken = (t) => refitted(t, 'MHQ4').do({ type: 'setSettings', initiativeBonuses: true });
const withBadEngine = (t) =>
  refitted(t, 'EE').do({ type: 'correctUnit', ...kiln(t), condition: { effects: ['engine'] } });

const flying = (t) =>
  t
    .do({ type: 'editUnit', ...kiln(t), card: card('Kiln', { type: 'AF', move: '6a', specials: ['BOMB1'] }) })
    .do({ type: 'loadBombs', ...kiln(t), bombs: ['cluster'] });
const sortie = (t) => ({ round, attacker: kiln(t), rollRest: true });

const piloted = (t, ...abilities) =>
  t
    .do({ type: 'setSettings', pilotAbilities: true })
    .do({ type: 'editUnit', ...kiln(t), abilities, commander: true });
const withFormations = (t) =>
  t.bring(
    'Cy',
    formation('Guns', 'Fire', 'Gun', 'Mortar', 'Rocket'),
    formation('Train', 'Support', 'Cart', 'Dray', 'Wain'),
  );

const plan = (roles) => ({
  title: 'Ford',
  summary: '',
  roles,
  deploys: false,
  arrivals: [],
  victory: { points: null, lastSide: true },
});
const hill = { kind: 'hold', name: 'the hill', points: 1 };
const withObjective = (change) => (t) =>
  t.do({ type: 'addObjective', objective: { ...hill, ...blue(t), ...change } });
const objective = (t) => ({ objectiveId: t.view.scenario.objectives[0].id });
const supplied = (t) =>
  t.do({ type: 'setSupportPoints', points: { [blue(t).sideId]: 12, [t.side('Red').id]: 12 } });
const holding = (t, cardId, sideId = blue(t).sideId) =>
  t.do({ type: 'chooseSupport', sideId, hand: [{ cardId }] });
const armed = (cardId) => (t) => fighting(holding(supplied(t), cardId));
const declared = (t) =>
  armed('lightBombing')(t).do({ type: 'declareSupport', round, ...cy(t), cardId: 'lightBombing' });
const played = (t) => ({ playedId: Object.keys(t.view.support.played)[0] });

/** Who may, how the battle gets ready for it, and the command's fields. */
const ROWS = {
  startGame: [editor, asItIs, () => ({})],
  endDeployment: [editor, (t) => started(t.do({ type: 'setSettings', deployment: true })), () => ({})],
  setInitiative: [side, started, (t) => ({ round, rolls: { [blue(t).sideId]: 7 } })],
  pickOrder: [editor, started, (t) => ({ round, order: t.view.order })],
  endPhase: [editor, moving, () => ({ round, phase: 'movement' })],
  markReady: [side, (t) => moving(t).toEnd(), (t) => ({ round, ...cy(t) })],
  nextRound: [anyPlayer, (t) => moving(t).toEnd(), () => ({ round })],
  endGame: [editor, moving, () => ({})],
  concede: [insider, moving, blue],
  nameResult: [host, ended, () => ({ winnerIds: [] })],
  nameHighlight: [editor, ended, () => ({ of: 'unit', text: 'The Kiln' })],
  withdrawUnit: [side, moving, kiln],
  returnUnit: [side, (t) => moving(t).do({ type: 'withdrawUnit', ...kiln(t) }), kiln],
  addArrival: [side, relieved, (t) => ({ round, ...cy(t), lances: 1 })],
  startTurn: [side, moving, turn],
  finishTurn: [side, moving, turn],
  putOffTurn: [side, moving, turn],
  pause: [anyPlayer, moving, () => ({})],
  resume: [anyPlayer, (t) => moving(t).do({ type: 'pause' }), () => ({})],

  addPlayer: [insiderEditor, asItIs, (t) => ({ ...blue(t), name: 'Zed', lances: 1 })],
  renamePlayer: [own, asItIs, (t) => ({ ...cy(t), name: 'Cyril' })],
  setLances: [editor, asItIs, (t) => ({ ...cy(t), lances: 3 })],
  changeLances: [editor, asItIs, (t) => ({ ...cy(t), by: 1 })],
  giveLances: [editor, asItIs, (t) => ({ fromId: t.player('Di').id, toId: cy(t).playerId, lances: 1 })],
  removePlayer: [insiderEditor, asItIs, (t) => ({ playerId: t.player('Di').id, withLances: true })],
  movePlayer: [editor, asItIs, (t) => ({ ...cy(t), position: 1 })],
  changeSide: [insiderEditor, asItIs, (t) => ({ playerId: t.player('Bo').id, ...blue(t) })],
  addSide: [editor, asItIs, () => ({ name: 'Green', color: '#00aa00' })],
  removeSide: [
    editor,
    (t) => t.do({ type: 'addSide', name: 'Green', color: '#00aa00' }),
    (t) => ({ sideId: t.side('Green').id }),
  ],
  editSide: [editor, asItIs, (t) => ({ ...blue(t), name: 'Navy' })],
  'editSide, its secret': [insiderEditor, asItIs, (t) => ({ ...blue(t), secret: null })],
  revealSide: [insider, asItIs, blue],
  setSettings: [editor, asItIs, () => ({ frontLoaded: true })],
  setReminders: [editor, asItIs, () => ({ minutes: [1] })],
  setAccess: [host, asItIs, () => ({ closed: true })],
  undo: [own, moved, (t) => ({ seq: t.view.seq })],
  'undo, of a reserve': [insiderEditor, (t) => t.undo(), (t) => ({ seq: t.view.undo.seq })],
  rollBack: [own, moved, (t) => ({ seq: t.view.seq, through: t.view.seq })],
  redo: [own, (t) => moved(t).undo(), (t) => ({ seq: t.view.redo.seq })],

  addForce: [side, asItIs, (t) => ({ ...cy(t), lances: [lance('More', 'Awl')] })],
  'addForce, in reserve': [
    insider,
    asItIs,
    (t) => ({ ...cy(t), lances: [{ ...lance('More', 'Awl'), reserve: true }] }),
  ],
  addUnits: [side, asItIs, (t) => ({ ...timber(t), units: lance('', 'Awl').units })],
  removeUnit: [side, asItIs, kiln],
  removeLance: [side, asItIs, timber],
  regroupUnit: [side, asItIs, (t) => ({ ...kiln(t), newLance: 'Split' })],
  editLance: [side, asItIs, (t) => ({ ...timber(t), name: 'Lumber' })],
  'editLance, into reserve': [insider, asItIs, (t) => ({ ...timber(t), reserve: true })],
  editUnit: [side, asItIs, (t) => ({ ...kiln(t), nickname: 'Old Faithful' })],
  correctUnit: [side, asItIs, (t) => ({ ...kiln(t), condition: { heat: 1 } })],
  markMoves: [side, moving, (t) => ({ round, moves: [{ ...kiln(t), move: { mode: 'ground' } }] })],
  attack: [side, fighting, (t) => ({ ...t.shot('Kiln', 'Anvil'), rollRest: true })],
  fireGun: [side, withGun, (t) => ({ round, attacker: kiln(t), gun: 'ARTS', rollRest: true })],
  plotShell: [insider, withGun, plot],
  landShell: [side, withShell, (t) => ({ round, ...shell(t), rollRest: true })],
  dropShell: [side, withShell, shell],
  takeDamage: [side, fighting, (t) => ({ ...kiln(t), damage: 1, rollRest: true })],
  finishHit: [side, owing, (t) => ({ hitId: Object.keys(t.view.owedHits)[0], rollRest: true })],

  setSupportPoints: [editor, asItIs, (t) => ({ points: { [blue(t).sideId]: 5 } })],
  setSupportCards: [
    editor,
    asItIs,
    () => ({ cards: [{ id: 'c', name: 'Cover', kind: 'lightCover', cost: 1 }] }),
  ],
  chooseSupport: [insider, supplied, (t) => ({ ...blue(t), hand: [] })],
  playSupport: [insider, armed('sniper'), (t) => ({ round, ...cy(t), cardId: 'sniper', rollRest: true })],
  declareSupport: [insider, armed('strafing'), (t) => ({ round, ...cy(t), cardId: 'strafing' })],
  layMinefield: [insider, armed('lightMinefield'), (t) => ({ ...cy(t), cardId: 'lightMinefield' })],
  answerSupport: [
    insider,
    (t) =>
      holding(armed('lightCover')(t), 'strafing', t.side('Red').id).do({
        type: 'declareSupport',
        round,
        playerId: t.player('Ana').id,
        cardId: 'strafing',
      }),
    (t) => ({ ...played(t), ...cy(t) }),
  ],
  rollSupport: [side, declared, (t) => ({ round, ...played(t), rollRest: true })],
  dropSupport: [side, declared, played],

  addPieces: [anyPlayer, asItIs, () => ({ pieces: [{ terrain: 'lightWoods' }] })],
  editPiece: [anyPlayer, asItIs, (t) => ({ ...woods(t), tf: 2 })],
  damagePiece: [anyPlayer, fighting, (t) => ({ ...woods(t), damage: 1 })],
  noShot: [side, fighting, (t) => ({ round, ...kiln(t) })],
  setMarker: [side, fighting, (t) => ({ ...kiln(t), marker: 'narc', on: true })],
  setNetworks: [side, asItIs, (t) => ({ ...blue(t), networks: [] })],
  switchStealth: [side, (t) => refitted(t, 'STL'), (t) => ({ ...kiln(t), on: false })],
  setAboard: [side, withRiders, seat],
  mount: [side, (t) => moving(withRiders(t)), (t) => ({ round, ...seat(t) })],
  dismount: [
    side,
    (t) => moving(withRiders(t).do({ type: 'setAboard', ...seat(t) })),
    (t) => ({ round, unitId: seat(t).unitId }),
  ],
  placeToken: [side, withToken, (t) => ({ ...kiln(t), token: 'command' })],
  jamToken: [side, (t) => started(withToken(t)), (t) => ({ round, ...kiln(t), jammed: true })],
  spendUse: [side, (t) => moving(refitted(t, 'MDS2')), (t) => ({ round, ...kiln(t), key: 'MDS', by: 1 })],
  assignBonus: [side, withFormations, (t) => ({ round: 0, lanceId: t.lance('Guns').id, holders: [] })],
  nameSupported: [
    side,
    withFormations,
    (t) => ({ lanceId: t.lance('Train').id, supportedId: t.lance('Guns').id }),
  ],
  nameQuarry: [
    side,
    (t) => piloted(t, 'Blood Stalker'),
    (t) => ({ ...kiln(t), quarryId: t.unit('Anvil').id }),
  ],
  rerollInitiative: [side, (t) => moving(piloted(t, 'Tactical Genius')), (t) => ({ round, ...blue(t) })],
  taunt: [
    side,
    (t) => fighting(piloted(t, 'Demoralizer')),
    (t) => ({ round, ...kiln(t), kind: 'intimidate', target: { unitId: t.unit('Anvil').id }, dice: 12 }),
  ],
  setPaperFlying: [side, asItIs, (t) => ({ ...cy(t), lances: 0 })],
  loadBombs: [side, flying, (t) => ({ ...kiln(t), bombs: ['inferno'] })],
  strafe: [
    side,
    (t) => fighting(flying(t)),
    (t) => ({ ...sortie(t), targets: [{ target: { unitId: t.unit('Anvil').id } }] }),
  ],
  dropBomb: [side, (t) => fighting(flying(t)), (t) => ({ ...sortie(t), bomb: 'cluster' })],
  engage: [
    side,
    (t) => fighting(flying(t)),
    (t) => ({ ...sortie(t), target: { ...cy(t), paper: { type: 'AF' } } }),
  ],
  rideTheWash: [
    side,
    (t) => fighting(piloted(flying(t), 'Ride the Wash')),
    (t) => ({ ...sortie(t), target: { playerId: t.player('Ana').id, paper: { type: 'AF' } } }),
  ],
  controlRoll: [
    side,
    (t) =>
      fighting(flying(t))
        .do({ type: 'takeDamage', ...kiln(t), damage: 1 })
        .toEnd(),
    (t) => ({ round, ...kiln(t), rollRest: true }),
  ],
  runHot: [side, (t) => fighting(refitted(t, 'TSM')).toEnd(), (t) => ({ round, ...kiln(t), on: true })],
  rollEngine: [
    side,
    (t) =>
      fighting(withBadEngine(t))
        .attack('Kiln', { playerId: t.player('Ana').id, paper: {} }, { toHit: 2 })
        .toEnd(),
    (t) => ({ round, ...kiln(t), dice: 7 }),
  ],
  clearWoods: [side, fighting, (t) => ({ round, ...kiln(t), piece: woods(t) })],
  removeFromField: [anyPlayer, asItIs, (t) => ({ itemId: firstPiece(t) })],
  editScenario: [editor, asItIs, () => ({ notes: 'Hold the ridge.' })],
  setVictoryPoints: [editor, asItIs, (t) => ({ ...blue(t), points: 3 })],
  changeVictoryPoints: [editor, asItIs, (t) => ({ ...blue(t), by: 1 })],
  loadScenario: [editor, asItIs, (t) => ({ scenario: scenarioOf(t.view) })],
  setPlan: [editor, asItIs, () => plan({})],
  'setPlan, with a briefing': [
    insiderEditor,
    asItIs,
    (t) => plan({ [blue(t).sideId]: { name: 'Guards', briefing: 'Wait.', edge: null, zones: [] } }),
  ],
  addObjective: [editor, asItIs, () => ({ objective: hill })],
  'addObjective, in secret': [
    insiderEditor,
    asItIs,
    (t) => ({ objective: { ...hill, ...blue(t), secret: true } }),
  ],
  editObjective: [editor, withObjective(), (t) => ({ ...objective(t), objective: hill })],
  removeObjective: [editor, withObjective(), objective],
  revealObjective: [insider, withObjective({ secret: true }), (t) => ({ ...objective(t), ...blue(t) })],
  holdObjective: [
    anyPlayer,
    (t) => moving(withObjective()(t)).toEnd(),
    (t) => ({ ...objective(t), round, ...blue(t) }),
  ],
  countObjective: [side, withObjective({ kind: 'scan' }), (t) => ({ ...objective(t), ...blue(t), by: 1 })],
  setWeather: [editor, asItIs, () => ({ conditions: ['hot'] })],
  ignite: [anyPlayer, fighting, (t) => ({ piece: woods(t), deliberate: true, dice: 12 })],
  correctFire: [anyPlayer, ablaze, (t) => ({ ...woods(t), burning: false })],
  blastFire: [anyPlayer, ablaze, (t) => ({ ...woods(t), damage: 4 })],
  placeSmoke: [side, fighting, (t) => ({ launcherDamage: 1, ...kiln(t) })],
  editCloud: [
    anyPlayer,
    (t) => fighting(t).do({ type: 'placeSmoke', launcherDamage: 1 }),
    (t) => ({ cloudId: Object.keys(t.view.field.clouds)[0], density: 'heavy' }),
  ],
  setDownwind: [
    anyPlayer,
    ablaze,
    (t) => ({ fireId: firstPiece(t), piece: { terrain: 'lightWoods' }, gapInches: 0 }),
  ],
  markInFire: [
    side,
    ablaze,
    (t) => ({ round, ...cy(t), name: 'Tank', paper: { type: 'CV' }, path: 'crossed' }),
  ],
  fightFire: [side, ablaze, (t) => ({ round, ...woods(t), crew: { ...cy(t), kind: 'ff', units: 2 } })],
  settleFires: [anyPlayer, (t) => ablaze(t).toEnd(), () => ({ round, rollRest: true })],
};

const typeOf = (row) => row.split(',')[0];

test('every command has a row', () => {
  expect(new Set(Object.keys(ROWS).map(typeOf))).toEqual(new Set(Object.keys(COMMANDS)));
});

test.each(Object.keys(ROWS))('who may send %s', async (row) => {
  const [allowed, prepare, fieldsOf] = ROWS[row];
  const server = await testServer();
  const otherGame = await server.createGame();
  for (const hostOnly of [false, true]) {
    const table = prepare(richBattle({ hostOnly }));
    const command = { type: typeOf(row), ...fieldsOf(table) };
    for (const role of ROLES) {
      const { game, tokens, stored } = await seatEveryRole(server, table, otherGame);
      const { status, text } = await game.send(command, tokens[role]);
      const [, added] = await stored();
      const refusal = ['watcher', 'signedOut', 'otherGame'].includes(role) ? 401 : 403;
      const expected = allowed[Number(hostOnly)].includes(role) ? [200, 1] : [refusal, 0];
      expect([status, added.length], `${role}, hostOnly ${hostOnly}: ${text}`).toEqual(expected);
    }
  }
});

/** What each declared right comes to, for a command about Cy of Blue. */
const DECLARED = {
  player: anyPlayer,
  editor,
  host,
  side,
  insider,
  editorOrSelf: own,
  editorOrSideInEndPhase: editor,
  author: own,
};

/** Rows that hit a further check of the command's own, or that name no side for its right to bear on. */
const EXCEPTIONS = {
  addPlayer: 'editor',
  changeSide: 'editor',
  removePlayer: 'editor',
  removeFromField: 'side',
};

test.each(Object.keys(COMMANDS))(
  'the right that %s declares, and that the screens go by, is its row',
  (type) => {
    const { right } = COMMANDS[type];
    if (type in EXCEPTIONS) expect(right).toBe(EXCEPTIONS[type]);
    else expect(DECLARED[right]).toBe(ROWS[type][0]);
  },
);
