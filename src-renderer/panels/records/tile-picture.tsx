import { CloudFog } from 'lucide-preact';
import type { VNode } from 'preact';
import type { MazeSummary } from '../../../src-shared/ipc/records';
import { t } from '../../../src-shared/text/translate';
import { MazePicture } from '../../widgets/maze-picture';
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
