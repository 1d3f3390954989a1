import type { VNode } from 'preact';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { ExperimentCards } from '../experiments/experiment-cards';

/** Home puts these in a grid of class `picture-cards`, under the heading Learn. */
export function LearnCards(): VNode {
  return (
    <>
      <CommandButton id="making" kind="outlined" />
      <ExperimentCards />
    </>
  );
}
