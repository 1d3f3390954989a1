/// <reference path="../../../src-renderer/gif/gifenc.d.ts" />
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { FrameSchedule } from '#renderer/gif/frame-schedule';
import { GifWriter } from '#renderer/gif/gif-writer';

const [BLACK, RED, BLUE] = [0xff000000, 0xff0000ff, 0xffff0000];

test('frames decode to what was given, and equal ones become one longer frame', () => {
  const pictures = [
    [BLACK, BLACK, RED, BLACK],
    [BLUE, BLACK, RED, BLACK],
    [BLUE, BLACK, RED, BLACK],
    [BLACK, RED, BLACK, BLUE],
  ];
  const writer = new GifWriter(2, 2);
  for (const picture of pictures) {
    writer.add(Uint32Array.from(picture));
    writer.hold(50);
  }
  const gif = new GifReader(writer.finish());
  const pixels = new Uint8Array(16);
  const decoded = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    const { delay, disposal } = gif.frameInfo(frame);
    return [[...new Uint32Array(pixels.buffer)], delay, disposal];
  });
  expect(decoded).toEqual([
    [pictures[0], 5, 1],
    [pictures[1], 10, 1],
    [pictures[3], 5, 1],
  ]);
});

test('a flat colour stays exact beside shades that are almost the same', () => {
  const ground = 0xff583229;
  const pixels = Uint32Array.from({ length: 1024 }, (_, at) =>
    at < 1000 ? ground + (at % 7) + 0x100 * (at % 150) : ground,
  );
  const writer = new GifWriter(32, 32);
  writer.add(pixels);
  const decoded = new Uint8Array(4096);
  new GifReader(writer.finish()).decodeAndBlitFrameRGBA(0, decoded);
  expect(new Uint32Array(decoded.buffer).at(-1)).toBe(ground);
});

test.each([0, 1, 900, 12_001, 20_000, 1e9])('a duration of %d ms is kept, within the limits', (duration) => {
  const { frames, delay } = new FrameSchedule(duration);
  expect(frames).toBeGreaterThan(0);
  expect(frames).toBeLessThanOrEqual(240);
  expect(delay % 10).toBe(0);
  expect(Math.abs(frames * delay - Math.min(duration, 30_000))).toBeLessThanOrEqual(delay);
});

test('large frames are skipped evenly, so that the file stays within its limit', () => {
  const schedule = new FrameSchedule(1e9);
  const kept: number[] = [];
  for (let frame = 0; frame < schedule.frames; frame++)
    if (schedule.hasRoomFor(frame, kept.length * 2 ** 19)) kept.push(frame);
  expect(kept).toHaveLength(32);
  expect(kept.at(-1)).toBeGreaterThan(0.95 * schedule.frames);
});
