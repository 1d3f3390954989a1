import { CircleQuestionMark, History, Library, Menu, Trophy, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { Editor } from '#renderer/activities/editor/editor';
import { VerdictPill } from '#renderer/activities/editor/panels/verdict-view.tsx';
import { nameOfPlayer } from '#renderer/shell/players';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { Dropdown, MenuItem } from '#renderer/widgets/dropdown.tsx';
import { useInset } from '#renderer/widgets/hooks';
import { LEVEL_COMMANDS, MENUS } from '#shared/commands/commands';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { LevelPicker } from './level-picker';
import { Vitals } from './vitals';

export function TopBar(): VNode {
  const editor = useApp().stage.activityOf(Editor);
  return (
    <header ref={useInset('top')} class="bar top">
      <LevelPicker />
      {editor ? <VerdictPill examiner={editor.examiner} /> : <Vitals />}
      <div class="pill">
        <PlayerChip />
        <CommandButton id="continue" icon={History} showLabel="never" />
        <CommandButton id="library" icon={Library} showLabel="roomy" />
        <CommandButton id="scores" icon={Trophy} showLabel="roomy" />
        <CommandButton id="help" icon={CircleQuestionMark} showLabel="never" />
        <MainMenu />
      </div>
    </header>
  );
}

/** Who is playing. Someone who plays alone and has given no name sees only the figure. */
function PlayerChip(): VNode {
  const { players, actions } = useApp();
  const { name } = players.current.value;
  const label = t('players.chip', { name: nameOfPlayer(name) });
  return (
    <button
      type="button"
      class="button plain player-chip"
      aria-label={label}
      title={label}
      onClick={() => actions.run('players')}
    >
      <UserRound size={18} aria-hidden />
      {(name || players.all.value.length > 1) && (
        <bdi class="one-line" data-testid="player">
          {nameOfPlayer(name)}
        </bdi>
      )}
    </button>
  );
}

/** Playing comes first, and the rest fill three columns evenly. */
const COLUMN_ORDER = ['play', 'view', 'file', 'game', 'help'];

/** Every command but the levels, which have a menu of their own. */
function MainMenu(): VNode {
  const face = <Menu size={18} role="img" aria-label={t('hud.menu')} />;
  return (
    <Dropdown id="main-menu" label={t('hud.menu')} face={face} align="right">
      <div class="menu-columns">
        {MENUS.toSorted((a, b) => COLUMN_ORDER.indexOf(a.id) - COLUMN_ORDER.indexOf(b.id)).map(({ id, groups }) => (
          <fieldset key={id}>
            <legend>{t(`menu.${id}`)}</legend>
            {groups
              .filter((group) => group !== LEVEL_COMMANDS)
              .flat()
              .map((command) => (
                <MenuItem key={command.id} command={command} isSpare={command.id.startsWith('zoom')} />
              ))}
          </fieldset>
        ))}
      </div>
    </Dropdown>
  );
}
