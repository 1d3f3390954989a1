import { describe, expect, test } from 'vitest';
import { t } from '#shared/text/translate';
import { openPage, startPage } from '#tests/support/page-rig';

const DAMAGED = t('error.maze.damaged');
const level = (number: number) => ({ mode: 'maze', level: number });
const termsOn = (page) => page.stage.activity.setup.terms;
const viewer = () => ({ coversGame: true, start() {}, stop() {}, tick: () => false });

/** Starts the page again on the same data. */
async function restart(page) {
  await page.director.save();
  page.stage.activity.stop();
  await page.outbox.settled();
  return startPage(page.copy);
}

describe('at the start', () => {
  test('a new player gets level 1, and a start-up notice stays', async () => {
    const page = await openPage();
    page.notices.warn('The database was damaged.');
    await page.director.begin();
    expect([termsOn(page), page.notice()]).toEqual([level(1), 'The database was damaged.']);
  });

  test.each([
    ['a level, paused', (page) => page.commands.run('level2'), level(2), true],
    ['a puzzle', (page) => page.files.openCode('PUZZLE-41'), { mode: 'puzzle', id: '41', par: 8 }, false],
    ['an expedition', (page) => page.files.openCode('EXPEDITION-7'), { mode: 'expedition', seed: '7' }, false],
  ])('the last game comes back: %s', async (_, start, terms, isPaused) => {
    const first = await startPage();
    await start(first);
    first.step();
    const page = await restart(first);
    const { game, autosaver } = page.director.game;
    expect(termsOn(page)).toMatchObject(terms);
    expect([game.run.cell, game.run.steps, game.paused.value]).toEqual([
      first.director.game.game.run.cell,
      1,
      isPaused,
    ]);
    expect(autosaver.session).toBe(first.director.game.autosaver.session);
  });

  test('an order that comes while the last game loads wins', async () => {
    const page = await openPage();
    const release = page.delay('session.load');
    const beginning = page.director.begin();
    await page.commands.run('level2');
    release();
    await beginning;
    expect(termsOn(page)).toEqual(level(2));
  });

  test('a saved game that cannot be read is reported, and level 1 begins', async () => {
    const page = await openPage();
    page.fail('session.load');
    await page.director.begin();
    expect([termsOn(page), page.notice()]).toEqual([level(1), DAMAGED]);
  });

  test('the first load cannot be cancelled, since the board would stay empty', async () => {
    const page = await openPage();
    const beginning = page.director.begin();
    expect(page.stage.cancelLoading()).toBe(false);
    await beginning;
    expect(termsOn(page)).toEqual(level(1));
  });
});

describe('hasty orders', () => {
  test('the last one wins, though an earlier one is answered later', async () => {
    const page = await startPage();
    const release = page.delay('maze.generate');
    const earlier = page.commands.run('level3');
    await page.files.openCode('PUZZLE-2');
    release();
    await earlier;
    expect([termsOn(page).id, page.director.setup.value.terms.id, page.stage.isLoading]).toEqual(['2', '2', false]);
  });

  test('the failure of an order that was replaced is not reported', async () => {
    const page = await startPage();
    page.fail('maze.generate');
    await Promise.all([page.commands.run('level3'), page.commands.run('level2')]);
    expect([termsOn(page), page.notice()]).toEqual([level(2), undefined]);
  });

  test('input reaches no game during a load, and a command waits for the new game', async () => {
    const page = await startPage();
    const old = page.director.game;
    const release = page.delay('maze.generate');
    const orders = [page.commands.run('level2'), page.commands.run('pause')];
    expect([page.stage.live, page.stage.activity]).toEqual([undefined, old]);
    release();
    await Promise.all(orders);
    expect([termsOn(page), page.director.game.game.paused.value]).toEqual([level(2), true]);
  });

  test('a load closes the dialog that asked for it, but not one that opened meanwhile', async () => {
    const page = await startPage();
    page.panels.open('share');
    await page.files.openCode('PUZZLE-1');
    expect(page.panels.dialog.value).toBeUndefined();

    page.panels.open('share');
    const release = page.delay('puzzle.open');
    const loading = page.files.openCode('PUZZLE-2');
    page.panels.open('help');
    release();
    await loading;
    expect([termsOn(page).id, page.panels.dialog.value]).toEqual(['2', 'help']);
  });

  test('a command for the game skips the carving of its maze', async () => {
    const page = await startPage(undefined, { animate: true });
    expect([page.director.game, page.enabled('pause undo')]).toEqual([undefined, 'pause']);
    await page.commands.run('pause');
    expect([termsOn(page), page.director.game.game.paused.value]).toEqual([level(1), true]);
  });
});

describe('a load that does not arrive leaves the running game alone', () => {
  test('when it is cancelled, and a command that waited for it is dropped', async () => {
    const page = await startPage();
    const old = page.director.game;
    const release = page.delay('maze.generate');
    const orders = [page.commands.run('level2'), page.commands.run('restart')];
    expect(page.stage.cancelLoading()).toBe(true);
    release();
    await Promise.all(orders);
    expect(page.stage.live).toBe(old);
    expect([page.director.setup.value.terms, page.notice()]).toEqual([level(1), undefined]);
  });

  test.each([
    ['maze.generate', 'level2'],
    ['expedition.open', 'expedition'],
  ] as const)('when %s fails', async (channel, command) => {
    const page = await startPage();
    const old = page.director.game;
    page.fail(channel);
    await page.commands.run(command);
    expect(page.stage.live).toBe(old);
    expect(page.notice()).toBe(DAMAGED);
  });

  test('when a saved log cannot be played', async () => {
    const page = await startPage();
    page.step();
    const { session } = page.director.game.autosaver;
    await page.commands.run('level2');
    const old = page.director.game;
    page.change('session.load', (result) => {
      result.value.events.codes.fill(255);
      return result;
    });
    await page.director.resume(session);
    expect(page.stage.live).toBe(old);
    expect([page.director.setup.value.terms, page.notice()]).toEqual([level(2), t('error.run.impossible')]);
  });

  test('when a code names no game', async () => {
    const page = await startPage();
    await expect(page.files.openCode('PUZZLE-999')).rejects.toMatchObject({ code: 'noSuchPuzzle' });
    expect(termsOn(page)).toEqual(level(1));
  });
});

describe('resuming', () => {
  test('a game with a code continues where it was left, and is never doubled', async () => {
    const page = await startPage();
    await page.files.openCode('PUZZLE-41');
    page.step();
    const first = page.director.game;
    await page.files.openCode('PUZZLE-41');
    expect(page.director.game).toBe(first);
    await page.commands.run('level1');
    await page.files.openCode('PUZZLE-41');
    expect([page.director.game.game.run.steps, (await page.copy.sessions()).length]).toEqual([1, 1]);
  });

  test('a game with a code starts afresh if the saved games cannot be read', async () => {
    const page = await startPage();
    page.fail('session.load');
    await page.files.openCode('PUZZLE-41');
    expect([termsOn(page).id, page.notice()]).toEqual(['41', undefined]);
  });

  test('Continue unpauses a saved game, and returns to the one in play without loading it', async () => {
    const page = await startPage();
    page.step();
    const { session } = page.director.game.autosaver;
    await page.commands.run('level2');
    await page.director.resume(session);
    const resumed = page.director.game;
    expect([termsOn(page), resumed.game.run.steps, resumed.game.paused.value]).toEqual([level(1), 1, false]);
    page.director.view(viewer());
    await page.director.resume(session);
    expect(page.stage.activity).toBe(resumed);
  });

  test('Try again keeps the maze, is no first attempt, and replaces the last try', async () => {
    const page = await startPage();
    page.step();
    await page.director.save();
    const { setup } = page.director.game;
    await page.commands.run('restart');
    page.step();
    await page.director.save();
    expect(page.director.game.setup).toMatchObject({ id: setup.id, firstAttempt: false });
    expect((await page.copy.sessions()).map(({ session }) => session)).toEqual([page.director.game.autosaver.session]);
  });

  test('Next maze follows the mode of the last game, also after a restart of the program', async () => {
    const first = await startPage();
    await first.files.openCode('PUZZLE-41');
    first.step();
    const page = await restart(first);
    await page.commands.run('nextMaze');
    expect(termsOn(page).id).toBe('42');
  });

  test('another player gets the same maze afresh, and the first gets their game back', async () => {
    const page = await startPage();
    const { players, director } = page;
    await players.add('Ann');
    const [ann, maze] = [players.id, director.game.setup.id];
    page.step();
    await players.add('Bo');
    await director.followPlayer();
    expect([director.game.player, director.game.game.run.steps]).toEqual([players.id, 0]);
    expect(director.game.setup).toMatchObject({ id: maze, firstAttempt: false });
    players.choose(ann);
    await director.followPlayer();
    expect([director.game.player, director.game.game.run.steps]).toEqual([ann, 1]);
  });
});

describe('what covers the game', () => {
  test('a viewer closes back to the game and its maze', async () => {
    const { director, stage } = await startPage();
    director.view(viewer(), { setup: undefined });
    expect([director.setup.value, director.game.game.paused.value]).toEqual([undefined, true]);
    director.closeViewer();
    expect(stage.activity).toBe(director.game);
    expect([director.setup.value, director.game.game.paused.value]).toEqual([director.game.setup, false]);
  });

  test('a viewer that came before any game closes to level 1', async () => {
    const page = await openPage();
    page.director.view(viewer());
    page.director.closeViewer();
    await expect.poll(() => page.director.game?.setup.terms).toEqual(level(1));
  });

  test('a draft is tried without being saved, a viewer closes back to the trial, and the game waits', async () => {
    const page = await startPage();
    const { director, editing, stage, commands } = page;
    const { game } = director;
    await editing.draw('square', { width: 4, height: 4, floors: 1 }, 'wall');
    await commands.run('edit');
    const trial = stage.activity;
    trial.pressArrow(1, 'pass');
    expect(trial.readout.position.value.moves).toBe(1);
    director.view(viewer());
    director.closeViewer();
    expect(stage.activity).toBe(trial);
    await commands.run('restart');
    expect([editing.isOpen, stage.activity.readout.position.value.moves]).toEqual([true, 0]);
    await director.backToGame();
    expect(stage.activity).toBe(game);
    await director.save();
    expect(await page.copy.sessions()).toEqual([]);
  });
});
