import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { Editor } from '#renderer/activities/editor/editor';
import { ImportPreview } from '#renderer/activities/import/import-preview';
import { nameOfGame } from '#renderer/widgets/describe';
import { Dropdown, MenuItem } from '#renderer/widgets/dropdown.tsx';
import { MedalIcons } from '#renderer/widgets/medals.tsx';
import { COMMANDS, LEVEL_COMMANDS } from '#shared/commands/commands';
import { dailyDateOf } from '#shared/game/daily';
import { LEVELS } from '#shared/game/levels';
import type { RuleSet } from '#shared/game/rules';
import { RULE_SETS } from '#shared/game/rules';
import { sizeInWords, sizeOfMaze } from '#shared/maze/size';
import { formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { useAchievements } from '../modes/progress';

export function LevelPicker(): VNode {
  const { director, preferences, stage } = useApp();
  const setup = director.setup.value;
  const rules = preferences.get('rules');
  const preview = stage.activityOf(ImportPreview)?.reading.latest.value;
  const journey = stage.activity?.readout?.journey;
  const draft = stage.activityOf(Editor)?.draft;
  const data = preview?.data ?? (journey?.run ?? setup)?.maze.data;
  const names = journey
    ? { expedition: journey }
    : setup && { ...setup, name: data?.name, day: dailyDateOf(data?.recipe) };
  // A picture with a question open has no maze yet, and so no size.
  const shown = preview?.picture && preview.question ? undefined : (draft?.grid ?? data);
  const size = shown && sizeInWords(sizeOfMaze(shown));
  const aside = preview ? 'preview.title' : draft ? 'editor.title' : director.workshop.isOpen && 'editor.trial';
  const face = (
    <>
      <strong class="maze-name">{aside ? t(aside) : names && nameOfGame(names)}</strong>
      <span class={`muted maze-size ${shown?.build ? 'long' : ''}`} data-testid="size" title={shown?.build && size}>
        {size}
      </span>
      {!preview && setup?.rules === 'classic' && <span class="muted">{t('rules.classic')}</span>}
      <ChevronDown size={16} aria-hidden />
    </>
  );
  return (
    <div class="pill">
      <Dropdown label={t('hud.chooseLevel')} face={face} align="left">
        {COMMANDS.filter(({ id }) => id === 'modes' || id === 'puzzles' || id === 'expedition').map((command) => (
          <MenuItem key={command.id} command={command} />
        ))}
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
        <LevelItems rules={rules} />
        {COMMANDS.filter(({ id }) => id === 'daily' || id === 'share').map((command) => (
          <MenuItem key={command.id} command={command} />
        ))}
      </Dropdown>
    </div>
  );
}

function LevelItems({ rules }: { rules: RuleSet }): VNode {
  const levels = useAchievements()?.progress.levels;
  return (
    <>
      {LEVELS.map(({ number, width, height, monsters }, at) => {
        const bests = levels?.find(({ level }) => level === number);
        return (
          <MenuItem key={number} command={LEVEL_COMMANDS[at]}>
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
    </>
  );
}
