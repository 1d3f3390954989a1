import type { VNode } from 'preact';
import { MoveLine } from '#renderer/board/scene/move-line';
import { isTileMaze } from '#renderer/board/scene/shapes';
import { drawTorchlight } from '#renderer/illustrations/game-pictures';
import { Illustration } from '#renderer/illustrations/illustration.tsx';
import { useCanvas } from '#renderer/widgets/hooks';
import { useShell } from '#renderer/widgets/shell-context';
import { type Place, placeOfDay } from '#shared/game/places';
import type { MazeSummary } from '#shared/ipc/records';
import { checkedGrid } from '#shared/maze/maze';
import type { Thumbnail } from '#shared/maze/thumbnail';
import { MODES, type Terms } from '#shared/modes/registry';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

/** A stored maze's thumbnail, unless the maze is being played in fog. */
export function TilePicture({ maze, terms }: { maze: MazeSummary; terms?: Terms }): VNode {
  const { game } = useApp().director;
  // Main knows nothing of a game before its first step.
  const fogged = maze.fogged || (game?.setup.id === maze.id && game.game.run.sight !== undefined);
  const place = (terms && MODES[terms.mode].placeOf?.(terms)) ?? placeOfDay(maze.day);
  if (!fogged) return <MazePicture maze={maze.thumbnail} pieces={maze.pieces} place={place} />;
  return (
    <span class="maze-picture fogged" role="img" aria-label={t('fog.hidden')} title={t('fog.hidden')}>
      <Illustration draw={drawTorchlight} />
    </span>
  );
}

/** In CSS pixels. */
const SIDE = 104;
const SMALLEST_PIECE = 8;

export function MazePicture({
  maze,
  pieces,
  place,
  side = SIDE,
}: {
  maze: Thumbnail;
  pieces: MazeSummary['pieces'];
  place?: Place;
  side?: number;
}): VNode {
  const { board } = useShell();
  const ref = useCanvas(
    (context) => {
      const grid = checkedGrid(maze);
      const { canvas } = context;
      const scale = board.paintInto(canvas, side, {
        grid,
        place,
        showsWeakWalls: true,
        showsBlocks: !place && isTileMaze(grid),
        visibleHazard: (cell) => grid.hazardAt(cell),
      });
      const { width, height } = grid.geometry;
      const size = Math.round(Math.max(scale, SMALLEST_PIECE * devicePixelRatio));
      context.resetTransform();
      for (const { kind, cell, beside } of pieces) {
        const across = new MoveLine(grid, cell, beside ?? cell);
        const { x, y } = across.at(0.5);
        const picture = board.art.picture(kind, size, beside ? across.headingAt(0.5) : undefined);
        const left = (canvas.width - picture.width) / 2 + (x - width / 2) * scale;
        const top = (canvas.height - picture.height) / 2 + (y - height / 2) * scale;
        context.drawImage(picture, Math.round(left), Math.round(top));
      }
    },
    [board, maze, pieces, place, side],
  );
  return <canvas ref={ref} class="maze-picture" />;
}
