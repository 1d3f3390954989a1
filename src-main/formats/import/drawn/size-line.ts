import type { Line } from './page';
import type { Reading } from './reading';

const SIZE = /^["']?(\d{1,6})["']?(?:[ \t,;x×]{1,5}["']?(\d{1,6})["']?)?[,;]*$/i;

/** The two numbers of a size line, in either order. One number stands for both. */
export function sizeIn(line: Line | undefined): [number, number] | undefined {
  const match = SIZE.exec(line?.text.trim() ?? '');
  return match ? [Number(match[1]), Number(match[2] ?? match[1])] : undefined;
}

export function sizeFits([a, b]: readonly number[], width: number, height: number): boolean {
  return (a === width && b === height) || (a === height && b === width);
}

/** A size that does not fit means lost rows. A lone number may as well be a title. */
export function checkSizeLine(line: Line | undefined, width: number, height: number, reading: Reading): void {
  const size = sizeIn(line);
  if (!line || !size) return;
  // Some programs count rooms, each of which takes two tiles.
  if (sizeFits(size, width, height) || sizeFits(size, (width - 1) / 2, (height - 1) / 2)) {
    reading.note('drawn.sizeLine', { line: line.number });
  } else if (/^\s*\d+$/.test(line.text)) {
    reading.note('drawn.skipped', { count: 1, line: line.number });
  } else {
    throw reading.error('drawn.sizeLine', { line: line.number, size: size.join(' × '), width, height });
  }
}
