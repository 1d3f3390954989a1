import type { Database as Connection } from 'better-sqlite3';
import { dayOfPacked } from './maze-codec';
import { fold } from './names';

export function versionOf(connection: Connection): number {
  return connection.pragma('user_version', { simple: true }) as number;
}

/** Each step is one transaction, version number included. `backUp` comes before each, unless the file is new. */
export function migrate(connection: Connection, migrations: readonly string[], backUp?: () => void): void {
  const isNew = connection.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  connection.function('fold', fold).function('day_of', dayOfPacked);
  for (let from = versionOf(connection); from < migrations.length; from = versionOf(connection)) {
    if (!isNew) backUp?.();
    const step = connection.transaction(() => {
      // Another copy may have taken this step while this one waited for the lock.
      if (versionOf(connection) !== from) return;
      connection.exec(migrations[from]);
      connection.pragma(`user_version = ${from + 1}`);
    });
    step.immediate();
  }
}
