import { expect, test, vi } from 'vitest';
import { lastPicture } from '#main/jobs/import-tasks';
import { idOf } from '#main/store/maze-codec';
import { FileReading } from '#renderer/activities/import/file-reading';
import { MARGIN } from '#renderer/activities/import/picture-camera';
import { PictureTools } from '#renderer/activities/import/picture-tools';
import { Jobs } from '#renderer/host/jobs';
import { sizeOfRequest } from '#shared/ipc/call-size';
import { FIRST_READING, MAX_STROKES } from '#shared/ipc/exchange';
import { FOUR_GAPS, PICTURE, pictureOf, pixelOfCell, TWO_GAPS } from '#tests/support/asking-files';
import { Copy, fault } from '#tests/support/store-rig';

const spot = (column: number, row: number) => {
  const [x, y] = pixelOfCell(column, row);
  return { x, y };
};

/** The page's side of a preview, joined to the real main. The picture fills its frame at its own size. */
async function preview(bytes = pictureOf(FOUR_GAPS)) {
  const main = new Copy();
  const [requests, replies, failures] = [[], [], []];
  const client = {
    on: vi.fn(),
    tell: vi.fn(),
    async call(channel, request) {
      requests.push(request);
      replies.push(await main.ask(channel, request));
      return replies.at(-1);
    },
  };
  const jobs = new Jobs(client, (error) => failures.push(error));
  const first = await main.ask('maze.decode', { job: 0, file: { name: 'maze.png', bytes } });
  const reading = new FileReading({ client, jobs }, 0, first, FIRST_READING, () => undefined);
  const notices = { warn: vi.fn() };
  const tools = new PictureTools(reading, notices);
  tools.camera.frame.value = { width: PICTURE.width + 2 * MARGIN, height: PICTURE.height + 2 * MARGIN };
  const settled = async () => {
    await vi.waitFor(() => expect(reading.isBusy).toBe(false), { timeout: 30_000 });
    return reading.latest.value;
  };
  return { main, client, first, reading, tools, notices, requests, replies, failures, settled };
}

function lengthOf(line): number {
  return line.reduce((sum, to, at) => sum + (at && Math.hypot(to.x - line[at - 1].x, to.y - line[at - 1].y)), 0);
}

test.each([
  ['picture', pictureOf(FOUR_GAPS)],
  ['text', Buffer.from(FOUR_GAPS)],
])('main does nothing with the stand-in of a %s', async (_, bytes) => {
  const { main, first } = await preview(bytes);
  expect(first.question.code).toMatch(/^import\.ask\./);
  expect(first).not.toHaveProperty('id');
  const maze = idOf(first.data);
  await expect(main.ask('maze.encode', { maze })).rejects.toMatchObject(fault('maze.unknown'));
  await expect(main.ask('route.shortestWalk', { job: 2, maze })).rejects.toMatchObject(fault('maze.unknown'));
  await expect(main.ask('export.route', { job: 3, file: 0, options: {} })).rejects.toMatchObject(
    fault(first.question.code),
  );
});

test('hasty clicks cancel no reading, decode the picture once, and bring no pixels again', async () => {
  const imports = vi.spyOn(lastPicture, 'import');
  const { client, first, reading, tools, requests, replies, settled } = await preview();
  tools.click(spot(0, 0));
  expect(requests, 'the first click waits for the second').toEqual([]);
  for (const next of [spot(5, 4), spot(1, 0), spot(2, 0), spot(3, 0), spot(3, 2)]) tools.click(next);
  const { picture } = await settled();

  expect(requests.map(({ options }) => [options.startPixel, options.exitPixel])).toEqual([
    [pixelOfCell(0, 0), pixelOfCell(5, 4)],
    [pixelOfCell(3, 0), pixelOfCell(3, 2)],
  ]);
  expect(lengthOf(picture.line) / 40).toBeCloseTo(2 + 1 + 5 + 1 + 3, -0.5);
  expect(client.tell).not.toHaveBeenCalled();
  expect(replies.map((reply) => reply.picture.copy)).toEqual([undefined, undefined]);
  expect(reading.copy).toBe(first.picture.copy);
  const read = await Promise.all(imports.mock.results.map(({ value }) => value.catch((error) => error.standIn)));
  expect(read).toHaveLength(3);
  expect(new Set(read.map((one) => one.picture.raster)).size).toBe(1);
});

test('strokes open and close the way, and undo and redo go through every mark', async () => {
  const { reading, tools, settled } = await preview();
  const cells = async () => Math.round(lengthOf((await settled()).picture.line) / 40);
  tools.click(spot(1, 1));
  tools.click(spot(4, 3));
  const whole = await cells();
  expect(whole).toBeGreaterThanOrEqual(8);

  tools.choose('wall');
  tools.finishDrag(spot(2.5, 1.5), spot(2.5, 2.5));
  expect((await settled()).question).toMatchObject(fault('import.ask.noWay'));
  expect(reading.ends).toEqual({ startPixel: pixelOfCell(1, 1), exitPixel: pixelOfCell(4, 3) });
  tools.choose('wipe');
  tools.finishDrag(spot(0.6, 2.5), spot(1.4, 2.5));
  const shorter = await cells();
  expect(shorter).toBeGreaterThan(3);
  expect(shorter).toBeLessThan(whole);

  tools.undo();
  tools.undo();
  expect(await cells()).toBe(whole);
  tools.redo();
  expect((await settled()).question).toBeDefined();
  tools.choose('start');
  tools.undo();
  tools.undo();
  expect((await settled()).question).toBeDefined();
  expect([reading.ends, tools.tool]).toEqual([{ startPixel: pixelOfCell(1, 1) }, 'exit']);
});

test('one click corrects ends that were found, and goes as pixels with the other end', async () => {
  const { first, tools, requests, settled } = await preview(pictureOf(TWO_GAPS));
  expect(first.question).toBeUndefined();
  tools.click(spot(3, 2));
  const { line } = (await settled()).picture;
  const { x, y } = first.picture.line.at(-1);
  expect(requests.map(({ options }) => options)).toEqual([
    { ...FIRST_READING, startPixel: pixelOfCell(3, 2), exitPixel: [Math.floor(x), Math.floor(y)] },
  ]);
  expect(line[0]).toEqual({ x: expect.closeTo(spot(3, 2).x, -1), y: expect.closeTo(spot(3, 2).y, -1) });
  tools.undo();
  expect((await settled()).id).toBe(first.id);
});

test('a crop drops the end that it cuts away, and a slip of the hand is no crop', async () => {
  const { reading, tools, requests, settled } = await preview();
  tools.click(spot(1, 1));
  tools.click(spot(4, 4));
  tools.choose('crop');
  tools.finishDrag(spot(1, 1), spot(4, 1.2));
  expect(reading.options.crop).toBeUndefined();
  tools.finishDrag({ x: 900, y: 199 }, { x: -5, y: 10 });
  expect([reading.options, tools.tool]).toEqual([
    { ...FIRST_READING, crop: [0, 10, PICTURE.width, 200], startPixel: pixelOfCell(1, 1) },
    'exit',
  ]);
  await settled();
  expect(requests[1].options.crop).toEqual([0, 10, PICTURE.width, 200]);
});

test('a change that is refused is taken back', async () => {
  const { reading, tools, failures } = await preview();
  await tools.place('start', [1, 1]);
  expect(await tools.place('exit', [5000, 1])).toBe(false);
  expect(failures).toMatchObject([fault('import.pixelOutside')]);
  expect(reading.ends).toEqual({ startPixel: [1, 1] });
});

test('the most strokes fit into a call, and one more is refused in the page', async () => {
  const { reading, tools, notices, requests, failures, settled } = await preview();
  tools.choose('wipe');
  for (let count = 0; count <= MAX_STROKES; count++) tools.click({ x: 5, y: 5 });
  expect([reading.options.strokes.length, notices.warn.mock.calls.length]).toEqual([MAX_STROKES, 1]);
  void tools.place('start', pixelOfCell(1, 1));
  void tools.place('exit', pixelOfCell(4, 3));
  await settled();
  expect([failures, requests[0].options.strokes.length]).toEqual([[], MAX_STROKES]);
  expect(sizeOfRequest(requests[0])).toBeDefined();
});

test('zooming keeps the spot under the cursor, and panning stops at the edge', async () => {
  const { camera } = (await preview()).tools;
  const place = { x: MARGIN + 50, y: MARGIN + 200 };
  camera.zoomBy(4, place);
  expect(camera.spotAt(place)).toEqual({ x: expect.closeTo(50), y: expect.closeTo(200) });
  camera.panBy({ x: 9999, y: -9999 });
  camera.panBy({ x: -80, y: 0 });
  const corner = { x: MARGIN, y: MARGIN + PICTURE.height };
  expect(camera.spotAt(corner)).toEqual({ x: expect.closeTo(20), y: expect.closeTo(PICTURE.height) });
});

test('a click just beyond the picture is on its edge, and one far beyond it is none', async () => {
  const { reading, tools } = await preview();
  tools.click({ x: -100, y: 60 });
  tools.click({ x: PICTURE.width + 10, y: 60 });
  expect(reading.ends).toEqual({ startPixel: [PICTURE.width - 1, 60] });
});
