import { expect, test } from 'vitest';
import { DraftSaver } from '#renderer/activities/editor/draft-saver';
import { Outbox } from '#renderer/host/outbox';
import { Preferences } from '#renderer/shell/preferences';
import { Builder } from '#shared/editor/builder';
import { Draft } from '#shared/editor/draft';
import { History } from '#shared/editor/history';
import { blankDraft } from '#shared/editor/sheet';
import { Maze } from '#shared/maze/maze';
import { GEM } from '#shared/pieces/gem';
import { Copy, EAST, fault, SOUTH } from '#tests/support/store-rig';

/** The page's own writers, on a host of their own. */
function windowOn(copy: Copy) {
  const told: unknown[] = [];
  const outbox = new Outbox({ call: (channel, request) => copy.ask(channel, request) }, (error) => told.push(error));
  const edit = async () => {
    const stored = await copy.ask('draft.load', {});
    const draft = stored ? Draft.of(Maze.from(stored.maze), [...stored.way]) : blankDraft('hex', SHEET);
    const history = new History(draft);
    const saver = new DraftSaver(outbox, 1, history, stored !== null);
    const after = async (act: () => unknown) => {
      await act();
      saver.noteChange();
      saver.flush();
      await outbox.settled();
    };
    await after(() => saver.setOpen(true));
    return {
      addGem: (cell: number) => after(() => [new Builder(history).place(GEM, cell), history.endStroke()]),
      leave: () => after(() => saver.setOpen(false)),
      saveAsFile: () => after(() => saver.saveWith(async () => true)),
    };
  };
  return { told, outbox, edit, preferences: new Preferences(outbox, copy.service.settings) };
}

const SHEET = { width: 8, height: 8, floors: 1 };

async function twoOnOneDraft() {
  const copy = new Copy();
  const windows = [windowOn(copy), windowOn(new Copy(copy.folder))];
  const first = await windows[0].edit();
  await first.addGem(10);
  /** The gems of every stored draft, the latest first. */
  const stored = async () => {
    const reader = new Copy(copy.folder);
    const gems = [];
    for (const { draft } of (await reader.ask('draft.list', {})).toReversed()) {
      await reader.ask('draft.choose', { draft });
      gems.unshift((await reader.ask('draft.load', {})).maze.pieces.gems);
    }
    return gems;
  };
  return { windows, first, second: await windows[1].edit(), stored };
}

test.each(['leave', 'saveAsFile'] as const)('a newer draft stays after a stale window’s %s', async (act) => {
  const { windows, first, second, stored } = await twoOnOneDraft();
  await first.addGem(11);
  await second[act]();
  expect([await stored(), windows[0].told, windows[1].told]).toEqual([[[10, 11]], [], []]);
});

test('a draft that two windows change is kept twice, and the second is told once', async () => {
  const { windows, first, second, stored } = await twoOnOneDraft();
  await first.addGem(11);
  await second.addGem(20);
  await second.addGem(21);
  await first.addGem(12);
  expect(await stored()).toEqual([
    [10, 11, 12],
    [10, 20, 21],
  ]);
  expect(windows.map(({ told }) => told)).toMatchObject([[], [fault('store.draftBeside')]]);
});

const key = (name: string) => ({ code: `Key${name}`, name, mod: true, shift: true });

test('keys and solvers that two windows change are merged, and a key does one thing', async () => {
  const copy = new Copy();
  const [first, second] = [windowOn(copy), windowOn(new Copy(copy.folder))];
  first.preferences.change({ keys: { hint: key('J'), fog: key('K') }, solvers: ['bfs', 'optimal', 'astar'] });
  await first.outbox.settled();
  second.preferences.change({ keys: { trail: key('L') }, solvers: ['dfs', 'optimal', 'tremaux'] });
  second.preferences.change({ keys: { ...second.preferences.get('keys'), minimap: key('K') } });
  await second.outbox.settled();
  const keys = { hint: key('J'), fog: null, trail: key('L'), minimap: key('K') };
  expect(copy.service.settings).toMatchObject({ keys, solvers: ['optimal', 'astar', 'tremaux'] });
  expect([second.preferences.get('keys'), second.told]).toEqual([keys, []]);
});

test('a new try replaces the last, but not one that has a name or that another window has played on in', async () => {
  const copy = new Copy();
  const tries = [];
  for (let count = 0; count < 3; count++) tries.push(await (await copy.startSmall()).walk([EAST]).save());
  const [plain, named, playedOn] = tries;
  await copy.ask('session.rename', { session: named.session, name: 'Mine' });
  await playedOn.walk([SOUTH]).save();
  const next = (await copy.startSmall()).walk([EAST]);
  for (const { session } of tries)
    await copy.ask('session.save', { ...next.takeUpdate(), replaces: { session, events: 1 } });
  expect((await copy.sessions()).map(({ session }) => session)).toEqual(
    [next, playedOn, named].map((one) => one.session),
  );
  expect([await copy.ask('bin.list', { kind: 'game' }), plain.run.steps]).toEqual([[], 1]);

  const long = await (await copy.startSmall()).pace(20).save();
  await copy.ask('session.save', { ...next.takeUpdate(), replaces: { session: long.session, events: 20 } });
  expect(await copy.ask('bin.list', { kind: 'game' })).toMatchObject([{ id: long.session }]);
});

test('two windows’ tries at one puzzle are both kept', async () => {
  const copy = new Copy();
  for (const each of [copy, new Copy(copy.folder)]) await (await each.startPuzzle('3')).walk([EAST]).save();
  expect(await copy.sessions()).toHaveLength(2);
});
