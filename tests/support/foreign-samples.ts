import { encode as encodeBmp } from 'bmp-ts';
import { encode as encodePng } from 'fast-png';
import { sampleText } from './samples';

/*
 * One maze in every family that can hold it:
 *
 *     +-+-+-+
 *     |     |
 *     +-+-+ +
 *     |     |
 *     +-+-+-+
 */
export const TEXTS = {
  hex: 'D53\nD56\n\n0,0\n0,1\nEESWW\n',
  num: '0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 1 0 1 0\n1 1 1 0 1 0\n2 0 0 1 1 0\n2 1 1 1 0 0\n',
  pyamaze:
    'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",1,1,0,0\n"(2, 2)",1,1,0,0\n' +
    '"(1, 3)",0,1,0,1\n"(2, 3)",0,1,1,0\n',
  movingai: 'type octile\nheight 4\nwidth 6\nmap\n@@@@@@\n@.....\n@@@@@.\n@.....\n',
  maze: sampleText({ cells: ['662', '668'], exits: [[0, 1]], monsters: [], traps: [] }),
};
export const TILES = ['# #####', '#     #', '##### #', '#     #', '# #####'];
export const REAL_PYTHON = Buffer.from([...Buffer.from('MAZE'), 1, 3, 0, 0, 0, 2, 0, 0, 0, 0x27, 3, 9, 0x37, 3, 10]);

/** An empty hall of 16 x 16 with one wall, north of the start and recorded only there. */
export const MAZ = Buffer.from(
  Array.from({ length: 256 }, (_, at) => {
    const [x, y] = [at >> 4, at & 15];
    return (y === 15 || at === 0 ? 1 : 0) | (x === 15 ? 2 : 0) | (y === 0 ? 4 : 0) | (x === 0 ? 8 : 0);
  }),
);

const COLOURS = {
  '#': [10, 10, 30],
  ' ': [255, 255, 255],
  S: [30, 160, 70],
  E: [220, 40, 40],
  o: [245, 130, 20],
  g: [0, 255, 0],
};

/** `wall` and `corridor` are the widths of the even and the odd tiles, and need not be whole. */
export function paint(tiles: string[], { wall = 1, corridor = 1, margin = 0 } = {}) {
  const spread = (count: number) => {
    const indices = Array(margin).fill(-1);
    for (let at = 0, end = margin; at < count; at++) {
      end += at % 2 ? corridor : wall;
      while (indices.length < Math.round(end)) indices.push(at);
    }
    return [...indices, ...Array(margin).fill(-1)];
  };
  const [xs, ys] = [spread(tiles[0].length), spread(tiles.length)];
  const pixels: number[][] = ys.flatMap((y) => xs.map((x) => COLOURS[tiles[y]?.[x] ?? ' ']));
  return { width: xs.length, height: ys.length, pixels };
}

/** Each new pixel is the mean of 4 x 4 samples of the old ones. */
export function resized({ width, height, pixels }: ReturnType<typeof paint>, scale: number) {
  const [across, down] = [width, height].map((side) => Math.floor(side * scale));
  const under = (_: unknown, at: number) => [1, 3, 5, 7].map((eighths) => Math.floor((at + eighths / 8) / scale));
  const [columns, rows] = [across, down].map((length) => Array.from({ length }, under));
  const blended: number[][] = [];
  for (const ys of rows) {
    for (const xs of columns) {
      const mean = [0, 0, 0];
      for (let sample = 0; sample < 16; sample++) {
        const colour = pixels[ys[sample >> 2] * width + xs[sample & 3]];
        for (let channel = 0; channel < 3; channel++) mean[channel] += colour[channel] / 16;
      }
      blended.push(mean);
    }
  }
  return { width: across, height: down, pixels: blended };
}

export function png({ width, height, pixels }: ReturnType<typeof paint>): Buffer {
  const data = new Uint8Array(3 * pixels.length);
  for (let at = 0; at < pixels.length; at++) data.set(pixels[at], 3 * at);
  return Buffer.from(encodePng({ width, height, channels: 3, data }));
}

export function bmp({ width, height, pixels }: ReturnType<typeof paint>, bitPP: 16 | 24 | 32 = 24): Buffer {
  const data = Buffer.from(pixels.flatMap(([red, green, blue]) => [0, blue, green, red]));
  return encodeBmp({ width, height, bitPP, data }).data;
}
