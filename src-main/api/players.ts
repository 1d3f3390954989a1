import type { ScoreId } from '../../src-shared/ipc/records';
import type { Settings } from '../../src-shared/ipc/settings';
import type { Tables } from '../store/store';

/** Whoever gives a name where there was none takes over the nameless scores, and the help that was had with them. */
export function changeSettings({ settings, attempts, scores }: Tables, changes: Partial<Settings>): void {
  if (changes.player && settings.get('player') === '') {
    attempts.adoptNameless(changes.player);
    scores.adoptNameless(changes.player);
  }
  settings.change(changes);
}

export function renameScore(tables: Tables, score: ScoreId, player: string): void {
  changeSettings(tables, { player });
  const { maze, control } = tables.scores.rename(score, player);
  if (control === 'assisted') tables.attempts.noteAssistance(maze, player);
}
