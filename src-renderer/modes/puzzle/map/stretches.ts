import type { Subject } from '#renderer/board/paint/art';
import type { Draw } from '#renderer/illustrations/illustration.tsx';
import { SampleMaze } from '#renderer/illustrations/sample-maze';
import type { Place } from '#shared/game/places';
import { CHAPTERS, type Chapter, ENDLESS_KINDS, type EndlessKind } from '#shared/game/puzzles';
import { PLACE_OF } from '#shared/modes/puzzle/mode';
import { t } from '#shared/text/translate';

/** A stretch of the map: a chapter or, after the last, the endless puzzles. */
export type Stretch = Chapter | 'endless';
export const STRETCHES: readonly Stretch[] = [...CHAPTERS, 'endless'];

/** The pieces that stand for each. The first is its emblem. */
export const PIECES_OF: Readonly<Record<Stretch | EndlessKind, readonly Subject[]>> = {
  walls: ['player'],
  hazards: ['monster', 'trap'],
  potions: ['potion'],
  keys: ['key'],
  patrols: ['patrol'],
  all: ['exit', 'monster', 'key', 'potion', 'patrol'],
  bonus: ['gem'],
  hunters: ['hunter'],
  boulders: ['boulder'],
  gates: ['plate'],
  together: ['shutExit', 'hunter', 'boulder', 'plate'],
  endless: ['gem', 'key', 'potion'],
  easy: ['key'],
  medium: ['key', 'monster'],
  hard: ['key', 'monster', 'patrol', 'potion'],
};

export function nameOfStretch(stretch: Stretch): string {
  return t(stretch === 'endless' ? 'modes.endless' : `puzzle.chapters.${stretch}`);
}

/** The puzzles of these two lie in several places, so theirs is one that differs from their neighbours'. */
export function placeOfStretch(stretch: Stretch): Place {
  return stretch === 'bonus' || stretch === 'endless' ? 'ice' : PLACE_OF[stretch];
}

const SAMPLE_CELLS = [
  [1, 1],
  [2, 0],
  [0, 0],
  [2, 2],
] as const;

function pictureOfKind(kind: EndlessKind, seed: number): Draw {
  return (pen) => {
    const maze = new SampleMaze('square', 3, 3, seed);
    const { grid } = maze;
    pen.inMaze(grid, { scale: 60 }, () => {
      pen.terrain({ grid, place: PLACE_OF[kind] });
      for (const [at, piece] of PIECES_OF[kind].entries())
        pen.piece(grid, piece, maze.at(SAMPLE_CELLS[at][0], SAMPLE_CELLS[at][1]));
      pen.piece(grid, 'player', maze.at(0, 2));
    });
  };
}

export const ENDLESS_PICTURES: readonly Draw[] = ENDLESS_KINDS.map((kind, at) => pictureOfKind(kind, 5 + at));
