import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { CheckField, ColourField, NumberField, SelectField, TextField } from '#renderer/widgets/fields.tsx';
import { type Outcome, useJob } from '#renderer/widgets/use-job';
import type { ExportPreview } from '#shared/ipc/exchange';
import type { PrintAs } from '#shared/print/print-as';
import {
  DEFAULT_STYLE,
  inWholePixels,
  NO_COLOUR,
  type PictureStyle,
  STYLE_LIMITS,
  THINNEST_WALL,
} from '#shared/print/style';
import { formatNameOf } from '#shared/text/format';
import { textOf } from '#shared/text/remark';
import { currentLanguage, t, translateOr } from '#shared/text/translate';
import { useApp } from '../app-context';
import { chosenPaper, PaperField } from './paper-field';
import { PrintAsField } from './print-as-field';
import { SheetView } from './sheet-view';

const SIZES = ['cellSize', 'wallWidth', 'margin'] as const;
const COLOURS = ['wallColour', 'floorColour', 'solutionColour'] as const;

/** Outside the dialog, so that it opens again as it was left. The solution is asked for afresh each time. */
const kept = signal<{ format?: string; style: PictureStyle }>({ style: DEFAULT_STYLE });

export function ExportDialog(): VNode {
  const { assistance, catalogue, client, director, files, panels } = useApp();
  const [withSolution, setWithSolution] = useState(false);
  const [printAs, setPrintAs] = useState<PrintAs>();
  const [hideTraps, setHideTraps] = useState(true);
  // The editor's button offers to print.
  const { format = director.workshop.isOpen ? 'pdf' : 'png' } = kept.value;
  const setup = director.setup.value;
  const writers = catalogue.writers.filter(({ anyGrid }) => anyGrid || !setup?.maze.grid.build);
  const writer = writers.find(({ id }) => id === format) ?? writers.find(({ styled }) => styled) ?? writers[0];
  const isVector = writer.id === 'svg';
  const style = isVector ? kept.value.style : writer.styled ? inWholePixels(kept.value.style) : DEFAULT_STYLE;
  const limitsOf = (size: (typeof SIZES)[number]): { min: number; max: number; step?: 'any' } =>
    isVector && size === 'wallWidth' ? { ...STYLE_LIMITS[size], min: THINNEST_WALL, step: 'any' } : STYLE_LIMITS[size];
  const order = {
    maze: setup?.id ?? '',
    format: writer.id,
    solution: withSolution && writer.showsSolution,
    printAs,
    hideTraps,
    style,
    paper: chosenPaper.value,
    language: currentLanguage(),
  };
  const inRange = SIZES.every((size) => {
    const value = order.style[size];
    const { min, max, step } = limitsOf(size);
    return (step || Number.isInteger(value)) && value >= min && value <= max;
  });
  // What a file leaves out depends on these. Nothing is saved until that has been said for the present ones.
  const subject = JSON.stringify([order.maze, order.format, order.solution, printAs, hideTraps]);
  const preview = useJob(
    async (job) => (inRange ? { ...(await client.call('export.preview', { job, ...order })), subject } : undefined),
    [JSON.stringify(order)],
  );
  const current = preview.value?.subject === subject ? preview.value : undefined;
  const isWaiting = preview.busy && !current;
  const hidesTraps = current?.hidesTraps ?? false;
  useEffect(() => {
    if (!hidesTraps) return;
    const show = (): boolean => {
      setHideTraps(false);
      return true;
    };
    // This asks only a player for whom the sight of them is help.
    const isWanted = signal(true);
    void assistance.permit('traps', order.maze, show, () => isWanted.value);
    return () => {
      isWanted.value = false;
    };
  }, [hidesTraps]);
  const restyle = (changes: Partial<PictureStyle>): void => {
    kept.value = { format, style: { ...style, ...changes } };
  };
  const chooseSolution = (wanted: boolean): void => {
    const show = (): boolean => {
      setWithSolution(wanted);
      return true;
    };
    if (wanted) void assistance.permit('solution', order.maze, show, () => panels.dialog.value === 'export');
    else show();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!isWaiting) void files.export(order);
  };
  return (
    <Dialog title={t('exporting.title')} size="wide">
      <form class="with-preview paper" onSubmit={submit}>
        <div class="form">
          <div class="whole-row stack">
            <SelectField
              label={t('exporting.format')}
              choices={writers.map(({ id }) => ({ id, title: translateOr(`exporting.names.${id}`, id) }))}
              value={writer.id}
              onChange={(id) => {
                kept.value = { ...kept.value, format: id };
              }}
            />
            <p class="muted">{formatNameOf('writers', writer)}</p>
            {writers.length < catalogue.writers.length && <p class="muted">{t('exporting.onlySquares')}</p>}
            {writer.id === 'pdf' && <PaperField />}
            {(preview.value?.printAs || (printAs && preview.error)) && (
              <PrintAsField value={printAs ?? preview.value?.printAs} onChange={setPrintAs} />
            )}
            {writer.showsSolution && (
              <CheckField label={t('exporting.solution')} value={withSolution} onChange={chooseSolution} />
            )}
          </div>
          {writer.styled &&
            SIZES.flatMap((size, at) => [
              <NumberField
                key={size}
                label={t(`exporting.${size}`)}
                {...limitsOf(size)}
                value={style[size]}
                onChange={(value) => restyle({ [size]: value })}
              />,
              <ColourField
                key={COLOURS[at]}
                label={t(`exporting.${COLOURS[at]}`)}
                value={inWholePixels(style)[COLOURS[at]]}
                onChange={(value) => restyle({ [COLOURS[at]]: value })}
              />,
            ])}
          {isVector && (
            <>
              <TextField
                label={t('exporting.size')}
                placeholder="150mm"
                maxLength={20}
                value={style.size ?? ''}
                onChange={(size) => restyle({ size: size || undefined })}
              />
              <CheckField
                label={t('exporting.noBackground')}
                value={style.floorColour === NO_COLOUR}
                onChange={(isBare) => restyle({ floorColour: isBare ? NO_COLOUR : DEFAULT_STYLE.floorColour })}
              />
            </>
          )}
        </div>
        <Glimpse {...preview} />
        <div class="form-end">
          <p class="caution" role="status">
            {current?.losses.map(textOf).join(' ')}
          </p>
          <button type="submit" class="button primary" disabled={isWaiting}>
            {t('exporting.go')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function Glimpse({ value, error, busy }: Outcome<ExportPreview | undefined>): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const png = value?.png;
  useEffect(() => {
    if (!png) return;
    // The page's policy admits no picture by address, but may draw one.
    void createImageBitmap(new Blob([png as Uint8Array<ArrayBuffer>])).then((bitmap) => {
      if (!ref.current) return;
      Object.assign(ref.current, { width: bitmap.width, height: bitmap.height })
        .getContext('2d')
        ?.drawImage(bitmap, 0, 0);
    });
  }, [png]);
  return (
    <div class="live-preview paper-preview">
      {png && <canvas ref={ref} role="img" aria-label={t('exporting.preview')} />}
      {value?.sheet && <SheetView sheet={value.sheet} />}
      {value?.text && <pre>{value.text}</pre>}
      {value && !png && !value.sheet && !value.text && <p class="muted">{t('exporting.noPreview')}</p>}
      {error && !busy && <p role="alert">{error.message}</p>}
    </div>
  );
}
