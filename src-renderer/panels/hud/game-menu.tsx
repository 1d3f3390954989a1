import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { nameOfGame } from '#renderer/widgets/describe';
import { Dropdown, MenuItem } from '#renderer/widgets/dropdown.tsx';
import { dailyDateOf } from '#shared/game/daily';
import { sizeInWords, sizeOfMaze } from '#shared/maze/size';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { currentView } from '../views';

/** The name and size of what is on the board, as the button of a menu of other games. */
export function GameMenu(): VNode {
  const app = useApp();
  const setup = app.director.setup.value;
  const view = currentView(app);
  const data = setup?.maze.data;
  const { name, maze } = view?.heading?.(view.activity) ?? {
    name: setup && nameOfGame({ terms: setup.terms, name: data?.name, day: dailyDateOf(data?.recipe) }),
    maze: data,
  };
  const size = maze && sizeInWords(sizeOfMaze(maze));
  const face = (
    <>
      <strong class="maze-name">{name}</strong>
      <span class={`muted maze-size ${maze?.build ? 'long' : ''}`} data-testid="size" title={maze?.build && size}>
        {size}
      </span>
      {setup?.rules === 'classic' && <span class="muted">{t('rules.classic')}</span>}
      <ChevronDown size={16} aria-hidden />
    </>
  );
  return (
    <Dropdown label={t('hud.chooseLevel')} face={face} opens="left">
      {app.modes.plainLast.map(({ id, MenuItems }) => (
        <MenuItems key={id} />
      ))}
      <MenuItem id="share" />
    </Dropdown>
  );
}
