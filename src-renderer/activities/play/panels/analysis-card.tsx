import type { VNode } from 'preact';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { SideCard } from '#renderer/widgets/side-card.tsx';
import { Statistic } from '#renderer/widgets/statistic.tsx';
import type { Maze } from '#shared/maze/maze';
import { sizeInWords, sizeOfMaze } from '#shared/maze/size';
import { t } from '#shared/text/translate';
import type { AnalysisView } from '../analysis-view';

const COUNTS = ['deadEnds', 'junctions', 'loops', 'solutionLength', 'decisions'] as const;

export function AnalysisCard({ analysisView, maze }: { analysisView: AnalysisView; maze: Maze }): VNode {
  const { grid, pieces } = maze;
  const analysis = analysisView.analysis.value;
  const heat = analysisView.heat.value;
  const rating = analysis?.difficulty;
  const missing = analysis ? '–' : '…';
  return (
    <SideCard label={t('command.analysis')} edge="right" onClose={() => analysisView.close()}>
      <h2>{t('command.analysis')}</h2>
      {!grid.isPlainSquare && <p class="muted">{sizeInWords(sizeOfMaze(grid))}</p>}
      {pieces.affectRoute && <p class="muted">{t('analysis.wallsOnly')}</p>}
      <dl class="figures">
        {COUNTS.map((name) => (
          <Statistic
            key={name}
            name={t(`analysis.${name}`)}
            meaning={t(`analysis.meaning.${name}`)}
            value={analysis?.[name] ?? missing}
          />
        ))}
        <Statistic
          name={rating ? t(`difficulty.${rating.band}`) : t('difficulty.title')}
          meaning={t('analysis.meaning.difficulty')}
          value={rating ? `${Math.round(rating.score)} / 100` : missing}
        />
      </dl>
      {analysis && !rating && <p class="muted">{t('analysis.unsolvable')}</p>}
      <div class="stack">
        <CommandButton id="heatMap" kind="outlined" />
        {heat && (
          <div class="heat-scale muted">
            <span>0</span>
            <span>{t('steps', { count: heat.farthest })}</span>
          </div>
        )}
        <CommandButton id="making" kind="outlined" />
      </div>
    </SideCard>
  );
}
