/** How an SVG or a PNG looks. Sizes are in pixels, and colours are `#rrggbb`. */
export interface PictureStyle {
  readonly cellSize: number;
  readonly wallWidth: number;
  /** Outside the outer edge of the border. */
  readonly margin: number;
  readonly wallColour: string;
  readonly floorColour: string;
  readonly solutionColour: string;
  /** An SVG's width in real units, such as `150mm`. */
  readonly size?: string;
}

/** As the floor's colour, it leaves an SVG without a background. */
export const NO_COLOUR = 'none';
/** In pixels. Only an SVG takes a fraction. */
export const THINNEST_WALL = 0.01;

/** The nearest that pixels can show. */
export function inWholePixels({ size: _, ...style }: PictureStyle): PictureStyle {
  const { wallWidth, floorColour } = style;
  return {
    ...style,
    wallWidth: Math.max(1, Math.floor(wallWidth)),
    floorColour: floorColour === NO_COLOUR ? DEFAULT_STYLE.floorColour : floorColour,
  };
}

export const DEFAULT_STYLE: PictureStyle = {
  cellSize: 20,
  wallWidth: 4,
  margin: 10,
  wallColour: '#000000',
  floorColour: '#ffffff',
  solutionColour: '#ff8c42',
};

export const STYLE_LIMITS = {
  cellSize: { min: 2, max: 200 },
  wallWidth: { min: 1, max: 100 },
  margin: { min: 0, max: 1000 },
} as const;
