import { ImagePlus, Type } from 'lucide-preact';
import type { VNode } from 'preact';
import { LinesField, NumberField } from '#renderer/widgets/fields.tsx';
import { PictureField } from '#renderer/widgets/picture-field.tsx';
import type { GridKind } from '#shared/grid/build';
import { OUTLINE_PICTURE_SIDE } from '#shared/ipc/catalogue';
import { MAX_GAME_SIDE, MIN_SIDE } from '#shared/maze/limits';
import { MAX_PHRASE_LENGTH } from '#shared/maze/phrase';
import { textMask, wordOfMask, wrappedTextMask } from '#shared/maze/text-mask';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { GridField } from './grid-pictures';
import { changed, DEFAULT_FORM, distinctSizes, type FormProps, MAX_RADIUS, type MazeForm } from './maze-form';

export const SIDES: { min: number; max: number } = { min: MIN_SIDE, max: MAX_GAME_SIDE };

const A_WORD = textMask('');
const RECTANGLE = 'M0 8h64v48h-64z';
const DISC = 'M0 32a32 32 0 0 0 64 0a32 32 0 0 0-64 0z';

/** What New maze starts with: the grid, the outline and the size. */
export function ShapeFields({ values, change }: FormProps): VNode {
  const { generators } = useApp().catalogue;
  const chooseGrid = (grid: GridKind): void => {
    const fits = grid === 'square' || !generators.find(({ id }) => id === values.generator)?.needsSquares;
    change(fits ? { grid } : { grid, generator: DEFAULT_FORM.generator, options: {} });
  };
  return (
    <>
      <GridField value={values.grid} onChange={chooseGrid} />
      <OutlineFields values={values} change={change} />
      <SizeFields values={values} change={change} />
    </>
  );
}

function OutlineFields({ values: { grid, mask }, change }: FormProps): VNode {
  const { catalogue, panels } = useApp();
  const word = wordOfMask(mask);
  const choices = [
    grid === 'polar'
      ? { id: '', title: t('newMaze.wholeDisc'), picture: silhouette(DISC) }
      : { id: '', title: t('newMaze.rectangle'), picture: silhouette(RECTANGLE) },
    ...catalogue.outlines.map((one) => ({ id: one.id, title: titleOf(one), picture: silhouette(one.path) })),
    { id: A_WORD, title: t('newMaze.aWord'), picture: <Type aria-hidden /> },
  ];
  return (
    <>
      <PictureField
        label={t('newMaze.outline')}
        choices={choices}
        value={word === undefined ? mask : A_WORD}
        onChange={(id) => change({ mask: id === A_WORD ? textMask(t('newMaze.firstWord')) : id })}
        isCompact
      >
        <button
          type="button"
          aria-label={t('command.fromPicture')}
          title={t('command.fromPicture')}
          onClick={() => panels.open('fromPicture')}
        >
          <ImagePlus aria-hidden />
        </button>
      </PictureField>
      {word !== undefined && (
        <LinesField
          label={t('newMaze.word')}
          maxLength={MAX_PHRASE_LENGTH}
          value={word}
          onChange={(typed) => change({ mask: wrappedTextMask(typed) })}
        />
      )}
    </>
  );
}

function silhouette(path: string): VNode {
  return (
    <svg viewBox={`0 0 ${OUTLINE_PICTURE_SIDE} ${OUTLINE_PICTURE_SIDE}`} aria-hidden="true">
      <path d={path} fill="currentColor" />
    </svg>
  );
}

function SizeFields({ values, change }: FormProps): VNode {
  const isRound = values.grid === 'polar';
  const inWords = ({ width, height, radius }: MazeForm): string =>
    isRound ? t('rings', { count: radius }) : t('size', { width, height });
  const field = (name: 'width' | 'height' | 'radius', range: typeof SIDES): VNode => (
    <NumberField
      key={name}
      label={t(`newMaze.${name}`)}
      {...range}
      value={values[name]}
      onChange={(value) => change({ size: 'exact', [name]: value })}
    />
  );
  return (
    <div class="size-fields">
      <PictureField
        label={t('newMaze.size')}
        choices={distinctSizes(values).map((size) => ({
          id: size,
          title: t(`newMaze.sizes.${size}`),
          detail: inWords(changed(values, { size })),
        }))}
        value={values.size}
        onChange={(size) => change({ size })}
      />
      <div class="field-pair">
        {isRound ? field('radius', { min: 1, max: MAX_RADIUS }) : [field('width', SIDES), field('height', SIDES)]}
      </div>
    </div>
  );
}
