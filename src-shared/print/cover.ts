export const COVER_DESIGNS = ['sunburst', 'night', 'tiles'] as const;
export type CoverDesignName = (typeof COVER_DESIGNS)[number];

/** The paper of a book's pages, whose thickness decides the width of the spine. */
export const STOCKS = ['white', 'cream'] as const;
export type Stock = (typeof STOCKS)[number];

export interface CoverOrder {
  /** By default it suits the age of the readers. */
  readonly design?: CoverDesignName;
  readonly stock?: Stock;
}
