import { Mark } from '../../src-shared/recording/recording';

const TOKENS = [
  'background',
  'floor',
  'floor-alt',
  'wall',
  'wall-weak',
  'wall-shadow',
  'border',
  'trail',
  'player',
  'monster',
  'trap',
  'exit',
  'hint',
  'text',
  'ink',
  'danger',
] as const;

const MARK_TOKENS: Readonly<Record<Mark, string>> = {
  [Mark.Plain]: 'floor',
  [Mark.Rock]: 'mark-rock',
  [Mark.Room]: 'mark-room',
  [Mark.Stack]: 'mark-stack',
  [Mark.MainPath]: 'mark-main-path',
  [Mark.Branch]: 'mark-branch',
};

/** Dash patterns, as fractions of the way from one cell to the next. */
export const ROUTE_DASHES: readonly (readonly number[])[] = [[], [0.55, 0.45], [0.01, 0.3233]];

export function routeColourToken(style: number): string {
  return `--route-${style % ROUTE_DASHES.length}`;
}

/** The board's colours as `#rrggbb`. */
export type Palette = Readonly<Record<(typeof TOKENS)[number], string>> & {
  readonly marks: readonly string[];
  readonly routes: readonly string[];
};

/** The style sheet's tokens are the one source of colour, for panels and board alike. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const probe = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const read = (property: string): string => {
    // A canvas spells every opaque colour out in full, whatever the minifier made of it.
    probe.fillStyle = style.getPropertyValue(property);
    return probe.fillStyle;
  };
  const named = Object.fromEntries(TOKENS.map((token) => [token, read(`--${token}`)]));
  return {
    ...(named as Record<(typeof TOKENS)[number], string>),
    marks: Object.values(MARK_TOKENS).map((token) => read(`--${token}`)),
    routes: ROUTE_DASHES.map((_, route) => read(routeColourToken(route))),
  };
}

/** A colour as one word of `ImageData`, blended with a share of another. */
export function pixelOf(colour: string, other = colour, share = 0): number {
  const channel = (at: number): number => {
    const own = Number.parseInt(colour.slice(at, at + 2), 16);
    return Math.round(own + (Number.parseInt(other.slice(at, at + 2), 16) - own) * share);
  };
  return new Int32Array(Uint8Array.of(channel(1), channel(3), channel(5), 255).buffer)[0];
}
