import type { Catalogue } from '../../src-shared/ipc/catalogue';
import { GENERATORS } from '../generators/registry';
import { SOLVERS } from '../solvers/registry';
import type { SettingsStore } from '../store/settings-store';
import type { HandlersOf } from './handlers';
import type { Shell } from './shell';

const CATALOGUE: Catalogue = {
  generators: GENERATORS.entries.map(({ id, title, summary, options }) => ({ id, title, summary, options })),
  solvers: SOLVERS.entries.map(({ id, title, summary }) => ({ id, title, summary })),
};

export function appHandlers(shell: Shell, settings: SettingsStore): HandlersOf<'app' | 'settings'> {
  return {
    'app.welcome': () => ({ settings: settings.load(), catalogue: CATALOGUE }),
    'app.quit': () => {
      shell.quit();
      return null;
    },
    'app.toggleFullScreen': () => {
      shell.toggleFullScreen?.();
      return null;
    },
    'app.commandStates': (states) => {
      shell.showCommandStates?.(states);
      return null;
    },
    'settings.change': (changes) => {
      settings.change(changes);
      return null;
    },
  };
}
