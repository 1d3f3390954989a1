import { ArrowRight, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { useEscape } from '#renderer/widgets/hooks';
import { Legend } from '#renderer/widgets/legend.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { ViewerCard } from '#renderer/widgets/side-card.tsx';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { TracePanel } from '../trace/trace-panel';
import type { AlgorithmLesson } from './algorithm-lesson';
import { algorithmAfter } from './lesson-mazes';
import type { LessonRun } from './lesson-run';
import { algorithmCalled } from './open';
import './lesson-card.css';

export function LessonCard({ lesson }: { lesson: AlgorithmLesson }): VNode {
  const run = lesson.run.value;
  const phase = lesson.phase.value;
  const isWrong = lesson.answer.value?.isWrong;
  return (
    <ViewerCard label={lesson.title} size="medium">
      <Choices lesson={lesson} />
      <div
        class={`lesson-prompt ${isWrong ? 'wrong' : phase}`}
        data-testid="lesson-prompt"
        data-phase={phase}
        role="status"
      >
        <Prompt lesson={lesson} />
      </div>
      {phase === 'changing' && <EscapeFromChanging lesson={lesson} />}
      {run.isSolver && (phase === 'ended' || phase === 'changing') && <Comparison run={run} />}
      <TracePanel
        inspector={run.inspector}
        transport={lesson.transport}
        hidesNext={phase === 'asking'}
        onPick={(cell) => lesson.reply(cell)}
      />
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
    return [`${count} · ${question.ask()}`, text];
  }
  if (!answer) return [undefined, t(`learn.intro.${algorithm}`)];
  const { isOpenChoice, chosen } = answer.question;
  const praise = t(isOpenChoice && answer.cell !== chosen ? 'learn.alsoRight' : 'learn.right');
  return [answer.cell ? praise : undefined, answer.question.explain()];
}

/** The same three buttons in every phase, so that none moves from under the pointer or loses the focus. */
function Choices({ lesson }: { lesson: AlgorithmLesson }): VNode {
  const { catalogue } = useShell();
  const { transport } = lesson;
  const { algorithm, isSolver } = lesson.run.value;
  const phase = lesson.phase.value;
  const next = algorithmAfter(algorithm);
  const toggle = (): void => transport.toggle();
  const main = {
    intro: { label: t('learn.start'), onClick: toggle },
    running: { label: t(transport.playing.value ? 'command.pause' : 'learn.goOn'), onClick: toggle },
    asking: { label: t('learn.showMe'), onClick: () => lesson.reply() },
    answered: { label: t('learn.goOn'), onClick: toggle },
    changing: { label: t('learn.change.done'), onClick: () => lesson.setChanging(false) },
    ended: {
      label: next ? t('learn.next', { name: titleOf(algorithmCalled(catalogue, next)) }) : t('learn.race.generators'),
      shortLabel: t('learn.nextShort'),
      icon: ArrowRight,
      onClick: lesson.goToNext,
    },
  }[phase];
  return (
    <div class="lesson-choices">
      <Button {...main} kind={phase === 'asking' ? 'outlined' : 'primary'} />
      <Button
        label={t(isSolver ? 'learn.change.wall' : 'learn.change.cell')}
        kind="outlined"
        pressed={phase === 'changing'}
        onClick={() => lesson.setChanging(phase !== 'changing')}
      />
      <Button
        icon={RotateCcw}
        label={t('learn.again')}
        showLabel="never"
        kind="outlined"
        onClick={() => lesson.restart()}
      />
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
            <td>{titleOf(algorithmCalled(catalogue, id))}</td>
            <td style={{ '--share': `${(100 * (search?.visited ?? 0)) / run.maze.grid.area}%` }}>{search?.visited}</td>
            <td>{search?.moves?.length ?? t('solvers.noRoute')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
