import { type Clipart, type ClipartPart, oval, TINT, turned } from '#shared/drawing/clipart';
import type { Story } from '#shared/print/book';

const { white, ink, fur, pink, yellow, gold, orange, red, green, blue, violet, wood } = TINT;

function dot(x: number, y: number, radius = 1.4): ClipartPart {
  return [oval(x, y, radius, 1.25 * radius), ink];
}

function twinkle(x: number, y: number, reach: number): ClipartPart {
  const centre = `${x} ${y}`;
  const tips = [`${x + reach} ${y}`, `${x} ${y + reach}`, `${x - reach} ${y}`, `${x} ${y - reach}`];
  return [`M${tips[3]}${tips.map((tip) => `Q${centre} ${tip}`).join('')}Z`, yellow];
}

const MOUSE: Clipart = [
  ['M24 82C6 86 1 68 8 59C15 51 14 42 6 41'],
  [oval(70, 25, 12, 13), fur],
  [oval(71, 26, 6, 7), pink],
  ['M21 80C16 60 32 48 50 52C64 56 71 72 65 88C52 94 26 94 21 80Z', fur],
  [oval(38, 92, 9, 4), pink],
  [oval(65, 92, 8, 4), pink],
  ['M31 73C40 68 48 76 45 86'],
  ['M58 73C64 71 72 72 73 76C73 80 65 81 59 80', fur],
  ['M46 48C48 32 67 30 77 42C82 48 88 51 93 54C90 66 72 71 59 67C50 64 45 57 46 48Z', fur],
  [oval(43, 28, 17, 18), fur],
  [oval(44, 29, 10, 11), pink],
  dot(71, 48, 1.9),
  [oval(93, 54, 3.2), ink],
  ['M69 58Q73 63 80 62M84 58L90 70M87 57L97 66'],
];

const CHEESE: Clipart = [
  ['M5 52L62 18C78 20 91 30 95 43Z', yellow],
  ['M5 52L95 43L95 56C87 57 87 68 95 68L95 79L44 84C43 75 29 76 29 85L5 87Z', yellow],
  [oval(20, 66, 6), gold],
  [oval(48, 61, 7.5, 7), gold],
  [oval(71, 69, 5), gold],
  [oval(73, 54, 3), gold],
  [oval(61, 33, 8, 3.8), gold],
  [oval(39, 41, 4, 2), gold],
];

const ROCKET: Clipart = [
  ...turned(
    [
      ['M41 77C36 90 45 96 50 108C55 96 64 90 59 77Z', orange],
      ['M46 77C44 86 48 89 50 94C52 89 56 86 54 77Z', yellow],
      ['M34 48C22 55 18 68 20 82L38 70Z', red],
      ['M66 48C78 55 82 68 80 82L62 70Z', red],
      ['M41 70L39 78L61 78L59 70Z', fur],
      ['M50 -6C71 12 72 46 63 71L37 71C28 46 29 12 50 -6Z', white],
      ['M50 -6C57 0 61 7 64 16Q50 21 36 16C39 7 43 0 50 -6Z', red],
      [oval(50, 36, 10), fur],
      [oval(50, 36, 6), blue],
      ['M50 55L50 71'],
    ],
    45,
  ),
  twinkle(18, 20, 9),
  twinkle(87, 76, 7),
];

const PLANET: Clipart = [
  ...turned([['M2 52C2 31 98 31 98 52L88 52C88 41 12 41 12 52Z', yellow]], -18),
  [oval(50, 50, 30), violet],
  [oval(41, 34, 5.5, 4.5), white],
  [oval(61, 39, 3.4, 3), white],
  [oval(35, 50, 2.8), white],
  ...turned([['M2 52C2 74 98 74 98 52L88 52C88 63 12 63 12 52Z', yellow]], -18),
  twinkle(13, 16, 8),
  twinkle(86, 84, 9),
];

const BEE: Clipart = [
  ...turned([[oval(36, 24, 11, 19), blue]], -28, 42, 44),
  ...turned([[oval(48, 22, 10, 18), blue]], 8, 46, 44),
  ['M14 57L3 63L14 68Z', ink],
  ['M34 82L31 92L36 93M50 84L50 93L55 93'],
  [oval(43, 62, 31, 23), yellow],
  ['M24 44Q17 62 24 80L31 83Q24 62 31 41Z', ink],
  ['M42 39Q35 62 42 85L49 84Q42 62 49 40Z', ink],
  ['M72 40Q70 28 65 24M83 40Q86 29 92 26'],
  [oval(65, 23, 2.2), ink],
  [oval(92, 25, 2.2), ink],
  [oval(77, 57, 19), yellow],
  dot(73, 53, 1.7),
  dot(86, 53, 1.7),
  ['M72 63Q80 71 87 63'],
];

const FLOWER: Clipart = [
  ['M50 58Q47 78 51 97'],
  ['M50 92C36 94 24 86 20 74C34 71 46 78 50 92Z', green],
  ['M50 90C54 76 66 70 81 73C77 86 65 93 50 90Z', green],
  ...[0, 1, 2, 3, 4, 5, 6].flatMap((petal) => turned([[oval(50, 16, 9.5, 13), pink]], (360 * petal) / 7, 50, 37)),
  [oval(50, 37, 15), yellow],
  dot(44.5, 34, 1.1),
  dot(55.5, 34, 1.1),
  ['M44 41Q50 47 56 41'],
];

function ear(x: number, tilt: number, rootX: number): Clipart {
  const outer: ClipartPart = [oval(x, 21, 7.5, 19), fur];
  return turned([outer, [oval(x, 22, 3, 12), pink]], tilt, rootX, 40);
}

const RABBIT: Clipart = [
  [oval(23, 82, 8), white],
  ['M28 88C22 72 35 58 52 58C68 58 78 74 72 90C60 96 38 96 28 88Z', fur],
  [oval(39, 93, 11, 4.5), white],
  [oval(66, 93, 11, 4.5), white],
  ['M44 76Q45 84 51 82M62 76Q61 84 55 82'],
  ...ear(43, -14, 45),
  ...ear(62, 18, 60),
  ['M53 33C66 33 74 43 75 54C76 66 64 71 53 71C42 71 30 66 31 54C32 43 40 33 53 33Z', fur],
  dot(44, 49, 1.6),
  dot(62, 49, 1.6),
  ['M50 55L56 55L53 58Z', ink],
  ['M46 62Q51 66 53 59Q55 66 60 62M37 57L23 54M37 61L24 64M69 57L83 54M69 61L82 64'],
];

const CARROT: Clipart = turned(
  [
    ['M48 32C34 26 28 14 30 4C42 8 48 18 48 32Z', green],
    ['M52 32C66 26 72 14 70 4C58 8 52 18 52 32Z', green],
    ['M50 32C40 18 42 4 50 -7C58 4 60 18 50 32Z', green],
    ['M50 29C64 29 69 35 67 47C65 66 58 92 53 104Q50 109 47 104C42 92 35 66 33 47C31 35 36 29 50 29Z', orange],
    ['M34 48Q40 51 47 50M64 61Q59 64 53 63M39 74Q43 77 49 76M58 87L52 88'],
  ],
  40,
);

const SEA: ClipartPart = [
  'M3 88Q11 93 19 86Q27 93 35 86Q43 93 50 86Q58 93 66 86Q74 93 82 86Q89 93 97 88Q92 97 80 97L20 97Q8 97 3 88Z',
  blue,
];

const SHIP: Clipart = [
  ['M50 70L50 4'],
  ['M50 4L68 9L50 15Z', red],
  ['M55 19C73 28 83 44 85 61L55 61Q61 40 55 19Z', white],
  ['M45 22C34 34 23 48 17 61L45 61Z', yellow],
  ['M8 68L93 68Q88 84 76 91L26 91Q13 84 8 68Z', wood],
  [oval(34, 77, 3.2), white],
  [oval(50, 77, 3.2), white],
  [oval(66, 77, 3.2), white],
  SEA,
];

const ISLAND: Clipart = [
  ['M31 76C30 58 33 42 39 28L45 29C41 44 40 60 43 76Z', wood],
  ['M32 62L40 64M33 50L41 52M36 39L42 41'],
  ['M42 26C30 18 14 24 8 40C18 33 30 30 42 26Z', green],
  ['M42 26C54 18 71 24 76 41C66 33 54 31 42 26Z', green],
  ['M42 26C38 10 24 4 12 12C24 15 33 20 42 26Z', green],
  ['M42 26C46 8 61 3 73 12C61 14 51 19 42 26Z', green],
  [oval(38, 30, 3.8), wood],
  [oval(46, 31, 3.8), wood],
  ['M8 90C20 66 80 66 92 90Z', yellow],
  ['M54 66C54 51 84 51 84 66L84 80L54 80Z', red],
  ['M54 66L84 66M61 57L61 80M77 57L77 80'],
  ['M66 63L72 63L72 71L66 71Z', yellow],
  SEA,
];

export const STORY_ART: Readonly<Record<Story, { readonly start: Clipart; readonly finish: Clipart }>> = {
  mouse: { start: MOUSE, finish: CHEESE },
  rocket: { start: ROCKET, finish: PLANET },
  bee: { start: BEE, finish: FLOWER },
  rabbit: { start: RABBIT, finish: CARROT },
  ship: { start: SHIP, finish: ISLAND },
};
