import { expect, test } from 'vitest';
import { bestPossible } from '#main/mouse/best-possible';
import { Dialogue } from '#main/mouse/dialogue';
import { limitsFor } from '#main/mouse/limits';
import { MouseRecording } from '#renderer/activities/mouse/mouse-recording';
import { MouseCourse } from '#shared/mouse/course';
import { MARKING_LAYERS } from '#shared/mouse/markings';
import { corridor, framed, mazeFrom } from '#tests/support/picture';

const STAIRS = `
  +-+-+-+
  |#|  E|
  +-+ +-+
  |   |#|
  + +-+-+
  |S|#|#|
  +-+-+-+`;

function talkOn(picture: string) {
  const course = new MouseCourse(mazeFrom(picture));
  const dialogue = new Dialogue(course, limitsFor(1), false);
  const say = (lines: string) =>
    dialogue
      .receive(`${lines.replaceAll(', ', '\n')}\n`)
      .trim()
      .replaceAll('\n', ' ');
  return { course, dialogue, mouse: dialogue.mouse, say };
}

test('sensors look so many half steps, and posts block diagonals from the middle of a cell', () => {
  const { say } = talkOn(STAIRS);
  expect(say('mazeWidth, mazeHeight, wasReset')).toBe('3 3 false');
  expect(say('wallFront, wallRight, wallBack, wallLeft, wallFrontRight')).toBe('false true true true true');
  expect(say('wallFront 0, wallFront 2, wallFront 3, wallFront 99999999999')).toBe('false false true true');
  expect(say('moveForwardHalf, wallRight, wallBack, wallFrontLeft, wallBackLeft')).toBe('ack true false true true');
  expect(say('wallFrontRight 3, wallFrontRight 4')).toBe('false true');
});

test('a crash goes as far as it can, and a count below one goes nowhere', () => {
  const { say, mouse } = talkOn(framed('S    :E'));
  expect(say('moveForward, turnRight90, moveForward 0, moveForward -1, moveForward x')).toBe(
    'crash ack crash crash crash',
  );
  expect(say('moveForward 9, getStat total-distance, getStat best-run-turns, getStat score')).toBe('crash 2 -1 2000');
  expect(mouse).toMatchObject({ crashes: 5, hasArrived: false, pose: { x: 5, y: 1 } });
});

test('the score counts the best run, long moves and resets', () => {
  const { say, mouse, course } = talkOn(corridor('S    E'));
  say('turnRight, moveForward 5');
  expect(mouse.scorecard.statistics).toMatchObject({
    'best-run-effective-distance': 3.5,
    'best-run-turns': 0,
    score: 3.95,
  });
  expect(bestPossible(course, false)).toEqual({ distance: 5, turns: 0, 'effective-distance': 3.5, score: 3.95 });
  say('ackReset, turnRight, moveForward 2, moveForward 3');
  expect(mouse.scorecard.statistics).toMatchObject({
    'total-distance': 10,
    'total-turns': 2,
    'total-effective-distance': 23,
    'current-run-effective-distance': 19.5,
    'best-run-effective-distance': 3.5,
    score: 6,
  });
});

test('a diagonal run can equal the best possible, and a maze without a route has none', () => {
  const { say, mouse, course } = talkOn(STAIRS);
  expect(say('moveForwardHalf, turnRight45, moveForwardHalf 3')).toBe('ack ack ack');
  expect(mouse.scorecard.statistics).toMatchObject({ 'best-run-distance': 2, score: 3.3 });
  expect(bestPossible(course, true)).toEqual({ distance: 2, turns: 1, 'effective-distance': 2, score: 3.3 });
  expect(bestPossible(course, false)).toMatchObject({ distance: 4, turns: 3 });
  expect(bestPossible(talkOn(framed('S|E')).course, true)).toBeUndefined();
});

test('lines come in any pieces, and what is no command gets no answer', () => {
  const { say, dialogue } = talkOn(STAIRS);
  expect(dialogue.receive('maze') + dialogue.receive('Width\r') + dialogue.receive('\n')).toBe('3\n');
  expect(say('hello, constructor, getStat toString, turnLeft 2, setColor 0 0 z, setWall a 0 n, setText 9 9 x')).toBe(
    '',
  );
  expect(dialogue.ignored).toEqual({ count: 6, first: 'hello' });
});

test('the script keeps what changed, and its film plays both ways', () => {
  const { say, dialogue, course } = talkOn(STAIRS);
  say(
    'setText 0 0 a  b\té4567890, setWall 0 0 e, setWall 1 0 w, wallFront, moveForward, setColor 2 2 G, setWall 0 0 s',
  );
  say('turnRight, clearAllText, clearAllColor, clearWall 1 0 w');
  expect(dialogue.script.text.split('\n')).toHaveLength(9);
  const film = new MouseRecording(course, dialogue.script.text);
  const shown = (position: number) => {
    film.seek(position);
    const marks = MARKING_LAYERS.flatMap((layer) =>
      [...film.markings.all(layer)].map((mark) => [layer, ...mark] as const),
    );
    return marks.map(([layer, cell, value]) => `${layer} ${course.maze.grid.pointOf(cell)} ${value}`);
  };
  const first = ['westWall 1,2 wall', 'text 0,2 a  b??4567'];
  expect(shown(0)).toEqual(first);
  expect(shown(2)).toEqual(['northWall 0,3 wall']);
  expect(shown(1)).toContain('colour 2,0 G');
  expect(shown(0)).toEqual(first);
  expect(film.poseAt(0.5)).toEqual({ x: 1, y: 4, heading: 0 });
});

test('distances are integers, as mms types them', () => {
  const { say, course } = talkOn(corridor('S E'));
  const distances = 'getStat total-distance, getStat current-run-distance, getStat best-run-distance';
  expect(say(`turnRight, moveForwardHalf, ${distances}, getStat total-effective-distance`)).toBe('ack ack 1 1 -1 0.5');
  expect(say(`moveForwardHalf, ${distances}`)).toBe('ack 1 1 -1');
  expect(say(`moveForwardHalf, ${distances}`)).toBe('ack 2 2 2');
  expect(bestPossible(course, true)).toMatchObject({ distance: 2, 'effective-distance': 1.5 });
});

test('every colour in the source of mms is taken', () => {
  const { say, dialogue } = talkOn(STAIRS);
  for (const letter of 'kbacgorwyBCAGORVY') say(`setColor 0 0 ${letter}`);
  expect(dialogue.ignored.count).toBe(0);
});

test('only a command in the wrong letter case is taken for one', () => {
  const { say, dialogue } = talkOn(STAIRS);
  say('hello, setColor 0 0 z, turnLeft 2');
  expect(dialogue.wrongCase).toBeUndefined();
  expect(say('SetColor 0 0 G, mazewidth')).toBe('');
  expect(dialogue.wrongCase).toEqual({ given: 'SetColor', command: 'setColor' });
});
