import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { Notices } from '#renderer/shell/notices';
import { Stage } from '#renderer/shell/stage';
import { UserError } from '#shared/text/user-error';

const activity = (more = {}) => ({ start() {}, stop() {}, tick: () => false, ...more });
const ERROR = new UserError('noSuchPuzzle', { id: '99', last: 70 });
const KINDS = {
  inform: (notices: Notices, holds?) => notices.inform('Text', undefined, holds),
  warn: (notices: Notices, holds?) => notices.warn('Text', holds),
  report: (notices: Notices, holds?) => notices.report(ERROR, undefined, holds),
  ask: (notices: Notices, holds?) => notices.ask('Text', 'Yes', holds),
};

function rig() {
  const stage = new Stage(undefined);
  const dialog = signal<string>();
  const notices = new Notices({ turn: () => stage.turn, dialog: () => dialog.value });
  return { stage, dialog, notices, shows: () => notices.current.value !== undefined };
}

test.each(Object.keys(KINDS))('%s ends with its activity, and with its own state', (kind) => {
  const { stage, notices, shows } = rig();
  stage.present(activity());
  KINDS[kind](notices);
  expect(shows()).toBe(true);
  stage.present(activity());
  expect(shows()).toBe(false);

  const holds = signal(true);
  KINDS[kind](notices, () => holds.value);
  expect(shows()).toBe(true);
  holds.value = false;
  expect(shows()).toBe(false);
});

test('what is said at the start, or during a making, is still there for the game', () => {
  const { stage, notices, shows } = rig();
  notices.report(ERROR);
  stage.present(activity({ skip: () => true }));
  stage.present(activity());
  expect(shows()).toBe(true);
  notices.clear();
});

test('an error or a question ends with its dialog, and news of what was done there does not', async () => {
  const { dialog, notices, shows } = rig();
  const survivors = Object.keys(KINDS).filter((kind) => {
    dialog.value = 'players';
    KINDS[kind](notices);
    dialog.value = undefined;
    return shows();
  });
  expect(survivors).toEqual(['inform', 'warn']);

  const answer = notices.ask('Edit it?', 'Yes');
  dialog.value = 'players';
  expect(await answer).toBe(false);
});

test('a notice that is untrue on arrival leaves the one that shows, and its question is answered no', async () => {
  const { notices } = rig();
  notices.inform('First');
  expect(await notices.ask('Late', 'Yes', () => false)).toBe(false);
  expect(notices.current.value.text).toBe('First');
  notices.clear();
});

test('a question waits for its answer, and a message waits while the pointer is on it', async () => {
  vi.useFakeTimers();
  const { notices, shows } = rig();
  const answer = notices.ask('Quit?', 'Quit');
  vi.advanceTimersByTime(3_600_000);
  notices.accept();
  expect(await answer).toBe(true);

  notices.inform('Kept');
  notices.stopTimer();
  vi.advanceTimersByTime(60_000);
  expect(shows()).toBe(true);
  notices.startTimer();
  vi.advanceTimersByTime(60_000);
  expect(shows()).toBe(false);
  vi.useRealTimers();
});
