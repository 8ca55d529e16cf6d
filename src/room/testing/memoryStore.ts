import type { GameStore } from '../store.ts';

const copy = (value) => JSON.parse(JSON.stringify(value));

/** The least that a room needs of a store. */
export class MemoryStore implements GameStore {
  games = new Map();

  async createGame(code, actions, seats) {
    if (this.games.has(code)) return false;
    this.games.set(code, { actions: copy(actions), seats: copy(seats), version: 1, receipts: new Map() });
    return true;
  }

  async deleteGame(code) {
    this.games.delete(code);
  }

  async append(code, action, receipt) {
    const game = this.games.get(code);
    if (game?.actions.length !== action.seq - 1 || game.receipts.has(receipt?.key)) return false;
    game.actions.push(copy(action));
    if (receipt) game.receipts.set(receipt.key, { seq: action.seq, bodyHash: receipt.bodyHash });
    return true;
  }

  async readActions(code, afterSeq) {
    return copy(this.games.get(code)?.actions.slice(afterSeq) ?? []);
  }

  async readPage(code, beforeSeq, limit) {
    return (await this.readActions(code, 0))
      .filter(({ seq }) => seq < beforeSeq)
      .reverse()
      .slice(0, limit);
  }

  async findReceipt(code, key) {
    return this.games.get(code)?.receipts.get(key);
  }

  async readSeats(code) {
    const game = this.games.get(code);
    return game && { version: game.version, seats: copy(game.seats) };
  }

  async writeSeats(code, seats, version) {
    const game = this.games.get(code);
    if (game?.version !== version) return false;
    Object.assign(game, { seats: copy(seats), version: version + 1 });
    return true;
  }

  async shareReport(code, key) {
    const game = this.games.get(code);
    if (game) game.reportKey ??= key;
    return game?.reportKey;
  }

  async unshareReport(code) {
    delete this.games.get(code)?.reportKey;
  }

  async findSharedReport(key) {
    return [...this.games].find(([, game]) => game.reportKey === key)?.[0];
  }
}
