/** One connection to a SQLite file: by `node:sqlite` where Node has it (22.13 and later), and otherwise by libsql. */
import { createRequire } from 'node:module';

/** libsql aborts the whole process when it is given anything else, such as a boolean. */
export type Value = string | number | null;

interface Statement {
  all(...values: unknown[]): Record<string, unknown>[];
  run(...values: unknown[]): { changes: number };
}

/** What the two libraries have in common. */
interface Database {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}

interface Driver {
  name: 'node:sqlite' | 'libsql';
  Database: new (file: string) => Database;
  /** libsql takes a lone null for an object of named values, so it is given one array. */
  argumentsFor(values: Value[]): unknown[];
}

let loaded: Driver | undefined;

/** Node 22 warns that the module is experimental, which would read as a fault above the QR code. */
function builtInDatabase(): Driver['Database'] | undefined {
  const { emitWarning } = process;
  process.emitWarning = (): void => undefined;
  try {
    const sqlite = process.getBuiltinModule('node:sqlite') as
      | { DatabaseSync: Driver['Database'] }
      | undefined;
    return sqlite?.DatabaseSync;
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** A download that is built on a Node with SQLite has no libsql, so that is loaded only when there is no other way. */
export function driver(): Driver {
  if (loaded) return loaded;
  const Database = builtInDatabase();
  loaded = Database
    ? { name: 'node:sqlite', Database, argumentsFor: (values) => values }
    : {
        name: 'libsql',
        Database: createRequire(import.meta.url)('libsql'),
        argumentsFor: (values) => [values],
      };
  return loaded;
}

/** SQLite's primary result codes. */
const FAULTS = { busy: 5, io: 10, corrupt: 11, full: 13, cannotOpen: 14 };

export function isFault(error: unknown, ...faults: (keyof typeof FAULTS)[]): boolean {
  const { errcode, rawCode } = error as { errcode?: number; rawCode?: number };
  return faults.some((fault) => FAULTS[fault] === ((errcode ?? rawCode ?? 0) & 0xff));
}

/**
 * SQL that selects a TEXT column, as text or as null if its bytes are not UTF-8. Every TEXT column is read this way,
 * because libsql aborts the process on such bytes, and `node:sqlite` replaces them without a word.
 */
export function text(column: string, name = column): string {
  return `CAST(${column} AS BLOB) AS "${name}"`;
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

function decode(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  try {
    return UTF8.decode(value as Uint8Array);
  } catch {
    return null;
  }
}

export class Connection {
  readonly #db: Database;
  readonly #statements = new Map<string, Statement>();

  constructor(file: string) {
    this.#db = new (driver().Database)(file);
  }

  exec(sql: string): void {
    this.#db.exec(sql);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    const rows = this.#use(sql, (statement) => statement.all(...driver().argumentsFor(values)));
    for (const row of rows) for (const name in row) row[name] = decode(row[name]);
    return rows as Row[];
  }

  /** Runs a write, and says whether it changed any row. */
  changes(sql: string, ...values: Value[]): boolean {
    return this.#use(sql, (statement) => statement.run(...driver().argumentsFor(values))).changes > 0;
  }

  transaction<T>(work: () => T): T {
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      try {
        this.exec('ROLLBACK');
      } catch {
        // A full disk has ended the transaction by itself.
      }
      throw error;
    }
  }

  close(): void {
    this.#statements.clear();
    this.#db.close();
  }

  #use<T>(sql: string, run: (statement: Statement) => T): T {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    try {
      return run(statement);
    } catch (error) {
      // In libsql a statement that has failed may not run again.
      this.#statements.delete(sql);
      throw error;
    }
  }
}
