import { crc32, deflateSync } from 'node:zlib';

const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function chunk(type, body) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(body), Buffer.alloc(4)]);
  bytes.writeUInt32BE(body.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG of rows in which `#` is ink. `ink` and `paper` are the samples of a pixel. */
export function png(rows, { type = 0, depth = 8, ink = [0], paper = [255], interlaced = false, extra = {} } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, Number(interlaced)]);
  header.writeUInt32BE(rows[0].length);
  header.writeUInt32BE(rows.length, 4);
  const data = [];
  for (const [left, top, across, down] of interlaced ? PASSES : [[0, 0, 1, 1]]) {
    for (let y = top; y < rows.length && left < rows[0].length; y += down) {
      const samples = [...rows[y]]
        .filter((_, x) => x % across === left)
        .flatMap((pixel) => (pixel === '#' ? ink : paper));
      const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
      data.push(0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
    }
  }
  const chunks = Object.entries({ IHDR: header, ...extra, IDAT: deflateSync(Buffer.from(data)), IEND: [] });
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks.map(([name, body]) => chunk(name, body))]);
}
