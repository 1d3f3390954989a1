import { Menu, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { groupsOf } from '#renderer/shell/commands';
import { nameOfPlayer } from '#renderer/shell/players';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { Dropdown, MenuItem } from '#renderer/widgets/dropdown.tsx';
import { useInset } from '#renderer/widgets/hooks';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { currentView } from '../views';
import { GameMenu } from './game-menu';

export function TopBar(): VNode {
  const app = useApp();
  const view = currentView(app);
  const { Vitals } = app.modes.of(app.director.setup.value);
  return (
    <header ref={useInset('top')} class="bar top">
      <GameMenu />
      {view?.Vitals ? <view.Vitals activity={view.activity} /> : Vitals && <Vitals />}
      <div class="pill">
        <PlayerChip />
        <CommandButton id="continue" showLabel="never" />
        <CommandButton id="library" showLabel="roomy" />
        <CommandButton id="scores" showLabel="roomy" />
        <CommandButton id="help" showLabel="never" />
        <MainMenu />
      </div>
    </header>
  );
}

/** Who is playing. Someone who plays alone and has given no name sees only the figure. */
function PlayerChip(): VNode {
  const { players, commands } = useApp();
  const { name } = players.current.value;
  const label = t('players.chip', { name: nameOfPlayer(name) });
  return (
    <button
      type="button"
      class="button plain player-chip"
      aria-label={label}
      title={label}
      onClick={() => commands.run('players')}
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
const COLUMN_ORDER = ['play', 'view', 'file', 'game', 'help'] as const;

/** Every command but the levels, which have a menu of their own. */
function MainMenu(): VNode {
  const listed = useApp().commands.all.filter(({ group }) => group !== 'levels');
  const face = <Menu size={18} role="img" aria-label={t('hud.menu')} />;
  return (
    <Dropdown id="main-menu" label={t('hud.menu')} face={face} align="right">
      <div class="menu-columns">
        {COLUMN_ORDER.map((menu) => (
          <fieldset key={menu}>
            <legend>{t(`menu.${menu}`)}</legend>
            {groupsOf(menu, listed)
              .flat()
              .map(({ id, group }) => (
                <MenuItem key={id} id={id} isSpare={group === 'zoom'} />
              ))}
          </fieldset>
        ))}
      </div>
    </Dropdown>
  );
}
