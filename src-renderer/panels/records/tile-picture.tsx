import { CloudFog } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MazeSummary, Thumbnail } from '../../../src-shared/ipc/records';
import { checkedGrid } from '../../../src-shared/maze/maze';
import { t } from '../../../src-shared/text/translate';
import { isTileMaze } from '../../board/paint/tile-maze';
import { useShell } from '../../widgets/shell-context';
import { useApp } from '../app-context';

const FOGGED = { display: 'grid', placeItems: 'center', background: 'var(--fog)' };

/** A stored maze's thumbnail, unless the maze is being played in fog. */
export function TilePicture({ maze }: { maze: MazeSummary }): VNode {
  const { game } = useApp().director;
  // Main knows nothing of a game before its first step.
  const fogged = maze.fogged || (game?.setup.id === maze.id && game.game.run.sight !== undefined);
  if (!fogged) return <MazePicture maze={maze.thumbnail} />;
  return (
    <span class="maze-picture muted" style={FOGGED} role="img" aria-label={t('fog.hidden')} title={t('fog.hidden')}>
      <CloudFog size={36} aria-hidden />
    </span>
  );
}

/** In CSS pixels. */
const SIDE = 104;

function MazePicture({ maze }: { maze: Thumbnail }): VNode {
  const { board } = useShell();
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const grid = checkedGrid(maze);
    board.paintInto(ref.current as HTMLCanvasElement, SIDE, {
      grid,
      showsWeakWalls: true,
      showsBlocks: isTileMaze(grid),
      visibleHazard: (cell) => grid.hazardAt(cell),
    });
  }, [board, maze]);
  return <canvas ref={ref} class="maze-picture" />;
}
