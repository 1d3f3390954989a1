export type OptionValue = string | number;
export type OptionValues = Readonly<Record<string, OptionValue>>;

/** Stored with the recipe, so that retuning the levels never changes what an old recipe makes. */
export interface HazardPlan {
  readonly monsters: number;
  readonly traps: number;
  readonly weakWallPercent: number;
}

/** Everything that decides a maze: one recipe gives the same maze on every machine. */
export interface Recipe {
  readonly generator: string;
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  /** The generator's own options. One that is left out takes its default. */
  readonly options?: OptionValues;
  /** Absent for a plain maze: strong walls and no hazards. */
  readonly hazards?: HazardPlan;
}
