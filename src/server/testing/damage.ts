import { Connection } from '../store/sqliteConnection.ts';

/** Changes a database behind its server's back. */
export function runSql(file, sql) {
  const db = new Connection(file);
  db.exec(sql);
  db.close();
}
