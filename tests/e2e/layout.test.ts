import { globSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { makeFloor } from '#main/engine/expedition/expedition';
import { makeHuntFloor } from '#main/engine/hunt/hunt';
import { SOLVERS } from '#main/engine/solvers/registry';
import type { CommandId } from '#shared/commands/commands';
import { codeOfPuzzle } from '#shared/game/puzzles';
import { lettersOf } from '#shared/grid/square/cardinals';
import { LANGUAGES } from '#shared/text/languages';
import { setLanguage } from '#shared/text/tables';
import { currentLanguage, type TextKey, t } from '#shared/text/translate';
import { COMMANDS } from '#tests/support/page-modes';
import { EITHER_WAY, FOUR_GAPS, pdfOf, pictureOf } from '../support/asking-files';
import { launchChromium } from '../support/chromium';
import { routeToDeath } from '../support/expeditions';
import { GamePage } from '../support/game-page';
import { layoutFaults } from '../support/layout-faults';
import { leaks } from '../support/leaks';
import { IS_THOROUGH } from '../support/thorough';
import { shortestWalkOf, VersusPage } from '../support/versus-page';
import { drop, fileOf, LOOP } from './setting';

const SMALLEST = { width: 800, height: 600 };
/** The narrowest window in which the bars show their labels. */
const LABELLED = { width: 1261, height: 720 };
/** The first window at 200% zoom, and the screens that have bars of their own. */
const ZOOMED = { width: 640, height: 400 };
const ZOOMED_SCREENS = [
  'won',
  'campaign',
  'hunterInstruction',
  'underWay',
  'library',
  'backups',
  'scores',
  'lessonQuestion',
  'lessonEnd',
  'generatorRace',
  'firstCard',
  'bars',
  'menu',
  'levels',
  'study',
  'search',
  'replay',
  'autopilot',
  'daily',
  'patrols',
  'expedition',
  'hunt',
  'littleAnimals',
  'editor',
  'trial',
  'newMaze',
  'export',
  'compare',
  'micromouse',
];
/** A folder for a picture of every screen, to look at. */
const PICTURES = process.env.MAZEWRIGHT_PICTURES;
const OWN_WORD = 'Wwwide';
const LONG_NAME = `${OWN_WORD} `.repeat(10).trim();
const MAZE = JSON.stringify({ ...JSON.parse(fileOf(LOOP)), name: LONG_NAME });
const DEADLY = fileOf('+-+-+-+-+-+-+\n|S M M M M E|\n+-+-+-+-+-+-+');
const TILES = 'A title\n#######\n#S    #\n# ### #\n#   #E#\n#######\n';

const dataDir = mkdtempSync(join(tmpdir(), 'mazewright-layout-'));
let browser: Browser;
let game: GamePage;

type Step = () => Promise<unknown>;
const see = (selector: string) => () => game.page.locator(selector).first().waitFor();
const press =
  (...keys: string[]) =>
  () =>
    game.press(...keys);
const walk = (letters: string) => () => game.walk(letters);
const click = (key: TextKey) => () => game.button(t(key)).last().click();
const choose = (key: TextKey, value: string) => () => game.page.getByLabel(t(key), { exact: true }).selectOption(value);
const fill = (key: TextKey, value: string) => () => game.page.getByLabel(t(key), { exact: true }).fill(value);
const give = (name: string, content: string | Uint8Array) => () => drop(game, name, content);
const menu = (key: TextKey) => () => game.page.locator(`button[title="${t(key)}"]`).click();
const command = (id: CommandId) => async () => {
  const { shortcut } = COMMANDS.find((entry) => entry.id === id);
  if (shortcut) return game.press(`${shortcut.mod ? 'ControlOrMeta+' : ''}${shortcut.code}`);
  await game.press('ControlOrMeta+k');
  await game.page.locator(`[id="command-${id}"]`).click();
};
const level = (number: number) => async () => {
  await game.press(`F${number}`);
  await game.page
    .locator('.maze-name')
    .getByText(t('level', { level: number }))
    .waitFor();
};
const refusal = async () => {
  await drop(game, 'notes.txt', 'No maze here.');
  await see('.notice.error')();
};
const play = (maze: string) => async () => {
  await level(2)();
  await drop(game, 'test.maze', maze);
  await game.page.getByTestId('size').getByText(/^6 ×/).waitFor();
};
const puzzle = (number: number) => async () => {
  await command('share')();
  await fill('share.enter', codeOfPuzzle(String(number)))();
  await game.press('Enter');
  await game.page.getByRole('dialog').waitFor({ state: 'detached' });
  await game.press('r');
};
const tick = (solvers: readonly string[]) => async () => {
  await see('[data-solver]')();
  await game.page.locator('[data-solver]').evaluateAll((rows, wanted) => {
    for (const row of rows) {
      const box = row.querySelector('input');
      if (box.checked !== wanted.includes(row.dataset.solver)) box.click();
    }
  }, solvers);
};
const unfold = (key: TextKey) => () => game.page.getByText(t(key), { exact: true }).click();
const more = () => game.unfold();
const pick = (id: string) => () => game.pick(id);
const tab = (id: 'bin' | 'drafts' | 'books') => () =>
  game.page.getByRole('radio', { name: t(`myMazes.tabs.${id}`) }).check();
const bind = () => game.page.getByLabel(t('booklet.bound')).check();
const showEnd = () => game.page.locator('.fold[open] .form > :last-child').scrollIntoViewIfNeeded();
const showOverview = () => game.page.getByText(t('overview.overview'), { exact: true }).click();
const sql = (statement: string) => async () => new Sqlite(join(dataDir, 'mazewright.db')).exec(statement).close();
const fillDisk = sql("CREATE TRIGGER refuse BEFORE INSERT ON sessions BEGIN SELECT raise(FAIL, ''); END");
const addPlayer = (name: string) => async () => {
  await fill('players.newName', `${currentLanguage()} ${name}`)();
  await game.press('Enter');
  await game.page.getByTestId('player').getByText(`${currentLanguage()} ${name}`).waitFor();
};
const newcomer = async () => {
  await command('players')();
  await addPlayer('New')();
  await closePanels();
};
const adventure = () => game.page.getByLabel(t('rules.adventure')).check();
const startRace = () => new VersusPage(game).start();
const winRace = async () => {
  const race = new VersusPage(game);
  await game.press('p');
  await race.awaitGo();
  await race.walk('wasd', shortestWalkOf(VersusPage.mazeOf('medium', 'adventure')));
  await see('.versus-result')();
};
const prompt = (key: TextKey) => () => game.page.getByTestId('prompt').getByText(t(key)).waitFor();
const typeEnd = (key: TextKey, pixel: string) => async () => {
  await fill(key, pixel)();
  await game.press('Enter');
};
const askingPicture = [give(`${LONG_NAME}.png`, pictureOf(FOUR_GAPS)), prompt('preview.prompt.start')];
const solvedPicture = [
  ...askingPicture,
  typeEnd('preview.startAtPixel', '100, 100'),
  typeEnd('preview.exitAtPixel', '220, 180'),
  prompt('preview.prompt.found'),
];
const drawWall = async () => {
  const { x, y, width, height } = await game.page.locator('.picture-pane canvas').boundingBox();
  await game.page.mouse.move(x + width / 2, y + 0.4 * height);
  await game.page.mouse.down();
  await game.page.mouse.move(x + width / 2, y + 0.6 * height);
  await game.page.mouse.up();
};
const fromHome = (name: () => string) => async () => {
  await command('modes')();
  await game.button(name()).click();
  await see('.transport')();
};
const backupMade = () => expect.poll(() => globSync('backups/*.db', { cwd: dataDir })).not.toEqual([]);

/** How to reach each screen from the one before, once every panel has been closed. */
const SCREENS: Record<string, readonly Step[]> = {
  firstCard: [newcomer, level(1), see('.first-card')],
  bars: [play(MAZE), walk('E')],
  players: [
    command('players'),
    addPlayer('First'),
    addPlayer(OWN_WORD),
    click('players.remove'),
    see('.bin li'),
    addPlayer(LONG_NAME),
  ],
  paused: [play(MAZE), walk('E'), press('p'), see('.veil')],
  notice: [press('p', 'k'), see('.notice')],
  menu: [menu('hud.menu')],
  levels: [menu('hud.chooseLevel')],
  study: [menu('hud.study')],
  search: [command('search'), see('[role=option]')],
  help: [command('help'), see('dialog')],
  about: [command('about'), see('dialog .muted')],
  recent: [command('recent'), see('dialog .muted')],
  settings: [command('settings'), see('dialog')],
  keyInUse: [
    command('settings'),
    () => game.page.locator('.bindings button').first().click(),
    press('k'),
    see('.notice button'),
  ],
  share: [command('share'), fill('share.enter', 'wrong'), press('Enter'), see('dialog [role=alert]')],
  continue: [command('continue'), see('.tile')],
  library: [command('library'), see('.tile')],
  bin: [command('library'), click('records.delete'), see('.bin li'), tab('bin'), see('.entries li')],
  restored: [
    command('continue'),
    tab('bin'),
    () => game.page.locator('.entries button').first().click(),
    see('.notice'),
  ],
  drafts: [command('continue'), tab('drafts')],
  export: [command('export'), pick('png'), see('.paper-preview canvas')],
  exportPage: [command('export'), pick('html'), see('[data-testid=challenge]')],
  exportText: [command('export'), more, choose('exporting.format', 'text'), see('.paper-preview pre')],
  book: [command('book'), see('.sheet')],
  bookOwn: [command('book'), bind, unfold('booklet.own'), see('.book-library .paged > *'), showEnd],
  bookDetails: [command('book'), unfold('booklet.more'), choose('booklet.grid', 'mixed'), see('.sheet'), showEnd],
  bookPages: [command('book'), click('booklet.allPages'), see('.page-grid .sheet')],
  bookCover: [command('book'), bind, click('cover.title'), see('.book-cover .sheet')],
  books: [command('continue'), tab('books'), see('.tile')],
  bookSheet: [command('export'), pick('pdf'), see('.sheet')],
  newMaze: [command('newMaze'), more, choose('newMaze.generator', 'main-path'), choose('difficulty.title', 'hard')],
  fromPicture: [command('fromPicture'), pick('reveal'), see('.paper-preview[aria-busy=false] .sheet')],
  newMazeOptions: [command('newMaze'), more, choose('newMaze.generator', 'division')],
  newMazeRound: [command('newMaze'), more, pick('polar'), fill('newMaze.floors', '2')],
  hexagons: [
    command('newMaze'),
    more,
    pick('hex'),
    fill('newMaze.width', '100'),
    fill('newMaze.height', '100'),
    choose('difficulty.title', 'any'),
    click('newMaze.play'),
    see('.maze-size.long'),
  ],
  newMazeSlow: [
    command('newMaze'),
    more,
    pick('square'),
    fill('newMaze.floors', '1'),
    choose('newMaze.generator', 'aldous-broder'),
    fill('newMaze.width', '5000'),
    fill('newMaze.height', '5000'),
    see('dialog .caution'),
  ],
  progress: [command('newMaze'), see('dialog .caution'), click('newMaze.makeAnyway'), see('.progress')],
  error: [refusal],
  openAs: [refusal, click('preview.openAs'), see('dialog')],
  importing: [give(`${LONG_NAME}.txt`, TILES), see('.side-card')],
  askingEnds: [give('gaps.txt', FOUR_GAPS), prompt('preview.prompt.start')],
  askingWalls: [give('either.csv', EITHER_WAY), prompt('preview.prompt.wallOrFloor')],
  askingPicture,
  pages: [async () => drop(game, 'book.pdf', await pdfOf(FOUR_GAPS, FOUR_GAPS)), see('.page-chooser')],
  solvedPicture: [...solvedPicture, click('preview.tool.wipe')],
  noWayFound: [...solvedPicture, click('preview.tool.wall'), drawWall, prompt('preview.prompt.notFound')],
  analysis: [command('analysis'), see('.side-card')],
  won: [play(MAZE), walk('EEEEE'), see('.medals')],
  scores: [command('scores'), see('tbody tr')],
  overview: [command('scores'), showOverview, see('.overview')],
  replay: [command('scores'), () => game.page.locator('tbody tr button').first().click(), see('.transport')],
  dead: [play(DEADLY), walk('EEEE'), see('[data-result=dead]'), refusal],
  solvers: [level(4), command('solvers'), see('[data-solver=optimal] button'), refusal],
  racePanes: [
    command('solvers'),
    tick(SOLVERS.entries.map(({ id }) => id)),
    click('race.start'),
    () => game.page.getByLabel(t('race.split')).click(),
    () => game.page.locator('.transport input').press('End'),
    see('.names-only .place'),
  ],
  race: [
    command('solvers'),
    tick(['bfs', 'dfs', 'optimal']),
    click('race.start'),
    () => game.page.locator('.transport input').press('End'),
    see('.place'),
  ],
  question: [level(3), command('heatMap'), see('.notice button')],
  heatMap: [command('heatMap'), click('assist.goAhead'), see('.heat-scale')],
  making: [command('making'), see('.transport')],
  stepByStep: [
    command('newMaze'),
    more,
    choose('newMaze.generator', 'division'),
    choose('difficulty.title', 'any'),
    fill('newMaze.width', '400'),
    fill('newMaze.height', '400'),
    click('newMaze.stepByStep'),
    see('.transport'),
  ],
  walkArrows: [
    command('newMaze'),
    more,
    choose('newMaze.generator', 'wilson'),
    fill('newMaze.width', '12'),
    fill('newMaze.height', '12'),
    click('newMaze.stepByStep'),
    see('.transport'),
  ],
  largeSolvers: [level(9), command('solvers'), see('[data-solver] button')],
  largeAnalysis: [command('analysis'), see('.figures >> text=100'), refusal],
  autopilot: [press('Home'), see('.speed'), refusal],
  daily: [command('daily'), see('.maze-name >> text=/\\d{4}/'), press('h'), see('.assisted'), press('p'), see('.veil')],
  modes: [command('modes'), see('.picture-card')],
  lesson: [puzzle(2), see('.instruction')],
  solved: [puzzle(2), press(...Array(4).fill('Shift+ArrowRight')), see('.verdict[data-saved=true]')],
  fallen: [puzzle(4), walk('EEE'), see('[data-result=dead]')],
  patrols: [puzzle(41), see('.instruction'), press('h'), see('.assisted')],
  lastPuzzle: [puzzle(60), see('.vital.key')],
  expedition: [command('share'), fill('share.enter', 'expedition-7'), press('Enter'), see('.vital.torch')],
  camp: [walk(lettersOf(makeFloor('7', 1).route.moves)), see('.wares')],
  underWay: [command('modes'), see('.unfinished .fogged')],
  ending: [
    () => game.page.locator('.result-chip').click(),
    () => game.page.locator('.side-card .primary').click(),
    () => game.force(routeToDeath('7', 2)),
    see('.score[data-saved=true]'),
  ],
  expeditions: [command('scores'), see('[data-testid=expeditions]')],
  hunterInstruction: [puzzle(71), see('.instruction .picture')],
  longestName: [puzzle(81)],
  campaign: [command('puzzles'), see('.stop .maze-picture')],
  hunt: [command('share'), fill('share.enter', 'hunt-7'), press('Enter'), see('.hunt-tools'), press('1')],
  huntCamp: [press('Escape'), walk(lettersOf(makeHuntFloor('7', 1).route.moves)), see('.situation')],
  calendar: [command('dailies'), see('.calendar')],
  compare: [command('compare'), see('.bar-mean')],
  micromouse: [command('micromouse'), see('pre')],
  draw: [level(2), command('draw'), see('dialog .choices button')],
  editor: [
    play(MAZE),
    command('edit'),
    click('assist.goAhead'),
    click('editor.tool.way.name'),
    see('[data-winnable=yes]'),
  ],
  resize: [command('draw'), click('editor.goOn'), click('editor.size'), see('dialog')],
  trial: [command('draw'), click('editor.goOn'), click('editor.try'), see('.vitals'), walk('EEEEE'), see('.outcome')],
  draftAsText: [command('edit'), click('editor.share'), see('.share-code.whole')],
  backups: [backupMade, command('backups'), click('backups.restore'), see('.notice button')],
  lessonQuestion: [fromHome(() => 'A*'), click('learn.start'), see('[data-phase=asking]'), click('learn.showMe')],
  lessonEnd: [fromHome(() => 'A*'), () => game.page.locator('.transport [type=range]').press('End')],
  solverRace: [
    fromHome(() => t('learn.race.solvers')),
    fill('transport.position', '20'),
    choose('trace.choose', 'a-star'),
  ],
  generatorRace: [
    fromHome(() => t('learn.race.generators')),
    fill('transport.position', '99'),
    choose('trace.choose', 'kruskal'),
  ],
  raceLobby: [command('versus'), see('.versus-lobby'), press('KeyW', 'KeyI', 'Numpad8'), adventure],
  racePause: [press('ArrowUp'), startRace, press('p'), see('.veil')],
  raceResult: [winRace],
  raceScores: [
    click('versus.toLobby'),
    press('Escape'),
    command('scores'),
    () => game.page.getByText(t('versus.table'), { exact: true }).click(),
    see('[data-testid=versus-tallies]'),
  ],
  littleAnimals: [command('little.play'), see('.little-animals')],
  littleAlbum: [click('little.album'), see('.album-page')],
  homeAfterLittle: [() => game.leaveLittleOnes()],
  unsaved: [fillDisk, play(MAZE), walk('EEEEE'), see('.side-card'), see('.notice.unsaved')],
  unsavedInList: [command('library'), see('.tile')],
  unsavedInForm: [command('newMaze'), see('dialog')],
};

/** By their own buttons, since an Esc that came just after a panel had gone would quit. */
async function closePanels(): Promise<void> {
  await game.page.evaluate(async () => {
    const closers =
      '.corner button, button[aria-expanded=true], .transport > button:last-child, .messages button:last-child';
    while (document.querySelector(closers)) {
      document.querySelector<HTMLElement>(closers).click();
      await new Promise(requestAnimationFrame);
    }
  });
}

async function faults(): Promise<string[]> {
  await game.page.evaluate(async () => {
    await document.fonts.ready;
    // The board follows a change in a frame of its own.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  return [...(await game.page.evaluate(layoutFaults, OWN_WORD)), ...(await game.page.evaluate(leaks))];
}

beforeAll(async () => {
  browser = await launchChromium({ webgl: false, scrollbars: true });
  game = await GamePage.open(browser, {
    dataDir,
    blur: Boolean(PICTURES),
    context: { viewport: SMALLEST, reducedMotion: 'reduce' },
  });
});
afterAll(async () => {
  await game.close();
  await browser.close();
  rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
});

test.each([
  ['is cut by', '<p style="width: 30px; overflow: hidden; text-overflow: ellipsis">Unbreakable</p>'],
  ['is cut by', '<p style="width: 60px; height: 22px; overflow: hidden">Two short lines</p>'],
  ['is cut by its field', '<select style="width: 70px"><option>A</option><option>A long choice</option></select>'],
  ['sticks out of', '<p style="width: 30px">Unbreakable</p>'],
  ['leaves the window', '<p style="position: fixed; top: 590px">Low</p>'],
  ['overlaps', '<p>One</p><p style="margin-top: -30px">Two</p>'],
  ['overlaps', '<button>One</button><button style="margin-left: -5px">Two</button>'],
])('the detector finds what %s', async (fault, html) => {
  const page = await browser.newPage({ viewport: SMALLEST });
  onTestFinished(() => page.close());
  await page.setContent(html);
  expect(await page.evaluate(layoutFaults, OWN_WORD)).toContainEqual(expect.stringContaining(fault));
  await page.setContent(html.replaceAll(/ style=".*?"/g, ''));
  expect(await page.evaluate(layoutFaults, OWN_WORD)).toEqual([]);
});

// Russian texts are about as long as Ukrainian ones.
describe.each(LANGUAGES.filter((language) => IS_THOROUGH || language !== 'ru'))('in %s', (language) => {
  beforeAll(async () => {
    await closePanels();
    await command('settings')();
    await choose('access.language', language)();
    await game.page.locator(`html[lang=${language}]`).waitFor({ state: 'attached' });
    setLanguage(language);
  });
  afterAll(async () => {
    await sql('DROP TRIGGER IF EXISTS refuse')();
    await game.page.locator('.notice.unsaved').waitFor({ state: 'detached' });
  });

  test.each(Object.keys(SCREENS))(
    '%s has no text that is cut or overlaps, and lets no click through',
    async (screen) => {
      await closePanels();
      for (const step of SCREENS[screen]) await step();
      await game.page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
      const found = await faults();
      if (PICTURES) await game.page.screenshot({ path: join(PICTURES, `${language}-${screen}.png`) });
      if (await game.page.locator('.speed, .transport, .veil').count()) {
        await game.page.setViewportSize(LABELLED);
        found.push(...(await faults()).map((fault) => `with labels: ${fault}`));
        await game.page.setViewportSize(SMALLEST);
      }
      if (await game.page.locator('.transport').count()) {
        expect((await game.page.locator('.transport [type=range]').boundingBox()).width).toBeGreaterThanOrEqual(90);
      }
      if (language === 'uk' && ZOOMED_SCREENS.includes(screen)) {
        await game.page.setViewportSize(ZOOMED);
        found.push(...(await faults()).map((fault) => `at 200%: ${fault}`));
        if (PICTURES) await game.page.screenshot({ path: join(PICTURES, `zoomed-${screen}.png`) });
        await game.page.setViewportSize(SMALLEST);
      }
      expect(found).toEqual([]);
      expect(game.errors).toEqual([]);
    },
  );
});
