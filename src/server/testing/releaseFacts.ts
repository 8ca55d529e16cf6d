/** What a kept game must come to in every release. A view may grow, so this picks what players would miss. Add to it, but take nothing out. */

const pick = (object, keys: string) =>
  Object.fromEntries(keys.split(' ').map((key) => [key, object[key] ?? null]));

/** `get` reads a path of one game, as one caller. */
export async function factsOf(get: (path: string) => Promise<object>) {
  const [view, log, report] = await Promise.all(['', '/log?limit=500', '/report'].map(get));
  return {
    ...pick(view, 'round phase order reminderMinutes'),
    name: view.settings.name,
    undo: view.undo.seq,
    redo: view.redo.seq,
    elapsedMs: view.clock.elapsedMs,
    turns: view.turns.map((turn) => pick(turn, 'id playerId lances started')),
    sides: view.sides.map((side) => ({
      ...pick(side, 'name color secret'),
      players: side.players.map((player) => ({
        ...pick(player, 'id name lances unmoved'),
        force: player.force.map((lance) => pick(lance, 'name reserve unitIds')),
      })),
    })),
    units: Object.values(view.units).map((unit) => ({
      ...pick(unit, 'id condition pending'),
      card: pick(unit.card, 'name armor structure specials'),
    })),
    pieces: Object.values(view.field.pieces).map((piece) => pick(piece, 'label terrain tf fire')),
    clouds: Object.values(view.field.clouds).map((cloud) => pick(cloud, 'density')),
    reportRounds: report.rounds.length,
    log: log.entries
      .filter(({ text }) => text !== 'The game was imported')
      .map(({ seq, by, text, undone }) => `${seq} ${by}: ${text}${undone ? ' (undone)' : ''}`),
  };
}
