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
import type { PageHost } from './page-host';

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
  outlines: OUTLINES.entries.map((outline) => ({ id: outline.id, title: outline.title, path: pathOfOutline(outline) })),
};

/** One thin rectangle for each stretch of a row that lies inside. */
function pathOfOutline(outline: Outline): string {
  const places = Array.from({ length: OUTLINE_PICTURE_SIDE }, (_, at) => (2 * at + 1) / OUTLINE_PICTURE_SIDE - 1);
  const stretches = places.flatMap((y, row) => {
    const dots = places.map((x) => (outline.contains(x, y) ? '#' : '.')).join('');
    return [...dots.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${row}h${length}v1h-${length}z`);
  });
  return stretches.join('');
}

export function appHandlers(host: PageHost, store: Store, log: FaultLog): HandlersOf<'app' | 'settings'> {
  return {
    'app.welcome': () => ({
      settings: store.settings,
      catalogue: CATALOGUE,
      players: store.players,
      store: store.status,
      about: { version, logPath: log.path },
    }),
    'app.log': ({ text }) => log.write('page', text),
    'app.quit': () => host.quit(),
    'app.toggleFullScreen': () => host.toggleFullScreen?.(),
    'app.leaveFullScreen': () => host.leaveFullScreen?.() ?? false,
    'app.menus': ({ menus }) => host.showMenus?.(menus),
    'app.commandStates': (states) => host.showCommandStates?.(states),
    'settings.get': () => store.settings,
    'settings.change': ({ basis, ...changes }) => {
      host.followSettings?.(changes);
      store.write(({ settings }) => settings.change(changes, basis), 'buffered');
    },
  };
}
