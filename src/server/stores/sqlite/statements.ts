import type { Database as Connection } from 'better-sqlite3';
import { repeatValues, type Query, type Row, type Value } from '../database.ts';

/** A call into SQLite costs as much as a row does, so a statement takes up to this many at once. */
const ROWS_AT_ONCE = [16, 4, 1];

/** Adds what it finds to `found`. */
type Run = (values: readonly Value[], found: Row[]) => void;

/** One piece of SQL, prepared for any number of rows of values. */
export function prepare(connection: Connection, sql: string): (rows: Query['rows']) => Row[] {
  const sizes = repeatValues(sql, 2) === sql ? [1] : ROWS_AT_ONCE;
  const runs: Run[] = [];
  return (rows) => {
    const found: Row[] = [];
    let at = 0;
    for (const size of sizes) {
      while (at + size <= rows.length) {
        const run = (runs[size] ??= prepareRun(connection, repeatValues(sql, size)));
        run(([] as Value[]).concat(...rows.slice(at, (at += size))), found);
      }
    }
    return found;
  };
}

function prepareRun(connection: Connection, sql: string): Run {
  // Any failure undoes the whole transaction, so SQLite need not copy pages to undo one statement.
  const statement = connection.prepare<Value[], unknown[]>(
    sql.replace(/^\s*insert into/, 'insert or fail into'),
  );
  if (!statement.reader) return (values) => void statement.run(...values);
  // The driver is slow to build objects.
  const names = statement
    .raw()
    .columns()
    .map(({ name }) => name);
  return (values, found) => {
    for (const cells of statement.all(...values)) {
      const row: Row = {};
      names.forEach((name, index) => (row[name] = cells[index]));
      found.push(row);
    }
  };
}
