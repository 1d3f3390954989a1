import { isDay } from '../game/daily';
import type { CommonPlace } from '../game/places';
import type { Spot } from '../grid/geometry';
import type { MazeData } from '../maze/maze';
import { codeInText } from '../util/codes';

export const FLOORS = 10;

/** A circle in the fog, somewhere in which the key lies. */
export interface Rumour extends Spot {
  readonly radius: number;
}

export interface Floor {
  readonly maze: MazeData;
  readonly place: CommonPlace;
  /** How many moves the torch lights. */
  readonly torch: number;
  /** In the dark, one move in so many costs a point of health. */
  readonly movesPerToll: number;
  readonly rumour: Rumour;
  /** Indices into the relics or the tools. The camp after this floor offers the first three that it stocks. */
  readonly wares: readonly number[];
  /** Set for the last floor of a hunt: it has no fog, and its key wakes every hunter. */
  readonly isLair?: boolean;
}

/** The floors of an expedition, which follow from its seed. */
export interface ExpeditionPlan {
  readonly seed: string;
  readonly floors: readonly Floor[];
}

/** A day's expedition has its date as its seed. */
export function dayOfExpedition(seed: string): string | undefined {
  return isDay(seed) ? seed : undefined;
}

export function codeOfExpedition(seed: string): string {
  return `EXPEDITION-${seed.toUpperCase()}`;
}

/** The seed in a text that holds an expedition's code. */
export function expeditionInText(text: string): string | undefined {
  return codeInText('expedition', text);
}
