import type { Spot } from '#shared/grid/geometry';
import type { SheetPath } from '#shared/print/book';
import { drawSketch, oval, type Sketch, TINT, turned } from './sketch';

const { white, ink, fur, yellow, red, green, blue, violet } = TINT;

/** Their outlines differ, so that they are told apart in grey and at three millimetres. */
const PIECE_ART = {
  monster: [
    ['M14 90L14 50Q14 36 22 28L16 8L36 19Q50 14 64 19L84 8L78 28Q86 36 86 50L86 90L68 80L50 90L32 80Z', red],
    [oval(36, 45, 10), white],
    [oval(64, 45, 10), white],
    [oval(38, 46, 2), ink],
    [oval(62, 46, 2), ink],
    ['M33 69L42 63L50 70L58 63L67 69'],
  ],
  trap: [
    ['M8 80L21 26L36 72L50 18L64 72L79 26L92 80Z', fur],
    ['M6 80L94 80L94 86L6 86Z', ink],
  ],
  key: turned(
    [
      ['M36 44L98 44L98 73L87 73L87 57L79 57L79 69L68 69L68 57L36 57Z', yellow],
      [oval(22, 50, 21), yellow],
      [oval(22, 50, 7), white],
    ],
    -40,
  ),
  potion: [
    ['M40 14L40 36C10 48 16 93 50 93C84 93 90 48 60 36L60 14Z', green],
    ['M34 7L66 7L66 18L34 18Z', white],
    ['M50 53L50 77M38 65L62 65'],
  ],
  gem: [['M27 18L73 18L94 42L50 90L6 42Z', blue], ['M6 42L94 42M33 42L50 90L67 42L50 18Z']],
  patrol: [
    ['M16 16Q34 17 50 6Q66 17 84 16C88 54 76 80 50 95C24 80 12 54 16 16Z', violet],
    ['M27 45Q50 22 73 45Q50 68 27 45Z', white],
    [oval(50, 45, 5), ink],
  ],
} as const satisfies Record<string, Sketch>;

export type PieceKind = keyof typeof PIECE_ART;

export function drawPiece(kind: PieceKind, centre: Spot, size: number): SheetPath[] {
  return drawSketch(PIECE_ART[kind], centre, size, size > 24 ? 4 : 6);
}
