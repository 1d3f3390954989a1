import { type BestPossible, bestPossible } from '#main/mouse/best-possible';
import type { Dialogue, StopReason } from '#main/mouse/dialogue';
import type { Micromouse } from '#shared/mouse/mouse';
import { MEASURES, NO_FIGURE } from '#shared/mouse/scorecard';
import { t } from '#shared/text/translate';

const QUOTED_LENGTH = 60;

/** Formats the result of a micromouse run as text or JSON. */
export class MouseReport {
  private readonly mouse: Micromouse;
  private readonly best: BestPossible | undefined;

  constructor(
    private readonly dialogue: Dialogue,
    private readonly ending: StopReason,
  ) {
    this.mouse = dialogue.mouse;
    this.best = bestPossible(this.mouse.course, this.mouse.tookHalfSteps);
  }

  /** For stderr: what went wrong, and the likely reasons. */
  warnings(): string[] {
    const { cause, detail = '' } = this.ending;
    const { count, first } = this.dialogue.ignored;
    const { wrongCase } = this.dialogue;
    const { grid, start } = this.mouse.course.maze;
    const [x, y] = [grid.xOf(start), grid.height - 1 - grid.yOf(start)];
    return [
      count > 0 && t('mouse.ignored', { lines: count, first: first.slice(0, QUOTED_LENGTH) }),
      wrongCase !== undefined && t('mouse.wrongCase', { ...wrongCase }),
      cause !== 'finished' && cause !== 'goal' && t(`mouse.ending.${cause}`, { detail }),
      x + y > 0 && !this.mouse.hasArrived && this.mouse.moves > 0 && t('mouse.otherStart', { x, y }),
    ].filter((warning) => warning !== false);
  }

  json(): string {
    const { hasArrived, crashes, moves, scorecard } = this.mouse;
    const outcome = { reached: hasArrived, crashes, moves, ending: this.ending.cause };
    return `${JSON.stringify({ ...outcome, ...scorecard.statistics, 'best-possible': this.best })}\n`;
  }

  prose(): string {
    const { hasArrived, crashes, moves, scorecard } = this.mouse;
    const { statistics } = scorecard;
    const figure = (value = NO_FIGURE): string => (value === NO_FIGURE ? '-' : String(value));
    const rows = [
      ['', t('mouse.total'), t('mouse.bestRun'), t('mouse.bestPossible')],
      ...MEASURES.map((measure) => [
        t(`mouse.measure.${measure}`),
        ...[statistics[`total-${measure}`], statistics[`best-run-${measure}`], this.best?.[measure]].map(figure),
      ]),
      [t('mouse.score'), figure(statistics.score), '', figure(this.best?.score)],
    ];
    const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
    const table = rows.map((row) =>
      row.map((text, column) => (column ? text.padStart(widths[column]) : text.padEnd(widths[0]))).join('  '),
    );
    const summary = `${t(hasArrived ? 'mouse.arrived' : 'mouse.notArrived')} ${t('mouse.counts', { moves, crashes })}`;
    return `${[summary, '', ...table].join('\n')}\n`;
  }
}
