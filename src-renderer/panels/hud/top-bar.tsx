import { CircleQuestionMark, History, Library, Menu, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { LEVEL_COMMANDS, MENUS } from '../../../src-shared/commands/commands';
import { t } from '../../../src-shared/text/translate';
import { useInset } from '../hooks';
import { CommandButton } from '../parts/button';
import { Dropdown, MenuItem } from '../parts/dropdown';
import { LevelPicker } from './level-picker';
import { Vitals } from './vitals';

export function TopBar(): VNode {
  return (
    <header ref={useInset('top')} class="bar top">
      <LevelPicker />
      <Vitals />
      <div class="pill">
        <CommandButton id="continue" icon={History} showLabel="never" />
        <CommandButton id="library" icon={Library} showLabel="roomy" />
        <CommandButton id="scores" icon={Trophy} showLabel="roomy" />
        <CommandButton id="help" icon={CircleQuestionMark} showLabel="never" />
        <MainMenu />
      </div>
    </header>
  );
}

/** Every command but the levels, which have a menu of their own. */
function MainMenu(): VNode {
  const face = <Menu size={18} role="img" aria-label={t('hud.menu')} />;
  return (
    <Dropdown label={t('hud.menu')} face={face} align="right">
      <div class="menu-columns">
        {MENUS.map(({ id, groups }) => (
          <fieldset key={id}>
            <legend>{t(`menu.${id}`)}</legend>
            {groups
              .filter((group) => group !== LEVEL_COMMANDS)
              .flat()
              .map((command) => (
                <MenuItem key={command.id} command={command} />
              ))}
          </fieldset>
        ))}
      </div>
    </Dropdown>
  );
}
