import type { Table, Terms } from '../../src-shared/ipc/records';
import { t } from '../../src-shared/text/translate';

export function nameOfGame({ level, name, day: date }: Pick<Terms, 'level'> & { name?: string; day?: string }): string {
  if (level) return t('level', { level });
  return name || (date ? t('daily.name', { date }) : t('hud.ownMaze'));
}

export function describeTerms({ rules, control, monsters, fog }: Omit<Table, 'scope'>): string {
  const hazards = t(monsters ? 'result.withMonsters' : 'result.withoutMonsters');
  const terms = [t(`result.control.${control}`), rules === 'classic' ? t('rules.classic') : hazards];
  return [...terms, ...(fog ? [t('fog.inFog')] : [])].join(' · ');
}
