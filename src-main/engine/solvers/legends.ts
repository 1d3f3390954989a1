import type { LegendEntry } from '../../../src-shared/ipc/catalogue';
import { Mark } from '../../../src-shared/recording/recording';

export const SEARCH_LEGEND: readonly LegendEntry[] = [
  { id: 'frontier', title: 'Waiting to be searched', mark: Mark.Frontier },
  { id: 'visited', title: 'Searched', mark: Mark.Visited },
];

export const BACK_LEGEND: readonly LegendEntry[] = [
  { id: 'frontier-back', title: 'Waiting, from the exit', mark: Mark.FrontierBack },
  { id: 'visited-back', title: 'Searched from the exit', mark: Mark.VisitedBack },
];

export const PATH_LEGEND: readonly LegendEntry[] = [
  { id: 'path', title: 'The present path', mark: Mark.Stack },
  { id: 'ruled-out', title: 'Ruled out', mark: Mark.Erased },
];
