/** The side of every maze in the engine part. */
export const SIDE = 1000;

/** What a solver reports of its work. */
export interface Counts {
  readonly steps?: number;
  readonly expanded?: number;
}

export type Work = () => Counts | undefined;

/** Sets up one run, which is not timed, and returns the work to time. */
export type Case = () => Work;

/** The cases by name. Each function prepares the data that all runs of its case share. */
export type Cases = Readonly<Record<string, () => Case>>;
