import { expect, test } from 'vitest';
import { PadReader } from '#renderer/input/pad/pad-reader';
import { type Compass, FOUR_WAYS } from '#renderer/input/pad/stick';
import { EIGHT_WAYS } from '#shared/game/steering';

interface Hand {
  readonly down?: readonly number[];
  readonly axes?: readonly number[];
  readonly pull?: number;
}

const padOf = ({ down = [], axes = [], pull = 1 }: Hand) => ({
  axes,
  buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at), value: down.includes(at) ? pull : 0 })),
});
/** Clockwise from the top. */
const tilt = (degrees: number, length = 1): Hand => ({
  axes: [Math.sin((degrees * Math.PI) / 180) * length, -Math.cos((degrees * Math.PI) / 180) * length],
});

/** Each hand is held for one reading, and null is no pad. It tells what came of them, as "+1 walk", "+a" or "-a". */
function rig(compass: Compass = FOUR_WAYS) {
  const reader = new PadReader();
  let now = 0;
  reader.read([], compass, now);
  const feed = (...hands: (Hand | null)[]): string[] =>
    hands.flatMap((hand) => {
      now += 10;
      const { released, pressed } = reader.read(hand ? [padOf(hand)] : [], compass, now);
      return [
        ...released.map((control) => `-${control}`),
        ...pressed.map(({ control, gait, repeats }) =>
          repeats > 0 ? `${control} again` : `+${control}${typeof control === 'number' ? ` ${gait}` : ''}`,
        ),
      ];
    });
  return { reader, feed };
}

test('every button of the standard mapping has its name, and the right stick its four ways', () => {
  const names = Array.from({ length: 17 }, (_, at) =>
    rig()
      .feed({ down: [at] })
      .join(),
  );
  expect(names.join()).toBe('+a,+b,+x,+y,+lb,+rb,,,+select,+start,+l3,+r3,+0 walk,+2 walk,+3 walk,+1 walk,');
  expect(rig().feed({ axes: [0, 0, 0, -1] }, { axes: [0, 0, 1, 0] })).toEqual(['+tiltUp', '-tiltUp', '+tiltRight']);
});

test('a stick that drifts does nothing, and one that trembles at either threshold presses once', () => {
  const { feed } = rig();
  expect(feed(tilt(90, 0.2), tilt(90, 0.5))).toEqual([]);
  expect(feed(...[0.6, 0.5, 0.6, 0.4, 0.6].map((length) => tilt(90, length)))).toEqual(['+1 walk']);
  expect(feed(...[0.3, 0.4, 0.3, 0.5].map((length) => tilt(90, length)))).toEqual(['-1']);
});

test('a diagonal is no direction, and does not end the one that is held', () => {
  expect(rig().feed(tilt(45), tilt(43), tilt(47))).toEqual([]);
  expect(rig().feed(tilt(90), tilt(45), tilt(40), tilt(50))).toEqual(['+1 walk']);
});

test('only a push from rest may hurt: a rolled stick and a rocked d-pad steer, even with the trigger pulled', () => {
  const pass = (hand: Hand): Hand => ({ ...hand, down: [6] });
  expect(rig().feed(...[90, 10, 90].map((degrees) => pass(tilt(degrees))), {}, tilt(90))).toEqual([
    ...['+1 pass', '-1', '+0 steer', '-0', '+1 steer'],
    ...['-1', '+1 walk'],
  ]);
  expect(rig().feed({ down: [6, 15] }, { down: [6, 15, 12] })).toEqual(['+1 pass', '+0 steer']);
  expect(rig().feed({ down: [6, 15, 12] })).toEqual(['+0 steer', '+1 steer']);
});

test('a trigger sets the gait once it is really pulled, and never for a direction that is held already', () => {
  expect(rig().feed({ down: [7, 15] })).toEqual(['+1 dash']);
  expect(rig().feed({ down: [6, 15], pull: 0.2 })).toEqual(['+1 walk']);
  expect(rig().feed({ down: [15] }, { down: [15, 6] })).toEqual(['+1 walk']);
});

test('a stick that springs past the centre presses nothing, unless it stays there', () => {
  expect(rig().feed(tilt(90), {}, tilt(270, 0.7), tilt(270, 0.6), {})).toEqual(['+1 walk', '-1']);
  expect(rig().feed(tilt(90), {}, ...Array(10).fill(tilt(270)))).toEqual(['+1 walk', '-1', '+3 walk']);
});

test('a stick that clicks while it is pushed has not been pressed', () => {
  expect(rig().feed({ ...tilt(90), down: [10] }, { down: [10] }, {}, { down: [10] })).toEqual(['+1 walk', '-1', '+l3']);
});

test('a held button repeats after a pause, and an unplugged pad lets go', () => {
  const { feed } = rig();
  expect(feed(...Array(30).fill({ down: [4] }))).toEqual(['+lb']);
  expect(feed(...Array(20).fill({ down: [4] }), null)).toEqual(['lb again', 'lb again', '-lb']);
});

test('muting releases everything, and what is held counts again only after it was let go', () => {
  const { reader, feed } = rig();
  feed({ ...tilt(90), down: [0] });
  reader.mute();
  expect(feed(...Array(60).fill({ ...tilt(90), down: [0] }), { ...tilt(0), down: [0] })).toEqual(['-1', '-a']);
  expect(feed({}, { ...tilt(0), down: [0] })).toEqual(['+0 walk', '+a']);
});

test('an idle second pad does not override the first', () => {
  const { pressed } = rig().reader.read([padOf(tilt(0, 0.1)), padOf({ ...tilt(180), down: [1] })], FOUR_WAYS, 10);
  expect(pressed.map(({ control }) => control)).toEqual([2, 'b']);
});

test('the stick works with any set of directions', () => {
  const angles = [30, 90, 150, 210, 270, 330];
  const six = angles.map((degrees) => tilt(degrees).axes as number[]).map(([x, y]) => ({ x, y }));
  expect(angles.flatMap((degrees) => rig(six).feed(tilt(degrees + 15)))).toEqual(angles.map((_, at) => `+${at} walk`));
});

test('with diagonals every tilt means something, and two buttons of the d-pad from rest may pass a wall', () => {
  expect([22, 23, 200, 300].flatMap((degrees) => rig(EIGHT_WAYS).feed(tilt(degrees)))).toEqual([
    '+0 walk',
    '+4 walk',
    '+2 walk',
    '+7 walk',
  ]);
  expect(rig(EIGHT_WAYS).feed({ down: [6, 15, 12] })).toEqual(['+0 pass', '+1 pass']);
});
