import type { VNode } from 'preact';
import { killerOf } from '#renderer/widgets/describe';
import { Instruction } from '#renderer/widgets/instruction.tsx';
import type { Descent } from '#shared/expedition/descent';
import { t } from '#shared/text/translate';
import { CampCard } from './camp';
import { ExpeditionEnding } from './ending';
import { INSTRUCTIONS, type JourneyPlay } from './journey-play';

export function FloorPanels({ activity: play }: { activity: JourneyPlay }): VNode | null {
  const { journey } = play;
  if (journey.status !== 'playing') return <ExpeditionEnding play={play} advice={adviceAfter(journey)} />;
  if (journey.isInCamp) return <CampCard play={play} />;
  if (journey.depth > 1) return null;
  const texts = INSTRUCTIONS.map((instruction) => t(`expedition.instructions.${instruction}`));
  return <Instruction texts={texts} shown={t(`expedition.instructions.${play.instruction}`)} />;
}

export function adviceAfter({ status, run }: Descent): string {
  if (status === 'won') return t('expedition.advice.gems');
  const name = killerOf(run)?.name ?? 'dark';
  return t(`expedition.advice.${name === 'dark' || name === 'patrol' || name === 'trap' ? name : 'monster'}`);
}
