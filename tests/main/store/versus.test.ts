import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { Match } from '#shared/versus/match';
import { Copy } from '#tests/support/store-rig';

async function withOneRound() {
  const copy = new Copy();
  await copy.ask('player.add', { name: 'Ada', keepsCurrent: true });
  const [, ada] = await copy.ask('player.list', {});
  const lobby = Match.empty().joinedBy('wasd', ada.id).joinedBy(2);
  const { data: match } = lobby.afterRound([{ seat: 0, hasWon: true, stepsGained: 9 }]);
  const round = { round: randomUUID(), winners: [0 as const], match };
  await copy.ask('versus.addRound', round);
  return { copy, ada, round, records: () => copy.ask('versus.records', {}) };
}

test('a round that is sent twice counts once, and a guest gets no row', async () => {
  const { copy, ada, round, records } = await withOneRound();
  await copy.ask('versus.addRound', round);
  expect(await records()).toEqual({
    tallies: [{ player: ada.id, name: 'Ada', matches: 0, matchesWon: 0, rounds: 1, roundsWon: 1 }],
    lastMatch: round.match,
  });
});

test('a tally goes with its player, and comes back with them', async () => {
  const { copy, ada, records } = await withOneRound();
  await copy.ask('bin.put', { kind: 'player', id: ada.id });
  expect((await records()).tallies).toEqual([]);
  await copy.ask('bin.takeBack', { kind: 'player', id: ada.id });
  expect((await records()).tallies).toHaveLength(1);
});

test('a damaged match is left out, and one with two racers in a seat is refused', async () => {
  const { copy, round, records } = await withOneRound();
  copy.sql("UPDATE versus_match SET state = '{'");
  const entrants = Array(2).fill(round.match.entrants[0]);
  await expect(copy.ask('versus.addRound', { ...round, match: { ...round.match, entrants } })).rejects.toThrow();
  expect(Object.keys(await records())).toEqual(['tallies']);
});
