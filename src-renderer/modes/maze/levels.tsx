import { Timer } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameRequest } from '#renderer/navigation/mode';
import { orderRequest } from '#renderer/navigation/orders';
import { useApp } from '#renderer/panels/app-context';
import { useProgress } from '#renderer/panels/modes/progress';
import type { Services } from '#renderer/shell/services';
import { MenuItem } from '#renderer/widgets/dropdown.tsx';
import { MedalIcons } from '#renderer/widgets/medals.tsx';
import { ModeCard, PickButton } from '#renderer/widgets/mode-card.tsx';
import { LEVELS, type LevelNumber, levelRecipe } from '#shared/game/levels';
import { medalsIn } from '#shared/game/medals';
import { RULE_SETS } from '#shared/game/rules';
import type { PlayerProgress } from '#shared/ipc/records';
import { freshSeed } from '#shared/maze/seed';
import { formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';

export function levelRequest(services: Services, level: LevelNumber): GameRequest {
  const order = { recipe: levelRecipe(LEVELS[level - 1], freshSeed()) };
  const request = orderRequest(services, order, services.preferences.get('rules'), { terms: { mode: 'maze', level } });
  return { ...request, next: () => levelRequest(services, level) };
}

export function LevelsCard({ progress }: { progress: PlayerProgress }): VNode {
  const { commands, preferences } = useApp();
  const rules = preferences.get('rules');
  const { levels } = progress;
  const medals = levels.flatMap((bests) => bests.medals.filter((medal) => medalsIn(rules).includes(medal))).length;
  return (
    <ModeCard
      id="levels"
      title={t('modes.levels.title')}
      about={t('modes.levels.about')}
      icon={Timer}
      tally={t('modes.medals', { some: medals, all: LEVELS.length * medalsIn(rules).length })}
    >
      <div class="picks levels">
        {LEVELS.map(({ number }) => {
          const bests = levels.find(({ level }) => level === number);
          return (
            <PickButton
              key={number}
              name={String(number)}
              label={t('level', { level: number })}
              onClick={() => commands.run(`level${number}`)}
            >
              {bests && formatTime(bests.fastest.time)}
              {bests && <MedalIcons medals={bests.medals} rules={rules} size={12} />}
            </PickButton>
          );
        })}
      </div>
    </ModeCard>
  );
}

export function LevelItems(): VNode {
  const { preferences } = useApp();
  const rules = preferences.get('rules');
  const levels = useProgress()?.levels;
  return (
    <>
      <fieldset class="segments" aria-label={t('rules.title')}>
        {RULE_SETS.map((id) => (
          <button
            key={id}
            type="button"
            role="menuitemradio"
            aria-checked={id === rules}
            title={t(`rules.about.${id}`)}
            onClick={() => preferences.change({ rules: id })}
          >
            {t(`rules.${id}`)}
          </button>
        ))}
      </fieldset>

      {LEVELS.map(({ number, width, height, monsters }) => {
        const bests = levels?.find(({ level }) => level === number);
        return (
          <MenuItem key={number} id={`level${number}`}>
            <strong>{t('level', { level: number })}</strong>
            <span class="muted">
              {t('size', { width, height })}
              {rules === 'adventure' && ` · ${t(`density.levelNote.${monsters}`)}`}
            </span>
            <span class="level-best">
              {bests && formatTime(bests.fastest.time)}
              {bests && <MedalIcons medals={bests.medals} rules={rules} size={14} />}
            </span>
          </MenuItem>
        );
      })}
      <MenuItem id="daily" />
    </>
  );
}
