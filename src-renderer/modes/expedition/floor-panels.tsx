import type { VNode } from 'preact';
import { Instruction } from '#renderer/widgets/instruction.tsx';
import { t } from '#shared/text/translate';
import { adviceAfter } from './advice';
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
