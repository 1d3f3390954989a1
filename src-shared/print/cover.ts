import type { Age, BookOrder } from './book';

export const COVER_DESIGNS = ['sunburst', 'night', 'tiles'] as const;
export type CoverDesignName = (typeof COVER_DESIGNS)[number];

/** The paper of a book's pages, whose thickness decides the width of the spine. The first is the default. */
export const STOCKS = ['white', 'cream'] as const;
export type Stock = (typeof STOCKS)[number];

export interface CoverOrder {
  /** By default it suits the age of the readers. */
  readonly design?: CoverDesignName;
  readonly stock?: Stock;
}

const DESIGN_FOR: Readonly<Record<Age, CoverDesignName>> = {
  '3-5': 'sunburst',
  '6-8': 'sunburst',
  '9-12': 'tiles',
  teens: 'night',
  adults: 'night',
};

export function designOf({ cover, age }: Pick<BookOrder, 'cover' | 'age'>): CoverDesignName {
  return cover?.design ?? (age ? DESIGN_FOR[age] : 'tiles');
}
