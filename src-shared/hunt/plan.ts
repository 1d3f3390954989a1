import { codeInText } from '../util/codes';

/** What is new on each floor, from the first. */
export const SITUATIONS = ['sleeper', 'vault', 'traps', 'watch', 'keeper', 'dark', 'lair'] as const;
export type Situation = (typeof SITUATIONS)[number];

export const HUNT_FLOORS = SITUATIONS.length;

export function codeOfHunt(seed: string): string {
  return `HUNT-${seed.toUpperCase()}`;
}

/** The seed in a text that holds a hunt's code. The name of the generator hunt-and-kill is no code. */
export function huntInText(text: string): string | undefined {
  return codeInText('hunt', text.replace(/hunt\p{Pd}and\p{Pd}kill/giu, ''));
}
