import type { VNode } from 'preact';
import { RACER_BODIES, RACER_EYES, RACER_STYLES } from '#renderer/board/paint/racer-art';
import { t } from '#shared/text/translate';
import { type Entrant, type Seat, WINS_NEEDED } from '#shared/versus/match';

/** Gives an element, and all inside it, the colour of a seat as `--racer`. */
export function colourOf(seat: Seat): Record<string, string> {
  return { '--racer': `var(--route-${RACER_STYLES[seat]})` };
}

/** A racer as the board draws it. The style sheet sets its size. */
export function RacerIcon({ seat }: { seat: Seat }): VNode {
  return (
    <svg class="racer-icon" viewBox="-50 -50 100 100" style={colourOf(seat)} aria-hidden="true">
      <path d={RACER_BODIES[seat]} />
      {[-11, 11].map((x) => (
        <g key={x} transform={`translate(${x} ${RACER_EYES[seat]})`}>
          <ellipse rx="9" ry="11" fill="#fff" />
          <circle cy="3" r="5" />
        </g>
      ))}
    </svg>
  );
}

/** A dot for each win that a match needs, filled for those that the racer has. */
export function Wins({ entrant: { wins, seat } }: { entrant: Entrant }): VNode {
  return (
    <span class="versus-wins" role="img" aria-label={t('versus.wins', { wins })} data-testid={`wins-${seat}`}>
      {Array.from({ length: Math.max(wins, WINS_NEEDED) }, (_, at) => (
        <i key={at} class={at < wins ? 'won' : ''} />
      ))}
    </span>
  );
}
