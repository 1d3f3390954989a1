import { dailyDateOf } from '../../src-shared/game/daily';
import type { Table, Terms } from '../../src-shared/ipc/records';
import type { MazeData } from '../../src-shared/maze/maze';
import { t } from '../../src-shared/text/translate';

export function nameOfGame({ level }: Terms, { name, recipe }: Pick<MazeData, 'name' | 'recipe'>): string {
  const date = dailyDateOf(recipe);
  if (level) return t('level', { level });
  return name || (date ? t('daily.name', { date }) : t('hud.ownMaze'));
}

export function describeTerms({ rules, control, monsters, fog }: Omit<Table, 'scope'>): string {
  const hazards = t(monsters ? 'result.withMonsters' : 'result.withoutMonsters');
  const terms = [t(`result.control.${control}`), rules === 'classic' ? t('rules.classic') : hazards];
  return [...terms, ...(fog ? [t('fog.inFog')] : [])].join(' · ');
}
