import { writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { REQUEST_SCHEMAS } from '#main/api/request-schemas';
import { planOf } from '#main/engine/expedition/expedition';
import { huntPlanOf } from '#main/engine/hunt/hunt';
import { BackupTrigger } from '#main/store/backup-trigger';
import { Backups } from '#main/store/backups';
import { renameWithRetries } from '#main/store/rename';
import { blankDraft } from '#shared/editor/sheet';
import { Mover } from '#shared/game/event-log';
import { toSentMaze } from '#shared/ipc/editing';
import { walkOnward } from '#shared/modes/little/ways';
import { Match } from '#shared/versus/match';
import { movesOf } from '#tests/support/boards';
import { Copy, EAST } from '#tests/support/store-rig';
import { HUNT_STYLES } from '../../../scripts/expeditions/hunt-player';
import { simulate } from '../../../scripts/expeditions/simulate';
import { simulateHunt } from '../../../scripts/expeditions/simulate-hunt';
import { PLAY_STYLES } from '../../../scripts/expeditions/simulated-player';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const draft = {
  maze: toSentMaze(blankDraft('square', { width: 5, height: 5, floors: 1 }).data),
  way: new Uint32Array(),
  isOpen: true,
};

test('someone who only draws has a backup of the draft, however soon they quit', async () => {
  const before = new Copy();
  await before.ask('draft.save', { draft });
  before.service.close();
  writeFileSync(before.file, 'garbage');
  const copy = new Copy(before.folder);
  await copy.ask('store.restoreBackup', {});
  expect(await copy.ask('draft.load', {})).toMatchObject({ maze: { width: 5 } });
});

test('a database that nothing was written to pushes out no backup', () => {
  const copy = new Copy();
  copy.service.close();
  expect(new Backups(copy.folder).list()).toEqual([]);
});

/** The channels of the stored things that only read. A new channel has to be named here, or be walked below. */
const READING =
  /\.(list|load|get|others|open|prepare|log|ghost|fewestSteps|copyMaze|nearestTable|hadHelp|records|backups|judge|carve|miniatures|print)$/;
const STORED =
  /^(session|library|score|puzzle|expedition|hunt|little|versus|book|progress|player|bin|store|settings|draft|editor\.note)/;

test('every channel that writes earns a backup', async () => {
  const copy = new Copy();
  const noted = vi.spyOn(BackupTrigger.prototype, 'noteWrite');
  const earned = new Set<string>();
  const ask = copy.ask.bind(copy);
  copy.ask = async (channel, request) => {
    noted.mockClear();
    const reply = await ask(channel, request);
    if (noted.mock.calls.length > 0) earned.add(channel);
    return reply;
  };
  await copy.ask('settings.change', { trail: false });
  await copy.ask('draft.save', { draft });
  await copy.ask('draft.choose', { draft: 1 });
  await copy.ask('player.rename', { player: 1, name: 'Ann' });
  await copy.playAs('Bo');
  await copy.ask('player.choose', { player: 1 });
  const game = await (await copy.startSmall()).walk([EAST]).save();
  const [maze, session] = [game.maze.id, game.session];
  await copy.ask('session.rename', { session, name: 'Mine' });
  await copy.ask('session.noteSeen', { maze });
  await copy.ask('editor.noteHelp', { maze });
  await copy.ask('library.keep', { maze, name: 'Kept' });
  await copy.ask('library.change', { maze, favourite: true });
  await copy.ask('bin.put', { kind: 'maze', id: maze });
  await copy.ask('bin.takeBack', { kind: 'maze', id: maze });
  await copy.ask('score.replay', { job: 1, score: (await game.win(Mover.Machine)).row.score });
  const puzzle = await (await copy.startPuzzle('3')).walk(movesOf('ESENEE')).save();
  await copy.ask('puzzle.submit', { session: puzzle.session });
  const { summary, log, depth } = simulate(planOf('1'), PLAY_STYLES.dasher);
  const floor = (await copy.ask('expedition.open', { job: 1, seed: '1' })).maze.id;
  const lost = { ...(await copy.startSmall()).takeUpdate(), maze: floor, summary, events: log.since(0) };
  await copy.ask('session.save', { ...lost, terms: { mode: 'expedition', seed: '1', depth } });
  await copy.ask('expedition.submit', { session: lost.session });
  const hunt = simulateHunt(huntPlanOf('1'), HUNT_STYLES.dasher);
  const hunted = { ...(await copy.startSmall()).takeUpdate(), summary: hunt.summary, events: hunt.log.since(0) };
  const first = (await copy.ask('hunt.open', { job: 1, seed: '1' })).maze.id;
  await copy.ask('session.save', { ...hunted, maze: first, terms: { mode: 'hunt', seed: '1', depth: hunt.depth } });
  await copy.ask('hunt.submit', { session: hunted.session });
  const little = await copy.startLittle();
  await little.walk(walkOnward(little.run).moves).save();
  await copy.ask('little.submit', { session: little.session });
  const { data: match } = Match.empty().joinedBy('arrows', 1).joinedBy('wasd');
  await copy.ask('versus.addRound', { round: session, winners: [0], match });
  const order = { title: 'Fun', count: 3, paper: 'a4', perPage: 4, seed: '1', shapes: true, answers: true };
  await copy.ask('book.save', { order });
  await copy.ask('store.check', {});
  new Copy(copy.folder).service.close();
  await copy.ask('store.restoreBackup', { backup: (await copy.ask('store.backups', {}))[0].id });
  const writing = Object.keys(REQUEST_SCHEMAS).filter((channel) => STORED.test(channel) && !READING.test(channel));
  expect([...earned].sort()).toEqual(writing.sort());
});

test('a backup that fails is tried again, and the close backs up only what is new', async () => {
  vi.useFakeTimers();
  const maker = { inBackground: vi.fn().mockRejectedValueOnce(new Error('full')), atOnce: vi.fn() };
  const trigger = new BackupTrigger(maker);
  trigger.noteWrite();
  await vi.runAllTimersAsync();
  trigger.close();
  expect([maker.inBackground.mock.calls.length, maker.atOnce.mock.calls.length]).toEqual([2, 0]);
});

test('on Windows a rename waits for a file that another program holds', () => {
  const heldTwice = () => {
    const rename = vi.fn();
    for (const code of ['EPERM', 'EBUSY'])
      rename.mockImplementationOnce(() => {
        throw Object.assign(new Error(code), { code });
      });
    return rename;
  };
  const rename = heldTwice();
  renameWithRetries('a', 'b', rename, 'win32');
  expect(rename).toHaveBeenCalledTimes(3);
  expect(() => renameWithRetries('a', 'b', heldTwice(), 'linux')).toThrow('EPERM');
});
