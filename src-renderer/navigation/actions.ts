import type { CommandId, CommandStates } from '#shared/commands/commands';
import { LEVELS, type LevelNumber } from '#shared/game/levels';
import { WAIT } from '#shared/grid/route';
import { Editor } from '../activities/editor/editor';
import { ImportPreview } from '../activities/import/import-preview';
import type { Narrator } from '../activities/play/narrator';
import { Play } from '../activities/play/play';
import type { GameSwitch } from '../activities/play/switches';
import { PuzzlePlay } from '../activities/puzzle/puzzle-play';
import { toggleFullScreen } from '../host/full-screen';
import type { Switch } from '../shell/preferences';
import type { Commands, Services } from '../shell/services';
import type { Transport } from '../shell/transport';
import { Viewer } from '../shell/viewer';
import type { Director } from './director';
import type { FileCommands } from './file-commands';

interface Action {
  run(): unknown;
  checked?(): boolean;
  enabled?(): boolean;
  /** It acts on the game that the player asked for last, and so waits for one that is on its way. */
  readonly ofGame?: boolean;
}

const ZOOM_STEP = 1.4;

/** What each command does, and when it can be used. */
export class Actions implements Commands {
  private readonly table: Readonly<Record<CommandId, Action>>;

  constructor(
    private readonly services: Services,
    private readonly director: Director,
    files: FileCommands,
    narrator: Narrator,
    quit: () => unknown,
  ) {
    const { panels, board, stage, assistance } = services;
    const { workshop } = director;
    const editor = (): Editor | undefined => stage.activityOf(Editor);
    const preview = (): ImportPreview | undefined => stage.activityOf(ImportPreview);
    const zoomBy = (factor: number): void => (preview()?.pictureCamera ?? board).zoomBy(factor);
    const ofMaze = (run: () => unknown): Action => ({
      run,
      enabled: () => director.setup.value !== undefined || workshop.isOpen,
      ofGame: true,
    });
    /** A draft becomes a maze only when one is asked for. */
    const published = (run: () => unknown) => (): unknown =>
      workshop.isOpen ? workshop.handOut().then((isOut) => isOut && run()) : run();
    // Its preview is a picture of the whole maze.
    const openExport = (): boolean => {
      panels.open('export');
      return true;
    };
    const levels = LEVELS.map(({ number }) => [`level${number}`, { run: () => director.startLevel(number) }]);
    this.table = {
      ...(Object.fromEntries(levels) as Record<`level${LevelNumber}`, Action>),
      modes: { run: () => panels.open('modes') },
      puzzles: { run: () => panels.open('puzzles') },
      expedition: { run: () => director.startExpedition() },
      dailies: { run: () => panels.open('dailies') },
      redo: {
        run: () => (editor() ?? preview()?.tools ?? stage.activityOf(PuzzlePlay))?.redo(),
        enabled: () =>
          editor()?.can('redo') ??
          preview()?.reading.canRedo ??
          Boolean(stage.activityOf(PuzzlePlay)?.undone.value.length),
        ofGame: true,
      },
      wait: {
        run: () => stage.activityOf(Play)?.wait(),
        enabled: () =>
          stage.activityOf(Play)?.game.status.value === 'playing' &&
          Boolean(stage.activityOf(Play)?.game.run.canStep(WAIT)),
        ofGame: true,
      },
      newMaze: { run: () => panels.open('newMaze') },
      open: { run: () => files.open() },
      draw: { run: () => panels.open('draw') },
      edit: ofMaze(() => workshop.toggle()),
      save: ofMaze(() => workshop.save(() => files.save(false))),
      saveAs: ofMaze(() => workshop.save(() => files.save(true))),
      continue: { run: () => panels.open('continue') },
      library: { run: () => panels.open('library') },
      keep: ofMaze(() => workshop.save(() => files.keep())),
      scores: { run: () => panels.open('scores'), ofGame: true },
      players: { run: () => panels.open('players') },
      backups: { run: () => panels.open('backups') },
      undo: {
        run: () => (editor() ?? preview()?.tools ?? stage.activityOf(Play))?.undo(),
        enabled: () =>
          editor()?.can('undo') ?? preview()?.reading.canUndo ?? stage.activityOf(Play)?.game.canUndo.value ?? false,
        ofGame: true,
      },
      ghost: this.setting('ghost'),
      daily: { run: () => director.startDaily() },
      share: { run: published(() => panels.open('share')), ofGame: true },
      making: ofMaze(() => director.screenings.watchMaking()),
      analysis: this.inPlay(
        (play) => play.analysisView.toggle(),
        (play) => play.analysisView.isOpen.value,
        { orEnded: true },
      ),
      heatMap: this.inPlay(
        (play) => play.analysisView.toggleHeat(),
        (play) => play.analysisView.heatIsOn,
        { orEnded: true },
      ),
      export: ofMaze(
        published(() => director.setup.value && assistance.permit('picture', director.setup.value.id, openExport)),
      ),
      book: { run: () => panels.open('book') },
      settings: { run: () => panels.open('settings') },
      recent: { run: () => panels.open('recent') },
      about: { run: () => panels.open('about') },
      describe: { run: () => narrator.describe(), enabled: () => stage.activityOf(Play) !== undefined, ofGame: true },
      sound: this.setting('sound'),
      fog: this.gameSwitch('fog'),
      quit: { run: quit },
      restart: ofMaze(() => director.restart()),
      nextMaze: { run: () => director.startAnother() },
      pause: this.pause(),
      hint: this.inPlay((play) => play.hints.request()),
      solvers: this.inPlay(
        (play) => play.solvers.toggle(),
        (play) => play.solvers.isOpen,
      ),
      autopilot: this.inPlay(
        (play) => play.pilot.toggleAutopilot(),
        (play) => play.pilot.autopilotIsOn,
      ),
      monsters: {
        ...this.gameSwitch('monsters'),
        enabled: () => director.setup.value?.rules !== 'classic' && !stage.isAside,
      },
      zoomIn: { run: () => zoomBy(ZOOM_STEP) },
      zoomOut: { run: () => zoomBy(1 / ZOOM_STEP) },
      zoomFit: { run: () => (preview()?.pictureCamera ?? board).toggleOverview(), ofGame: true },
      minimap: this.setting('minimap'),
      trail: this.setting('trail'),
      animate: this.setting('animate'),
      fullScreen: { run: () => toggleFullScreen(services.client) },
      help: { run: () => panels.open('help') },
    };
  }

  get states(): CommandStates {
    const ids = Object.keys(this.table) as CommandId[];
    return { checked: ids.filter((id) => this.isChecked(id)), disabled: ids.filter((id) => !this.isEnabled(id)) };
  }

  isChecked(id: CommandId): boolean {
    return this.table[id].checked?.() ?? false;
  }

  isEnabled(id: CommandId): boolean {
    if (this.services.stage.activity?.refuses?.includes(id)) return false;
    return this.table[id].enabled?.() ?? true;
  }

  async run(id: CommandId): Promise<void> {
    const { stage } = this.services;
    try {
      if (this.table[id].ofGame && stage.isAwaiting && !(await stage.arrived())) return;
      if (this.isEnabled(id)) await this.table[id].run();
    } catch (error) {
      this.services.notices.report(error);
    }
  }

  private setting(name: Switch): Action {
    const { preferences } = this.services;
    return { run: () => preferences.flip(name), checked: () => preferences.get(name) };
  }

  /** It shows the game's own state, which a saved game keeps whatever the setting is by now. */
  private gameSwitch(name: GameSwitch): Action {
    const { preferences, stage } = this.services;
    const checked = (): boolean => stage.activityOf(Play)?.switches.isOn(name) ?? preferences.get(name);
    const run = (): void => {
      const on = !checked();
      preferences.change({ [name]: on });
      this.director.game?.switches.set(name, on);
    };
    return { run, checked, ofGame: true };
  }

  private pause(): Action {
    const transport = (): Transport | undefined => this.services.stage.activityOf(Viewer)?.transport;
    const game = this.inPlay(
      (play) => play.togglePause(),
      (play) => play.game.paused.value,
    );
    return {
      run: () => (transport() ? transport()?.toggle() : game.run()),
      checked: () => transport()?.playing.value === false || game.checked(),
      enabled: () => transport() !== undefined || game.enabled(),
      ofGame: true,
    };
  }

  /** For a game that has not ended. A maze still being shown is skipped to its game first. */
  private inPlay(
    run: (play: Play) => unknown,
    checked?: (play: Play) => boolean,
    { orEnded = false } = {},
  ): Required<Action> {
    const { stage } = this.services;
    const running = (): Play | undefined => {
      const play = stage.activityOf(Play);
      return orEnded || play?.game.status.value === 'playing' ? play : undefined;
    };
    return {
      ofGame: true,
      enabled: () => running() !== undefined || stage.activity?.skip !== undefined,
      checked: () => {
        const play = running();
        return (play && checked?.(play)) ?? false;
      },
      run: () => {
        stage.activity?.skip?.();
        const play = running();
        return play && run(play);
      },
    };
  }
}
