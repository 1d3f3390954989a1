import { Menu, Search, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { Editor } from '#renderer/activities/editor/editor';
import { nameOfPlayer } from '#renderer/shell/players';
import { Dropdown, MenuItem } from '#renderer/widgets/dropdown.tsx';
import type { CommandId } from '#shared/commands/commands';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

/** The other commands are on the bars or on Home, and the search lists them all. */
const SECTIONS = [
  ['file', ['newMaze', 'open', 'save', 'saveAs', 'library', 'print', 'export', 'share', 'settings', 'quit']],
  ['help', ['help']],
  ['game', ['restart', 'monsters', 'fog', 'edit', 'scores', 'players']],
  ['view', ['zoomIn', 'zoomOut', 'fullScreen', 'sound']],
] as const satisfies readonly (readonly [string, readonly CommandId[]])[];

export function MainMenu(): VNode {
  const { panels, stage } = useApp();
  const search = (letter: string): void => panels.open('search', { search: letter });
  // In the editor, the same command tries the maze.
  const tryLabel = stage.activityOf(Editor) && <span>{t('editor.try')}</span>;
  return (
    <Dropdown id="main-menu" label={t('hud.menu')} face={<Face />} opens="right" onType={search}>
      <div class="menu-search">
        <MenuItem id="search">
          <Search size={16} aria-hidden />
          <span>{t('command.search')}</span>
        </MenuItem>
      </div>
      <div class="menu-columns">
        {SECTIONS.map(([section, ids]) => (
          <fieldset key={section}>
            <legend>{t(`menu.${section}`)}</legend>
            {ids.map((id) => (
              <MenuItem key={id} id={id}>
                {id === 'edit' ? tryLabel : undefined}
              </MenuItem>
            ))}
          </fieldset>
        ))}
      </div>
    </Dropdown>
  );
}

/** It also says who is playing, unless that is someone who plays alone and has given no name. */
function Face(): VNode {
  const { players } = useApp();
  const { name } = players.current.value;
  const isNamed = Boolean(name) || players.all.value.length > 1;
  return (
    <>
      {isNamed ? (
        <span class="player-chip" title={t('players.chip', { name: nameOfPlayer(name) })}>
          <UserRound size={18} aria-hidden />
          <bdi class="one-line" data-testid="player">
            {nameOfPlayer(name)}
          </bdi>
        </span>
      ) : (
        <span class="menu-word" aria-hidden>
          {t('hud.menu')}
        </span>
      )}
      <Menu size={18} role="img" aria-label={t('hud.menu')} />
    </>
  );
}
