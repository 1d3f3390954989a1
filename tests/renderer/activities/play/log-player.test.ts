import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { Random } from '#main/engine/random/random';
import { Autosaver } from '#renderer/activities/play/autosaver';
import { Game } from '#renderer/activities/play/game';
import { Outbox } from '#renderer/host/outbox';
import { Mover, RunEvent } from '#shared/game/event-log';
import { LEVELS, levelRecipe } from '#shared/game/levels';
import { LogPlayer } from '#shared/game/log-player';
import { Run } from '#shared/game/run';
import { UserError } from '#shared/text/user-error';

const maze = makeMaze(levelRecipe(LEVELS[1], 'replay'));

const stateOf = (run: Run) => ({ ...run.standing, ...run.summary, walls: run.wallsPassed, with: run.withMonsters });

test('seeking to any time, in any order, shows the run as it stood then', () => {
  const random = new Random('seek', 'carving');
  const run = new Run(maze, 'adventure');
  const states = [stateOf(run)];
  for (let time = 1; time <= 400; time++) {
    if (run.status === 'dead' || random.chance(20)) run.signal(RunEvent.Undo, time);
    else run.step(random.below(4), Mover.Keys, time);
    states.push(stateOf(run));
  }
  const player = new LogPlayer(maze, 'adventure', run.log.since(0));
  for (let seek = 0; seek < 300; seek++) {
    const time = random.below(401);
    player.seek(time, seek % 2 ? () => {} : undefined);
    expect(stateOf(player.run)).toEqual(states[time]);
  }
});

test('stepping goes from event to event', () => {
  const player = new LogPlayer(maze, 'adventure', {
    codes: new Uint8Array(4),
    times: Uint32Array.of(100, 250, 250, 900),
  });
  expect([0, 100, 300, 900].map((time) => player.timeOfNextEvent(time, 1))).toEqual([100, 250, 900, 900]);
  expect([0, 100, 300, 900].map((time) => player.timeOfNextEvent(time, -1))).toEqual([0, 0, 100, 250]);
});

test('autosaves add up to the game, through undos, failed saves and a takeover by another copy', async () => {
  const random = new Random('autosave', 'carving');
  const game = new Game(new Run(maze, 'adventure'));
  const stored = new Map<string, { codes: number[]; steps: number }>();
  let troubled = true;
  const call = async (_: string, update) => {
    await Promise.resolve();
    if (troubled && random.chance(20)) throw new Error('disk full');
    if (troubled && random.chance(3)) stored.delete(update.session);
    const held = stored.get(update.session) ?? { codes: [] };
    if (held.codes.length !== update.eventsBefore) throw new UserError('store.outOfStep');
    const { steps } = update.summary;
    if (held.codes.length + steps > 0)
      stored.set(update.session, { codes: [...held.codes, ...update.events.codes], steps });
  };
  const setup = { id: 'maze', maze, rules: 'adventure', terms: { mode: 'maze' }, firstAttempt: true } as const;
  const outbox = new Outbox({ call } as never, () => {});
  const saver = new Autosaver(
    { client: { call }, outbox, players: { id: 1 }, notices: { report() {} } } as never,
    setup as never,
    game,
  );
  for (let move = 0; move < 2000; move++) {
    if (game.run.status === 'dead' || random.chance(25)) game.signal(RunEvent.Undo);
    else game.step(random.below(4), Mover.Keys);
    if (random.chance(15)) saver.flush();
    if (random.chance(60)) await Promise.resolve();
  }
  troubled = false;
  saver.flush();
  await outbox.settled();
  expect(game.run.steps).toBeGreaterThan(20);
  expect(stored.get(saver.session)).toEqual({
    codes: [...game.run.log.since(0).codes],
    steps: game.run.steps,
  });
});
