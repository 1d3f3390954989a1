import { CircleCheck, CircleQuestionMark, CircleX, Ellipsis } from 'lucide-preact';
import type { VNode } from 'preact';
import { CheckField } from '#renderer/widgets/fields.tsx';
import type { Verdict } from '#shared/ipc/editing';
import { t } from '#shared/text/translate';
import { type DraftChecker, type Finding, parIsWalk, VERDICT_STYLES } from '../draft-checker';

const ICONS = { yes: CircleCheck, no: CircleX, unknown: CircleQuestionMark, checking: Ellipsis } as const;

/** The verdict in a word, for the top bar, where it shows however small the window is. */
export function VerdictPill({ checker }: { checker: DraftChecker }): VNode {
  const winnable = checker.verdict?.winnable ?? 'checking';
  const Icon = ICONS[winnable];
  return (
    <div class="pill winnable" role="status" data-testid="verdict" data-winnable={winnable}>
      <Icon size={18} aria-hidden />
      <strong>{t(`editor.verdict.${winnable}`)}</strong>
    </div>
  );
}

/** The verdict's routes and reasons. */
export function VerdictView({ checker }: { checker: DraftChecker }): VNode {
  const { verdict } = checker;
  const { par, walk, flaws } = verdict ?? {};
  const route = (kind: Finding, label: string): VNode => (
    <div
      class="route-line"
      style={{ '--route': `var(--${kind === 'cutOff' ? 'danger' : `route-${VERDICT_STYLES[kind]}`})` }}
    >
      <CheckField label={label} value={checker.shows(kind)} onChange={(shows) => checker.show(kind, shows)} />
    </div>
  );
  const isOne = verdict !== undefined && parIsWalk(verdict);
  return (
    <div class="findings" data-testid="findings">
      {verdict?.winnable !== 'yes' && verdict && <p class="caution">{reasonOf(verdict)}</p>}
      {par &&
        route(
          isOne ? 'walk' : 'par',
          t(par.isExact ? 'editor.par' : 'editor.parAtMost', {
            moves: par.moves.length,
            health: par.health,
            walls: par.walls,
          }),
        )}
      {walk && !isOne && route('walk', t('editor.walk', { moves: walk.length }))}
      {verdict?.cutOff && route('cutOff', t('editor.cutOff'))}
      {flaws && (
        <ul class="muted">
          {flaws.length === 0 && <li>{t('editor.goodPuzzle')}</li>}
          {flaws.map((flaw) => (
            <li key={flaw}>{t(`editor.flaw.${flaw}`)}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

function reasonOf({ winnable, unreachable, missing }: Verdict): string {
  if (winnable === 'unknown') return t('editor.reason.unknown');
  if (unreachable) return t(`editor.reason.${unreachable}`);
  return missing === undefined ? t('editor.reason.deadly') : t('editor.reason.health', { missing });
}
