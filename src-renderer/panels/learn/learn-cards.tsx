import type { VNode } from 'preact';
import { ExperimentCards } from '../experiments/experiment-cards';
import { AlgorithmCards } from './algorithm-cards';

/** Home puts these in a grid of class `picture-cards`, under the heading Learn. */
export function LearnCards(): VNode {
  return (
    <>
      <AlgorithmCards />
      <ExperimentCards />
    </>
  );
}
