import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { PictureField } from '#renderer/widgets/picture-field.tsx';
import { blankDraft } from '#shared/editor/sheet';
import { GRID_KINDS, type GridKind } from '#shared/grid/build';
import { t } from '#shared/text/translate';

/** Just enough cells to show the pattern. */
const SAMPLES = { square: [4, 4], hex: [4, 4], triangle: [7, 4], polar: [5, 5] } as const;
const MARGIN = 0.1;

export function GridField({ value, onChange }: { value: GridKind; onChange: (grid: GridKind) => void }): VNode {
  const choices = GRID_KINDS.map((id) => ({
    id,
    title: t(`newMaze.grids.${id}`),
    picture: <GridPicture kind={id} width={SAMPLES[id][0]} height={SAMPLES[id][1]} />,
  }));
  return <PictureField label={t('newMaze.grid')} choices={choices} value={value} onChange={onChange} takesFocus />;
}

/** The cells of an empty grid. */
export function GridPicture({ kind, width, height }: { kind: GridKind; width: number; height: number }): VNode {
  return useMemo(() => {
    const { geometry, size } = blankDraft(kind, { width, height, floors: 1 }).grid;
    const cells = Array.from({ length: size }, (_, cell) => geometry.corners(cell).map(({ x, y }) => `${x} ${y}`));
    const viewBox = [-MARGIN, -MARGIN, geometry.width + 2 * MARGIN, geometry.height + 2 * MARGIN].join(' ');
    return (
      <svg class={`grid-picture ${size > 100 ? 'fine' : ''}`} viewBox={viewBox} aria-hidden="true">
        <path d={cells.map((corners) => `M${corners.join('L')}Z`).join('')} />
      </svg>
    );
  }, [kind, width, height]);
}
