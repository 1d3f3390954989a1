import type { VNode } from 'preact';
import { choicesOf, NumberField, SelectField } from '#renderer/widgets/fields.tsx';
import { GRID_KINDS, type GridKind, MAX_FLOORS } from '#shared/grid/build';
import type { GeneratorInfo } from '#shared/ipc/catalogue';
import { MAX_GAME_SIDE, MIN_SIDE } from '#shared/maze/limits';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { change, form, MAX_RADIUS } from './maze-form';

export const SIDES: { min: number; max: number } = { min: MIN_SIDE, max: MAX_GAME_SIDE };

/** The shape of the cells, and how many there are. */
export function GridFields({ generator }: { generator: GeneratorInfo }): VNode {
  const { generators } = useApp().catalogue;
  const values = form.value;
  const chooseGrid = (grid: GridKind): void => {
    const other = grid !== 'square' && generator.needsSquares && generators.find(({ needsSquares }) => !needsSquares);
    change({ grid, ...(other && { generator: other.id, options: {} }) });
  };
  const field = (name: 'width' | 'height' | 'radius' | 'floors' | 'weave', range: typeof SIDES): VNode => (
    <NumberField
      key={name}
      label={t(`newMaze.${name}`)}
      {...range}
      value={values[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  return (
    <>
      {values.grid === 'polar' ? (
        field('radius', { min: 1, max: MAX_RADIUS })
      ) : (
        <div class="field-pair">{[field('width', SIDES), field('height', SIDES)]}</div>
      )}
      <SelectField
        label={t('newMaze.grid')}
        choices={choicesOf(GRID_KINDS, 'newMaze.grids')}
        value={values.grid}
        onChange={chooseGrid}
      />
      <div class="field-pair">
        {field('floors', { min: 1, max: MAX_FLOORS })}
        {values.grid === 'square' && field('weave', { min: 0, max: 100 })}
      </div>
    </>
  );
}
