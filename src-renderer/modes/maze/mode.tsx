import { Check, Clapperboard, Ghost } from 'lucide-preact';
import { Play } from '#renderer/activities/play/play';
import { gameOf, type Setup } from '#renderer/activities/play/setup';
import { type CommandContext, command, key, letter, type PageCommand } from '#renderer/navigation/commands';
import { dailyRequest } from '#renderer/navigation/orders';
import { Vitals } from '#renderer/panels/hud/vitals.tsx';
import { activityView, type Daily, type PageMode } from '#renderer/panels/page-mode';
import { MedalIcons } from '#renderer/widgets/medals.tsx';
import { dailyMazeInText, today } from '#shared/game/daily';
import { RunEvent } from '#shared/game/event-log';
import { LEVELS } from '#shared/game/levels';
import { medalsAsText } from '#shared/game/medals';
import type { PlayerProgress } from '#shared/ipc/records';
import type { MazeTerms } from '#shared/modes/maze/mode';
import { formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { LevelItems, LevelsCard, levelRequest } from './levels';
import { MazePanels, MazeToolbar } from './maze-panels';
import { MazePlay } from './maze-play';
import { OVERVIEW_TAB } from './overview';
import { TABLES_TAB } from './score-tables';
import type { GameSwitch } from './switches';
import { watchGeneration } from './watch';
import './maze.css';

export const PAGE_MAZE: PageMode<Setup<MazeTerms>> = {
  id: 'maze',
  sharesMaze: true,
  bestWin: ({ client }, { id, rules }, player) => client.call('score.fewestSteps', { maze: id, rules, player }),
  play(services, setup, { saved, wasSeen }) {
    const game = gameOf(setup, saved);
    // A new game takes the settings before its first frame. A saved one keeps the switches in its log.
    const isFoggy = services.preferences.get('fog') && setup.place !== 'garden';
    if (!saved && isFoggy) game.run.signal(wasSeen ? RunEvent.FogOn : RunEvent.FogFromStart, 0);
    if (!saved && game.run.monsters && !services.preferences.get('monsters')) game.run.signal(RunEvent.MonstersOff, 0);
    return new MazePlay(services, setup, game);
  },
  nextAfter: (services, { level }) => level && (() => levelRequest(services, level)),
  gameIdIn: dailyMazeInText,
  request: dailyRequest,
  commands: [
    command('daily', 'modes', {
      shortcut: letter('Y'),
      run: (page) => page.director.start(dailyRequest(page, today())),
    }),
    command('monsters', 'aids', {
      ...switching('monsters'),
      icon: Ghost,
      shortcut: key('F10'),
      applies: (page) => canSwitch(page) && !page.stage.coversGame && page.director.setup.value?.rules !== 'classic',
    }),
    command('fog', 'aids', { ...switching('fog'), applies: canSwitch }),
    command('making', 'study', {
      icon: Clapperboard,
      waitsForGame: true,
      skipsIntro: true,
      applies: ({ director, editing }) => director.setup.value?.terms.mode === 'maze' && !editing.isOpen,
      run: watchGeneration,
    }),
    ...LEVELS.map(({ number: level, width, height }) =>
      command(`level${level}`, 'levels', {
        label: () => t('command.level', { level, width, height }),
        shortcut: key(`F${level}`),
        run: (page) => page.director.start(levelRequest(page, level)),
      }),
    ),
  ],
  views: [activityView(MazePlay, { Panels: MazePanels })],
  scoreTabs: [TABLES_TAB, OVERVIEW_TAB],
  Vitals,
  Toolbar: MazeToolbar,
  Card: LevelsCard,
  MenuItems: LevelItems,
  daily,
};

/** Other games have fixed monsters and fog. Outside any game, the switch only changes the setting. */
function canSwitch({ stage, editing }: CommandContext): boolean {
  const play = stage.activityOf(Play);
  return !editing.isOpen && (!play || play instanceof MazePlay);
}

/** The tick shows the game's own state, which a saved game keeps whatever the setting is by now. */
function switching(name: GameSwitch): Partial<PageCommand> {
  const isOn = ({ stage, preferences }: CommandContext): boolean => {
    const play = stage.activityOf(Play);
    if (play instanceof MazePlay) return play.switches.isOn(name);
    return play ? play.game.run[name === 'fog' ? 'fogOn' : name] : preferences.get(name);
  };
  const run = (page: CommandContext): void => {
    const on = !isOn(page);
    page.preferences.change({ [name]: on });
    page.director.game?.followSetting?.(name, on);
  };
  return { isOn, run, toggle: true, waitsForGame: true };
}

function daily({ dailyMazes }: PlayerProgress, day: string): Daily {
  const texts = { title: t('dailies.maze'), playLabel: t('dailies.playMaze') };
  const win = dailyMazes.find((each) => each.day === day);
  if (!win) return { ...texts, summary: null, details: null };
  const time = formatTime(win.time);
  const medals = medalsAsText(win.medals, win.rules);
  const shareText = `${t('host.title')} ${t('daily.name', { date: day })} ${medals} ${time} · ${t(`result.control.${win.control}`)}`;
  return {
    ...texts,
    summary: [<Check key="done" size={14} aria-hidden />, time],
    details:
      win.control === 'assisted'
        ? `${time} · ${t('result.control.assisted')}`
        : [time, <MedalIcons key="medals" medals={win.medals} rules={win.rules} />],
    result: { shareText, beside: <Check size={13} role="img" aria-label={texts.title} /> },
  };
}
