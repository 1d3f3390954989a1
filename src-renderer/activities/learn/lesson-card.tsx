import { ArrowRight, BrickWall, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { useEscape } from '#renderer/widgets/hooks';
import { Legend } from '#renderer/widgets/legend.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { ViewerCard } from '#renderer/widgets/side-card.tsx';
import { TRACED_IDS, type TracedId } from '#shared/recording/trace';
import { titleOf } from '#shared/text/format';
import { type TextKey, t } from '#shared/text/translate';
import { TracePanel } from '../trace/trace-panel';
import type { AlgorithmLesson } from './algorithm-lesson';
import type { LessonRun } from './lesson-run';
import { infoOf } from './open';
import './lesson-card.css';

const ASKS: Readonly<Partial<Record<TracedId, TextKey>>> = {
  prim: 'learn.ask.joins',
  kruskal: 'learn.ask.wall',
  division: 'learn.ask.room',
};

export function LessonCard({ lesson }: { lesson: AlgorithmLesson }): VNode {
  const run = lesson.run.value;
  const phase = lesson.phase.value;
  const isWrong = lesson.answer.value?.isWrong;
  return (
    <ViewerCard label={lesson.title} size="medium">
      <div
        class={`lesson-prompt ${isWrong ? 'wrong' : phase}`}
        data-testid="lesson-prompt"
        data-phase={phase}
        role="status"
      >
        <Prompt lesson={lesson} />
      </div>
      <Choices lesson={lesson} />
      {phase === 'changing' && <EscapeFromChanging lesson={lesson} />}
      {run.isSolver && (phase === 'ended' || phase === 'changing') && <Comparison run={run} />}
      <TracePanel inspector={run.inspector} transport={lesson.transport} onPick={(cell) => lesson.reply(cell)} />
      <Legend algorithm={lesson.algorithm} />
    </ViewerCard>
  );
}

function Prompt({ lesson }: { lesson: AlgorithmLesson }): VNode {
  const [headline, text] = wordsOf(lesson);
  return (
    <>
      {headline && <strong>{headline}</strong>}
      <p>{text}</p>
    </>
  );
}

function wordsOf(lesson: AlgorithmLesson): [headline: string | undefined, text: string] {
  const { algorithm, isSolver } = lesson.run.value;
  const [phase, question, answer] = [lesson.phase.value, lesson.openQuestion.value, lesson.answer.value];
  if (phase === 'changing' && lesson.wouldSplitFloor.value) return [undefined, t('learn.change.wouldSplit')];
  if (phase === 'changing') return [undefined, t(isSolver ? 'learn.change.wallHow' : 'learn.change.cellHow')];
  if (phase === 'ended') return [t('learn.remember'), t(`learn.idea.${algorithm}`)];
  if (question) {
    const count = `${lesson.questions.indexOf(question) + 1}/${lesson.questions.length}`;
    const text = answer?.cell ? question.objectTo(answer.cell) : t('learn.ask.how');
    return [`${count} · ${t(ASKS[algorithm] ?? 'learn.ask.cell')}`, text];
  }
  if (!answer) return [undefined, t(`learn.intro.${algorithm}`)];
  const { isOpenChoice, chosen } = answer.question;
  const praise = t(isOpenChoice && answer.cell !== chosen ? 'learn.alsoRight' : 'learn.right');
  return [answer.cell ? praise : undefined, answer.question.explain()];
}

/** The first button stays the same element in every phase, so that it keeps the focus. */
function Choices({ lesson }: { lesson: AlgorithmLesson }): VNode {
  const { catalogue } = useShell();
  const { transport } = lesson;
  const { algorithm, isSolver } = lesson.run.value;
  const phase = lesson.phase.value;
  const next = TRACED_IDS.at(TRACED_IDS.indexOf(algorithm) + 1);
  const toggle = (): void => transport.toggle();
  const main = {
    intro: { label: t('learn.start'), onClick: toggle },
    running: { label: t(transport.playing.value ? 'command.pause' : 'learn.goOn'), onClick: toggle },
    asking: { label: t('learn.showMe'), onClick: () => lesson.reply() },
    answered: { label: t('learn.goOn'), onClick: toggle },
    changing: { label: t('learn.change.done'), onClick: () => lesson.setChanging(false) },
    ended: {
      label: next ? t('learn.next', { name: titleOf(infoOf(catalogue, next)) }) : t('learn.race.generators'),
      icon: ArrowRight,
      onClick: lesson.goToNext,
    },
  }[phase];
  return (
    <div class="choices lesson-choices">
      <Button {...main} kind={phase === 'asking' ? 'outlined' : 'primary'} />
      {phase !== 'changing' && (
        <Button
          icon={BrickWall}
          label={t(isSolver ? 'learn.change.wall' : 'learn.change.cell')}
          kind="outlined"
          onClick={() => lesson.setChanging(true)}
        />
      )}
      {(lesson.isChanged || phase === 'ended') && (
        <Button
          icon={RotateCcw}
          label={t('learn.again')}
          showLabel="never"
          kind="outlined"
          onClick={() => lesson.restart()}
        />
      )}
    </div>
  );
}

function EscapeFromChanging({ lesson }: { lesson: AlgorithmLesson }): null {
  useEscape(() => lesson.setChanging(false));
  return null;
}

/** How many cells each solver looked at in this maze, and how long a route it found. */
function Comparison({ run }: { run: LessonRun }): VNode {
  const { catalogue } = useShell();
  return (
    <table class="lesson-comparison" data-testid="comparison">
      <thead>
        <tr>
          <th>{t('solvers.solver')}</th>
          <th>{t('learn.cellsSeen')}</th>
          <th>{t('solvers.route')}</th>
        </tr>
      </thead>
      <tbody>
        {[...run.results].map(([id, { search }]) => (
          <tr key={id} aria-current={id === run.algorithm}>
            <td>{titleOf(infoOf(catalogue, id))}</td>
            <td style={{ '--share': `${(100 * (search?.visited ?? 0)) / run.maze.grid.area}%` }}>{search?.visited}</td>
            <td>{search?.moves?.length ?? t('solvers.noRoute')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
