import type { Run } from '#shared/game/run';
import { USUAL_PRICES } from '#shared/game/step';
import { areaAround, wholeOf } from '#shared/grid/area';
import type { Spot } from '#shared/grid/geometry';
import type { PieceKind } from '#shared/pieces/kind';
import { kindNamed } from '#shared/pieces/pieces';
import { dangerAt } from '#shared/pieces/position';
import { isInSight, type PieceView, pieceFigures } from './piece-figures';
import type { Figure } from './scene';

/** In cells, in a straight line. */
const NEAR = 3.2;

/**
 * A tag for each piece that the player can see and that would change their health: for those that are near, or for
 * all.
 */
export function priceTags(run: Run, showsAll: boolean, view: PieceView = {}, position = run.position): Figure[] {
  const { asSeen, sight, prices = USUAL_PRICES } = run;
  const { geometry } = run.maze.grid;
  const player = geometry.centre(run.cell);
  const tags: Figure[] = [];
  const tag = (kind: PieceKind, { x, y }: Spot): void => {
    if (!showsAll && Math.hypot(x - player.x, y - player.y) > NEAR) return;
    if (!isInSight(run.maze.grid, sight, { x, y })) return;
    const healing = kind.isPickup ? prices.healing(kind) : 0;
    if (kind.damage) tags.push({ kind: 'damageTag', style: prices.damage(kind, position), x, y });
    else if (healing > 0) tags.push({ kind: 'healingTag', style: healing, x, y });
  };
  for (const cell of geometry.cellsIn(showsAll ? wholeOf(geometry) : areaAround(player, Math.ceil(NEAR)))) {
    const danger = dangerAt(asSeen, position, cell);
    if (danger) tag(danger, geometry.centre(cell));
  }
  for (const figure of pieceFigures(run, position, view))
    if (figure.size === undefined) tag(kindNamed(figure.kind) as PieceKind, figure);
  return tags;
}
