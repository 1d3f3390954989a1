import { isLighter } from '#shared/drawing/graphics';
import type { Place } from '#shared/game/places';
import { HEAT_BANDS } from '#shared/maze/analysis';
import { TONE_DIGITS } from '#shared/maze/depiction';
import { PIECE_KINDS } from '#shared/pieces/table';
import { Mark, SET_MARKS } from '#shared/recording/recording';
import { PLACE_TOKENS, type PlaceColours } from '../places/place-style';

const TOKENS = [
  'background',
  'fog',
  'floor',
  'floor-alt',
  'wall',
  'wall-weak',
  'wall-shadow',
  'border',
  'trail',
  'player',
  'exit',
  ...PIECE_KINDS.map(({ name }) => name),
  'hint',
  'text',
  'ink',
  'danger',
] as const;

const MARK_TOKENS: Readonly<Record<Mark, string>> = {
  [Mark.Rock]: 'rock',
  [Mark.Room]: 'room',
  [Mark.Stack]: 'stack',
  [Mark.MainPath]: 'main-path',
  [Mark.Branch]: 'branch',
  [Mark.Frontier]: 'frontier',
  [Mark.Erased]: 'erased',
  [Mark.Scan]: 'scan',
  [Mark.Visited]: 'visited',
  [Mark.VisitedBack]: 'visited-back',
  [Mark.FrontierBack]: 'frontier-back',
};

/** In a place, these marks are its floor colour mixed with this share of its wall colour. */
const GROUND_MARKS = [
  [Mark.Rock, 0.3],
  [Mark.Room, 0.14],
  [Mark.Branch, 0.07],
] as const;

export const ROUTE_STYLE_COUNT = 10;
/** For the route of a solver that is shown alone: a solid line whose colour differs from those of a search. */
export const LONE_ROUTE_STYLE = 5;
/** Dash patterns, as fractions of the way from one cell to the next. */
const DASHES: readonly (readonly number[])[] = [
  [],
  [0.55, 0.45],
  [0.01, 0.3233],
  [0.4, 0.29, 0.02, 0.29],
  [0.22, 0.28],
];
const HEAT_STOPS = 5;

/**
 * Marks that only the board uses: a racing solver's visited cells and frontier, a revealed picture and the links between
 * its parts, the bands of a heat map, and the tones of a shaded maze.
 */
export const BoardMark = {
  Ground: 32,
  Front: 32 + ROUTE_STYLE_COUNT,
  Picture: 62,
  Link: 63,
  Heat: 64,
  Tone: 65 + HEAT_BANDS,
} as const;
/** The strongest tone has this share of the walls' colour, so that walls can still be seen on it. */
const STRONGEST_TONE = 0.5;

export function dashesOf(style: number): readonly number[] {
  return DASHES[style % DASHES.length];
}

/** The board's colours as `#rrggbb`. */
export type Palette = Readonly<Record<(typeof TOKENS)[number], string>> & {
  /** The ground colour for each mark. */
  readonly marks: readonly string[];
  readonly routes: readonly string[];
  readonly place?: { readonly name: Place; readonly colours: PlaceColours };
};

/** Reads the colours from the style sheet, so that the panels and the board share one source. */
export function readPalette(place?: Place): Palette {
  const sample = document.body.appendChild(document.createElement('i'));
  if (place) sample.dataset.place = place;
  const palette = paletteOf(getComputedStyle(sample), place);
  sample.remove();
  return palette;
}

function paletteOf(style: CSSStyleDeclaration, place: Place | undefined): Palette {
  const probe = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const toHex = (colour: string): string => {
    // A canvas returns every opaque colour as #rrggbb, however the minifier wrote it.
    probe.fillStyle = colour;
    return probe.fillStyle;
  };
  const read = (token: string): string => toHex(style.getPropertyValue(`--${token}`));
  const readAll = <Token extends string>(tokens: readonly Token[]): Record<Token, string> =>
    Object.fromEntries(tokens.map((token) => [token, read(token)])) as Record<Token, string>;
  const named = readAll(TOKENS);
  const routes = Array.from({ length: ROUTE_STYLE_COUNT }, (_, at) => read(`route-${at}`));
  const heat = Array.from({ length: HEAT_STOPS }, (_, at) => read(`heat-${at}`));

  const marks = new Array<string>(BoardMark.Tone + TONE_DIGITS.length).fill(named.floor);
  for (const [mark, token] of Object.entries(MARK_TOKENS)) marks[Number(mark)] = read(`mark-${token}`);
  for (let set = 0; set < SET_MARKS; set++) {
    // The golden angle keeps neighbouring numbers far apart in hue.
    marks[Mark.Set + set] = mix(named.floor, toHex(`hsl(${set * 137.5} 75% 55%)`), set % 2 ? 0.36 : 0.5);
  }
  routes.forEach((colour, at) => {
    marks[BoardMark.Ground + at] = mix(named.floor, colour, 0.3);
    marks[BoardMark.Front + at] = mix(named.floor, colour, 0.8);
  });
  for (let band = 0; band < HEAT_BANDS; band++) {
    const stop = (band / HEAT_BANDS) * (HEAT_STOPS - 1);
    marks[BoardMark.Heat + 1 + band] = mix(heat[Math.floor(stop)], heat[Math.floor(stop) + 1], stop % 1);
  }
  marks[BoardMark.Picture] = read('mark-picture');
  marks[BoardMark.Link] = mix(named.floor, marks[BoardMark.Picture], 0.3);
  const hasLightWalls = isLighter(named.wall, named.floor);
  for (let tone = 0; tone < TONE_DIGITS.length; tone++) {
    const darkness = tone / (TONE_DIGITS.length - 1);
    marks[BoardMark.Tone + tone] = mix(
      named.floor,
      named.wall,
      STRONGEST_TONE * (hasLightWalls ? 1 - darkness : darkness),
    );
  }
  if (!place) return { ...named, marks, routes };
  for (const [mark, share] of GROUND_MARKS) marks[mark] = mix(named.floor, named.wall, share);
  const colours = { ...named, ...readAll(PLACE_TOKENS) };
  return { ...named, marks, routes, place: { name: place, colours } };
}

function channelsOf(colour: string, other: string, share: number): number[] {
  return [1, 3, 5].map((at) => {
    const own = Number.parseInt(colour.slice(at, at + 2), 16);
    return Math.round(own + (Number.parseInt(other.slice(at, at + 2), 16) - own) * share);
  });
}

export function mix(colour: string, other: string, share: number): string {
  return `#${channelsOf(colour, other, share)
    .map((channel) => channel.toString(16).padStart(2, '0'))
    .join('')}`;
}

export function textColourOn(background: string, { ink }: Palette): string {
  const [red, green, blue] = channelsOf(background, background, 0);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128 ? ink : '#ffffff';
}

/** A colour as one 32-bit pixel of `ImageData`, optionally mixed with a share of another colour. */
export function pixelOf(colour: string, other = colour, share = 0): number {
  return new Int32Array(Uint8Array.of(...channelsOf(colour, other, share), 255).buffer)[0];
}

export const WEAK_WALL_ALPHA = 0.62;
/** The opacity of the background colour over everything outside the torch's light. */
export const DARKNESS_ALPHA = 0.36;
