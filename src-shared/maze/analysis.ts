export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Rating {
  /** From 0 to 100, against other mazes of the same size. */
  readonly score: number;
  readonly band: Difficulty;
}

/** The statistics of a maze. They assume that walls cannot be passed, and ignore hazards. */
export interface Analysis {
  readonly width: number;
  readonly height: number;
  /** Cells that are not solid. */
  readonly cells: number;
  /** Cells with exactly one passage. */
  readonly deadEnds: number;
  /** Cells with three or four passages. */
  readonly junctions: number;
  /** How many passages could be closed without cutting anything off. */
  readonly loops: number;
  /** The last three are absent if no exit can be reached. */
  readonly solutionLength?: number;
  /** Cells on the solution where there is more than one way on. */
  readonly decisions?: number;
  readonly difficulty?: Rating;
}

export const HEAT_BANDS = 64;

/** How far each cell is from one cell. */
export interface HeatMap {
  /** Laid out as `Grid.cells`: 0 where there is no way, else 1 for the nearest up to `HEAT_BANDS` for the farthest. */
  readonly bands: Uint8Array;
  /** In steps. */
  readonly farthest: number;
}
