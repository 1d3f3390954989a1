import { type Catalogue, OUTLINE_PICTURE_SIDE } from '#shared/ipc/catalogue';
import { version } from '../../package.json';
import { READERS } from '../convert/readers';
import { WRITERS } from '../convert/writers';
import { GENERATORS } from '../engine/generators/registry';
import { OUTLINES, type Outline } from '../engine/making/outlines';
import { SOLVERS } from '../engine/solvers/registry';
import type { Store } from '../store/store';
import type { FaultLog } from './fault-log';
import type { HandlersOf } from './handlers';
import type { Shell } from './shell';

const CATALOGUE: Catalogue = {
  generators: GENERATORS.entries.map(({ id, title, summary, legend, options, needsRectangle, needsSquares }) => ({
    id,
    title,
    summary,
    legend,
    options,
    needsRectangle,
    needsSquares,
  })),
  solvers: SOLVERS.entries.map(({ id, title, summary, legend }) => ({ id, title, summary, legend })),
  readers: READERS.entries.map(({ id, summary }) => ({ id, summary })),
  writers: WRITERS.entries.map(({ id, summary, showsSolution, styled, anyGrid }) => ({
    id,
    summary,
    showsSolution,
    styled,
    anyGrid,
  })),
  outlines: OUTLINES.entries.map((outline) => ({ id: outline.id, title: outline.title, path: pathOf(outline) })),
};

/** One thin rectangle for each stretch of a row that lies inside. */
function pathOf(outline: Outline): string {
  const places = Array.from({ length: OUTLINE_PICTURE_SIDE }, (_, at) => (2 * at + 1) / OUTLINE_PICTURE_SIDE - 1);
  const stretches = places.flatMap((y, row) => {
    const dots = places.map((x) => (outline.contains(x, y) ? '#' : '.')).join('');
    return [...dots.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${row}h${length}v1h-${length}z`);
  });
  return stretches.join('');
}

export function appHandlers(shell: Shell, store: Store, log: FaultLog): HandlersOf<'app' | 'settings'> {
  return {
    'app.welcome': () => ({
      settings: store.settings,
      catalogue: CATALOGUE,
      players: store.players,
      store: store.status,
      about: { version, logPath: log.path },
    }),
    'app.log': ({ text }) => {
      log.write('page', text);
      return null;
    },
    'app.quit': () => {
      shell.quit();
      return null;
    },
    'app.toggleFullScreen': () => {
      shell.toggleFullScreen?.();
      return null;
    },
    'app.leaveFullScreen': () => shell.leaveFullScreen?.() ?? false,
    'app.menus': ({ menus }) => {
      shell.showMenus?.(menus);
      return null;
    },
    'app.commandStates': (states) => {
      shell.showCommandStates?.(states);
      return null;
    },
    'settings.get': () => store.settings,
    'settings.change': ({ basis, ...changes }) => {
      shell.followSettings?.(changes);
      store.write(({ settings }) => settings.change(changes, basis), 'buffered');
      return null;
    },
  };
}
