/** What a kept game must come to in every release. A view may grow, so this picks what players would miss. Add to it, but take nothing out. */

const pick = (object, keys: string) =>
  Object.fromEntries(keys.split(' ').map((key) => [key, object[key] ?? null]));

/** `get` reads a path of one game, as one caller. */
export async function factsOf(get: (path: string) => Promise<object>) {
  const [view, log, report] = await Promise.all(['', '/log?limit=500', '/report'].map(get));
  return {
    ...pick(view, 'round phase order reminderMinutes'),
    name: view.settings.name,
    undo: view.undo?.seq ?? null,
    redo: view.redo?.seq ?? null,
    elapsedMs: view.clock.elapsedMs,
    turns: view.turns.map((turn) => pick(turn, 'id playerId lances started')),
    sides: view.sides.map((side) => ({
      ...pick(side, 'name color secret'),
      players: side.players.map((player) => ({
        ...pick(player, 'id name lances unmoved'),
        force: player.force.map((lance) => pick(lance, 'name reserve unitIds formation')),
      })),
    })),
    units: Object.values(view.units).map((unit) => ({
      ...pick(unit, 'id condition pending abilities commander aboard bombs withdrawn'),
      card: pick(unit.card, 'name armor structure specials'),
    })),
    pieces: Object.values(view.field.pieces).map((piece) => pick(piece, 'label terrain tf fire')),
    clouds: Object.values(view.field.clouds).map((cloud) => pick(cloud, 'density')),
    scenario: view.scenario?.plan?.title ?? null,
    objectives: (view.scenario?.objectives ?? []).map((each) => pick(each, 'terms secret holders tallies')),
    supportPoints: view.support.points,
    hands: view.hands,
    shells: Object.values(view.artillery?.shells ?? {})
      .flat()
      .map((shell) => pick(shell, 'point landsRound')),
    result: report.result ?? null,
    reportRounds: report.rounds.length,
    log: log.entries
      .filter(({ text }) => text !== 'The game was imported')
      .map(({ seq, by, text, undone }) => `${seq} ${by}: ${text}${undone ? ' (undone)' : ''}`),
  };
}
