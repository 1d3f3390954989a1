import { Check, Medal } from 'lucide-preact';
import type { VNode } from 'preact';
import { drawLevel } from '#renderer/illustrations/game-pictures';
import { Illustration } from '#renderer/illustrations/illustration.tsx';
import type { GameRequest } from '#renderer/navigation/mode';
import { orderRequest } from '#renderer/navigation/orders';
import { useApp } from '#renderer/panels/app-context';
import { useProgress } from '#renderer/panels/modes/progress';
import type { Services } from '#renderer/shell/services';
import { MenuItem } from '#renderer/widgets/dropdown.tsx';
import { MedalIcons } from '#renderer/widgets/medals.tsx';
import { CardChoice, PictureCard } from '#renderer/widgets/picture-card.tsx';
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
  const bestsOf = (number: LevelNumber): (typeof levels)[number] | undefined =>
    levels.find(({ level }) => level === number);
  const next = LEVELS.find(({ number }) => !bestsOf(number))?.number ?? 1;
  const tally = { some: medals, all: LEVELS.length * medalsIn(rules).length };
  return (
    <PictureCard
      id="levels"
      name={t('modes.levels')}
      line={t('home.lines.maze')}
      picture={<Illustration draw={drawLevel} />}
      tally={[<Medal key="medal" size={14} aria-hidden />, t('modes.outOf', tally)]}
      tooltip={t('level', { level: next })}
      onClick={() => commands.run(`level${next}`)}
    >
      <div class="level-choices">
        {LEVELS.map(({ number, width, height }) => {
          const bests = bestsOf(number);
          const name = t('level', { level: number });
          const facts = [name, t('size', { width, height }), bests && formatTime(bests.fastest.time)];
          return (
            <CardChoice
              key={number}
              label={name}
              tooltip={facts.filter(Boolean).join(' · ')}
              onClick={() => commands.run(`level${number}`)}
            >
              {number}
              {bests && <Check size={12} aria-hidden />}
            </CardChoice>
          );
        })}
        <CardChoice
          tooltip={t('rules.about.classic')}
          pressed={rules === 'classic'}
          onClick={() => preferences.change({ rules: rules === 'classic' ? 'adventure' : 'classic' })}
        >
          {t('rules.classic')}
        </CardChoice>
      </div>
    </PictureCard>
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
