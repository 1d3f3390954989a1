import type { VNode } from 'preact';
import { Instruction } from '#renderer/widgets/instruction.tsx';
import { t } from '#shared/text/translate';
import { adviceAfter } from './advice';
import { CampCard } from './camp';
import { ExpeditionEnding } from './ending';
import { type ExpeditionPlay, INSTRUCTIONS } from './expedition-play';

export function FloorPanels({ activity: play }: { activity: ExpeditionPlay }): VNode | null {
  const { descent } = play;
  if (descent.status !== 'playing') return <ExpeditionEnding play={play} advice={adviceAfter(descent)} />;
  if (descent.isInCamp) return <CampCard play={play} />;
  if (descent.depth > 1) return null;
  const texts = INSTRUCTIONS.map((instruction) => t(`expedition.instructions.${instruction}`));
  return <Instruction texts={texts} shown={t(`expedition.instructions.${play.instruction}`)} />;
}
