import { DEFAULT_SETTINGS, type Settings } from '../../src-shared/ipc/settings';
import { settingsSchema } from '../api/request-schemas';
import type { Connection } from './database';

export class SettingsStore {
  constructor(private readonly database: Connection) {}

  /** A stored value that no longer makes sense gives way to its default. */
  load(): Settings {
    const rows = this.database.prepare<[], { name: string; value: string }>('SELECT name, value FROM settings').all();
    const stored = rows.map(({ name, value }) => settingsSchema.safeParse({ [name]: JSON.parse(value) }).data);
    return Object.assign({}, DEFAULT_SETTINGS, ...stored);
  }

  change(changes: Partial<Settings>): void {
    const write = this.database.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)');
    for (const [name, value] of Object.entries(changes)) write.run(name, JSON.stringify(value));
  }
}
