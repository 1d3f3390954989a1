import { PDFiumLibrary } from '@hyzyla/pdfium';
import { decode } from 'fast-png';
import { beforeAll, describe, expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import { solutionOf } from '#main/formats/solution';
import { loadRasteriser } from '#main/pictures/png/rasteriser';
import { PaperMaze } from '#main/print/pages/paper-maze';
import { frameFor } from '#main/print/pages/single-page';
import { ImageLayout } from '#main/print/writers/maze-image';
import { flood, isPaper, pair, pixelAt } from '#tests/support/flood';
import { KINDS, recipeOf } from '#tests/support/grids';
import { rasterise } from '#tests/support/rasterise';

const CELL = 30;
const style = { cellSize: CELL, wallWidth: 4 };
const written = (format, maze, options = {}) => Buffer.concat([...WRITERS.get(format).write(maze, options)]);

let pdfium: PDFiumLibrary;
beforeAll(async () => {
  [pdfium] = await Promise.all([PDFiumLibrary.init(), loadRasteriser()]);
});

function placeInPicture({ grid }) {
  const { floors } = new ImageLayout(grid.width, grid.height, style, grid.build);
  return ({ x, y, floor }) => ({ x: floors[floor].x + x * CELL, y: floors[floor].y + y * CELL });
}

/** Each gives pixels at `CELL` to a cell, where a node of the graph lies in them, and any words with their places. */
const RENDERERS = {
  png: async (maze, solution?) => ({
    pixels: decode(written('png', maze, { ...style, solution })),
    place: placeInPicture(maze),
    words: undefined,
  }),
  svg: async (maze, solution?) => {
    const svg = written('svg', maze, { ...style, solution }).toString();
    const texts = [...svg.matchAll(/<text x="(.+?)" y="(.+?)".*?>(.+?)</g)];
    const words = texts.map(([, x, y, text]) => ({ x: Number(x), y: Number(y), text }));
    return { pixels: decode(rasterise(svg)), place: placeInPicture(maze), words };
  },
  pdf: async (maze, solution?) => {
    const { placement } = new PaperMaze(maze, frameFor(maze.grid).body);
    const scale = CELL / placement.scale;
    const document = await pdfium.loadDocument(written('pdf', maze, { solution }));
    const pixels = await document.getPage(0).render({ scale, render: 'bitmap' });
    document.destroy();
    const sheet = WRITERS.get('pdf').page(maze);
    const scaled = ({ x, y }) => ({ x: (x * pixels.width) / sheet.width, y: (y * pixels.height) / sheet.height });
    const place = ({ x, y, floor }) => {
      const origin = maze.grid.geometry.floors[floor];
      return scaled(placement.at({ x: origin.x + x, y: origin.y + y }));
    };
    const words = sheet.items.filter((item) => item.kind === 'text').map((item) => ({ ...item, ...scaled(item) }));
    return { pixels, place, words };
  },
};

/** What the picture should show, from `--format graph` alone. */
function truthOf(maze) {
  const { nodes, edges, graph } = JSON.parse(written('graph', maze).toString());
  const byId = new Map<number, { floor: number; under?: boolean }>(nodes.map((node) => [node.id, node]));
  const around = (id) => edges.flatMap(({ source, target }) => (source === id ? target : target === id ? source : []));
  const open = edges.filter(({ source, target }) => !byId.get(source).under && !byId.get(target).under);
  const isFlight = ({ source, target }) => byId.get(source).floor !== byId.get(target).floor;
  const named = (list) => list.map(({ source, target }) => pair(source, target)).sort();
  const ways = new Map([[graph.start, [graph.start]]]);
  for (const [id, way] of ways) for (const next of around(id)) if (!ways.has(next)) ways.set(next, [...way, next]);
  return {
    nodes: nodes.filter((node) => !node.under),
    level: named(open.filter((edge) => !isFlight(edge))),
    flights: named(open.filter(isFlight)),
    tunnels: nodes.flatMap(({ id, under }) => (under ? pair(around(id)[0], around(id)[1]) : [])).sort(),
    marked: new Set([graph.start, ...graph.exits, ...open.filter(isFlight).flatMap(Object.values)]),
    way: ways.get(graph.exits[0]).filter((id) => !byId.get(id).under),
  };
}

/** Under a cell where the floors of two opposite neighbours run right up to its walls. */
function tunnelsIn(pixels, seeds, { owners, links }): string[] {
  return seeds.flatMap(({ id, x, y }) =>
    [0, 1].flatMap((down) => {
      const ends = [-0.46 * CELL, 0.46 * CELL].map(
        (far) => owners[pixelAt(pixels, x + far * (1 - down), y + far * down)],
      );
      return ends.every((end) => end && end !== id && !links.has(pair(end, id))) ? pair(ends[0], ends[1]) : [];
    }),
  );
}

/** A round maze has a centre cell of radius 0.75, and rings of width 1. */
function inRingOf(node, middle: number, place) {
  const hub = place({ x: middle, y: middle, floor: node.floor });
  const ringAt = (x: number, y: number) => Math.floor(Math.hypot(x - hub.x, y - hub.y) / CELL + 0.25);
  const own = ringAt(place(node).x, place(node).y);
  return (x: number, y: number) => ringAt(x, y) === own;
}

const CASES = [
  ...Object.keys(KINDS).map((kind) => [kind, 'no', recipeOf(kind, KINDS[kind].floors ? 11 : 19, 8)] as const),
  ...['hex', 'triangle', 'polar', 'weave', 'floors'].map(
    (kind) =>
      [
        kind,
        'a heart',
        recipeOf(kind, kind === 'floors' ? 11 : 19, 12, { mask: 'heart', generator: 'kruskal' }),
      ] as const,
  ),
];

describe.each(Object.keys(RENDERERS))('what is drawn in %s is what is walked', (format) => {
  test.each(CASES)('%s with %s outline', async (_kind, _outline, recipe) => {
    const maze = makeMaze(recipe);
    const truth = truthOf(maze);
    const { pixels, place, words } = await RENDERERS[format](maze);
    const markRadius = (recipe.weave ? 0.26 : 0.36) * CELL;
    const seeds = truth.nodes.map((node) => ({
      id: node.id,
      ...place(node),
      marked: truth.marked.has(node.id) ? markRadius : 0,
      mayOwn: recipe.grid === 'polar' ? inRingOf(node, recipe.width / 2 + 0.25, place) : undefined,
    }));
    const water = flood(pixels, seeds, CELL);
    expect([...water.links].sort()).toEqual(truth.level);
    if (recipe.weave) {
      expect(truth.tunnels.length).toBeGreaterThan(0);
      expect(tunnelsIn(pixels, seeds, water).sort()).toEqual(truth.tunnels);
    }

    const hasInk = ({ x, y }) => [-4, -2, 0, 2, 4].some((by) => !isPaper(pixels, pixelAt(pixels, x + by, y + by)));
    if (words || !recipe.floors) {
      const labelled = new Map<string, number[]>();
      for (const word of words ?? []) {
        const seed = seeds.find(({ x, y }) => Math.hypot(x - word.x, y - word.y) < CELL / 3);
        if (seed) labelled.set(word.text, [...(labelled.get(word.text) ?? []), seed.id]);
      }
      expect([...labelled.values()].map((ids) => ids.sort((a, b) => a - b).join('-')).sort()).toEqual(truth.flights);
    }
    // The SVG was rendered with no font, so its hollow signs are empty.
    if (format !== 'svg') expect(new Set(seeds.filter(hasInk).map(({ id }) => id))).toEqual(truth.marked);

    const { data } = (await RENDERERS[format](maze, solutionOf(maze))).pixels;
    const crossed = new Set<number>();
    let onWalls = 0;
    for (let at = 0; at < water.owners.length; at++) {
      const [red, green, blue] = [data[4 * at], data[4 * at + 1], data[4 * at + 2]];
      if (red < 220 || green < 90 || green > 160 || blue > 90 || green < blue + 30) continue;
      // A sign keeps its own cell's water from some of the floor behind it.
      const [x, y] = [at % pixels.width, Math.floor(at / pixels.width)];
      const sign = seeds.find((seed) => seed.marked && Math.hypot(x - seed.x, y - seed.y) < CELL / 2);
      if (water.owners[at]) crossed.add(sign?.id ?? water.owners[at]);
      else if (pixels.data[4 * at] < 100) onWalls++;
    }
    expect(crossed).toEqual(new Set(truth.way));
    expect(onWalls).toBe(0);
  });
});
