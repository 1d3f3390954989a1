import type { Catalogue } from '../../src-shared/ipc/catalogue';
import { GENERATORS } from '../generators/registry';
import { SOLVERS } from '../solvers/registry';
import type { Store } from '../store/store';
import type { HandlersOf } from './handlers';
import { changeSettings } from './players';
import type { Shell } from './shell';

const CATALOGUE: Catalogue = {
  generators: GENERATORS.entries.map(({ id, title, summary, options }) => ({ id, title, summary, options })),
  solvers: SOLVERS.entries.map(({ id, title, summary }) => ({ id, title, summary })),
};

export function appHandlers(shell: Shell, store: Store): HandlersOf<'app' | 'settings'> {
  return {
    'app.welcome': () => ({ settings: store.settings, catalogue: CATALOGUE, store: store.status }),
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
      store.write((tables) => changeSettings(tables, changes), 'buffered');
      return null;
    },
  };
}
