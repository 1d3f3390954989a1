import type { MazeSummary, Table, Terms } from '../../../src-shared/ipc/records';
import { t } from '../../../src-shared/text/translate';

export function nameOfGame({ level }: Terms, { name }: Pick<Partial<MazeSummary>, 'name'>): string {
  return level ? t('level', { level }) : name || t('hud.ownMaze');
}

export function describeTerms({ rules, control, monsters }: Omit<Table, 'scope'>): string {
  const hazards = t(monsters ? 'result.withMonsters' : 'result.withoutMonsters');
  return `${t(`result.control.${control}`)} · ${rules === 'classic' ? t('rules.classic') : hazards}`;
}
