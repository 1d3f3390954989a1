import type { VNode } from 'preact';
import { PictureCard } from '#renderer/widgets/picture-card.tsx';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import './experiments.css';

/** Two of the cards of Learn. */
export function ExperimentCards(): VNode {
  const { panels } = useApp();
  return (
    <>
      <PictureCard name={t('chart.title')} picture={<ChartPicture />} onClick={() => panels.open('compare')} />
      <PictureCard name={t('ownMouse.title')} picture={<MousePicture />} onClick={() => panels.open('micromouse')} />
    </>
  );
}

function ChartPicture(): VNode {
  return (
    <svg class="experiment-picture" viewBox="0 0 160 100" aria-hidden="true">
      {[104, 86, 60, 44, 26].map((width, row) => (
        <rect key={width} class={row === 0 ? 'lit' : 'bar'} x="29" y={17 + 14 * row} width={width} height="10" rx="2" />
      ))}
      <path class="walls" d="M25 13v74" />
    </svg>
  );
}

/** A mouse that has a wall on its left and none ahead. */
export function MousePicture(): VNode {
  return (
    <svg class="experiment-picture" viewBox="0 0 160 100" aria-hidden="true">
      <path class="walls" d="M15 11h130v78H15zM41 89V63h26M15 37h78M93 63v26M119 63h26M119 11v26" />
      <path class="trail" d="M28 78V50h18" />
      <path class="sensors" d="M88 50h26M72 44v-5M72 56v28" />
      <path class="tail" d="M60 50q-5-6-8 0t-8 0" />
      <path class="lit" d="M59 50c0-10 15-9 26 0c-11 9-26 10-26 0" />
      <circle class="lit" cx="74" cy="43.5" r="3.5" />
      <circle class="lit" cx="74" cy="56.5" r="3.5" />
      <path class="eyes" d="M79 48h0M79 52h0" />
      <circle class="goal" cx="132" cy="76" r="6" />
    </svg>
  );
}
