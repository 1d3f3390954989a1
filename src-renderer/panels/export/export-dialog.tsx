import { signal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { CheckField, ColourField, NumberField, SelectField, TextField } from '#renderer/widgets/fields.tsx';
import { Fold } from '#renderer/widgets/fold.tsx';
import { submitting } from '#renderer/widgets/hooks';
import { type JobState, useJob } from '#renderer/widgets/use-job';
import type { ExportPreview } from '#shared/ipc/exchange';
import {
  type CompleteOptions,
  EXPORT_OPTION_LIST,
  EXPORT_OPTIONS,
  type ExportOptionName,
  type ExportOptionSpec,
  type ExportOptions,
  inWholePixels,
  isInRange,
  NO_COLOUR,
  type PrintAs,
  withDefaults,
} from '#shared/print/export-options';
import { formatNameOf } from '#shared/text/format';
import { textOf } from '#shared/text/remark';
import { currentLanguage, t, translateOr } from '#shared/text/translate';
import { useApp } from '../app-context';
import { FormatField, isMainFormat } from './format-field';
import { useChallenge } from './page-to-send';
import { PageView } from './page-view';
import { chosenPaper, PaperField, PrintAsField, paperTitle } from './print-fields';
import { useSaving } from './use-saving';

/** These options have controls of their own. Every other option gets a field for its kind. */
const OWN_CONTROLS = ['solution', 'printAs', 'paper', 'card', 'rules'] as const;
type FieldName = Exclude<ExportOptionName, (typeof OWN_CONTROLS)[number]>;
const FIELDS = EXPORT_OPTION_LIST.filter((option): option is [FieldName, ExportOptionSpec] =>
  OWN_CONTROLS.every((name) => name !== option[0]),
);

/** This lives outside the dialog, so that the dialog opens again as it was left. The solution is not remembered. */
const kept = signal<{ format?: string; options: CompleteOptions }>({ options: withDefaults({}) });

const USUAL = { svg: withDefaults({}), pixels: inWholePixels(withDefaults({})) };

export function ExportDialog(): VNode {
  const { assistance, catalogue, client, director, editing, panels } = useApp();
  const [solution, setSolution] = useState(false);
  const [card, setCard] = useState(false);
  const [printAs, setPrintAs] = useState<PrintAs>();
  const [hideTraps, setHideTraps] = useState(true);
  const save = useSaving(t('work.exporting'));
  const [asked] = useState(panels.subjects.export?.format);
  // In the editor, the button that opens this dialog says "Print".
  const [format, setFormat] = useState(asked ?? kept.value.format ?? (editing.isOpen ? 'pdf' : 'png'));
  const setup = director.setup.value;
  const writers = catalogue.writers.filter(({ anyGrid }) => anyGrid || !setup || setup.maze.grid.isPlainSquare);
  const writer = writers.find(({ id }) => id === format) ?? writers.find(({ styled }) => styled) ?? writers[0];
  const isPage = writer.id === 'html';
  const { challenge, fields: challengeFields } = useChallenge(isPage ? setup : undefined);
  const isSvg = writer.id === 'svg';
  const inPixels = inWholePixels(kept.value.options);
  const values = {
    ...(isSvg ? kept.value.options : inPixels),
    solution,
    card,
    printAs,
    paper: chosenPaper.value,
    rules: setup?.rules,
  };
  const taken = EXPORT_OPTION_LIST.filter(([, { appliesTo }]) => appliesTo(writer));
  const options: ExportOptions = Object.fromEntries(taken.map(([name]) => [name, values[name]]));
  const order = { maze: setup?.id ?? '', format: writer.id, options, hideTraps, language: currentLanguage() };
  const inRange = taken.every(([name, spec]) => spec.kind !== 'number' || isInRange(spec, Number(values[name])));
  // What the file leaves out depends on these values, so saving waits until the preview has reported on them.
  const subject = JSON.stringify([order.maze, order.format, options.solution, options.card, printAs, hideTraps]);
  const preview = useJob(
    async (job) => (inRange ? { ...(await client.call('export.preview', { job, ...order })), subject } : undefined),
    [JSON.stringify(order)],
  );
  const current = preview.value?.subject === subject ? preview.value : undefined;
  const isWaiting = (preview.busy && !current) || (isPage && !challenge);
  const hidesTraps = current?.hidesTraps ?? false;
  useEffect(() => {
    if (!hidesTraps) return;
    // This asks first only if seeing the traps would help the player in the current game.
    const isWanted = signal(true);
    void assistance.permit(
      'traps',
      order.maze,
      () => setHideTraps(false),
      () => isWanted.value,
    );
    return () => {
      isWanted.value = false;
    };
  }, [hidesTraps]);
  const change = (changes: ExportOptions): void => {
    kept.value = { format, options: { ...kept.value.options, ...changes } };
  };
  const chooseFormat = (id: string): void => {
    setFormat(id);
    kept.value = { ...kept.value, format: id };
  };
  /** For a switch that puts the solution on the screen. */
  const askingFirst =
    (set: (wanted: boolean) => void) =>
    (wanted: boolean): void => {
      const show = (): void => set(wanted);
      if (wanted) void assistance.permit('solution', order.maze, show, () => panels.dialog.value === 'export');
      else show();
    };
  const submit = submitting(() => {
    if (!isWaiting) void save((job) => client.call('export.file', { job, ...order, challenge }));
  });
  // The form has two columns, with the colours in the right one.
  const fields = FIELDS.filter(([, { appliesTo }]) => appliesTo(writer));
  const colours = fields.filter(([, { kind }]) => kind === 'colour');
  const others = fields.filter((field) => !colours.includes(field));
  const inRows = fields.flatMap((_, row) => [others.at(row), colours.at(row)]).filter((field) => field !== undefined);
  const changes = [
    !isMainFormat(writer.id) && nameOfFormat(writer.id),
    options.solution === true && t('exporting.solution'),
    options.printAs !== undefined && t(`exporting.printAs.${options.printAs}`),
    ...fields.map(([name]) => values[name] !== USUAL[isSvg ? 'svg' : 'pixels'][name] && t(`exporting.${name}`)),
  ].filter((text) => text !== false);
  return (
    <Dialog title={t(asked === 'pdf' ? 'exporting.printTitle' : 'exporting.title')} size="wide">
      <form class="with-preview paper" onSubmit={submit}>
        <div class="field-column">
          <FormatField value={writer.id} onChange={chooseFormat} />
          {isMainFormat(writer.id) && (
            <p class="muted">{t(`exporting.advice.${writer.id}`, { paper: paperTitle(chosenPaper.value) })}</p>
          )}
          {options.card !== undefined && (
            <CheckField label={t('exporting.card')} value={card} onChange={askingFirst(setCard)} />
          )}
          {isPage && challengeFields}
          <Fold title={t('exporting.more')} changes={changes}>
            <div class="whole-row stack">
              <SelectField
                label={t('exporting.format')}
                choices={writers.map(({ id }) => ({ id, title: nameOfFormat(id) }))}
                value={writer.id}
                onChange={chooseFormat}
              />
              <p class="muted">{formatNameOf('writers', writer)}</p>
              {writers.length < catalogue.writers.length && <p class="muted">{t('exporting.onlySquares')}</p>}
              {options.paper && <PaperField />}
              {(preview.value?.printAs || (printAs && preview.error)) && (
                <PrintAsField value={printAs ?? preview.value?.printAs} onChange={setPrintAs} />
              )}
              {writer.showsSolution && (
                <CheckField label={t('exporting.solution')} value={solution} onChange={askingFirst(setSolution)} />
              )}
            </div>
            {inRows.map(([name, spec]) => (
              <ExportField
                key={name}
                label={t(`exporting.${name}`)}
                spec={spec}
                takesFractions={isSvg}
                value={spec.kind === 'colour' ? inPixels[name] : values[name]}
                onChange={(value) => change({ [name]: value })}
              />
            ))}
            {isSvg && (
              <CheckField
                label={t('exporting.noBackground')}
                value={values.floorColour === NO_COLOUR}
                onChange={(isBare) => change({ floorColour: isBare ? NO_COLOUR : EXPORT_OPTIONS.floorColour.initial })}
              />
            )}
          </Fold>
        </div>
        <FilePreview {...preview} />
        <div class="form-end">
          <p class="caution" role="status">
            {current?.losses.map(textOf).join(' ')}
          </p>
          <button type="submit" class="button primary" disabled={isWaiting}>
            <Download size={18} aria-hidden />
            {t('exporting.save')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function nameOfFormat(id: string): string {
  return translateOr(`exporting.names.${id}`, id);
}

interface ExportFieldProps {
  readonly label: string;
  readonly spec: ExportOptionSpec;
  readonly takesFractions: boolean;
  readonly value: ExportOptions[ExportOptionName];
  readonly onChange: (value: ExportOptions[ExportOptionName]) => void;
}

function ExportField({ spec, takesFractions, value, ...field }: ExportFieldProps): VNode {
  if (spec.kind === 'switch') return <CheckField {...field} value={Boolean(value)} />;
  if (spec.kind === 'colour') return <ColourField {...field} value={String(value)} />;
  if (spec.kind === 'number') {
    const fractions = takesFractions && spec.fractionsFrom && { min: spec.fractionsFrom, step: 'any' as const };
    return <NumberField {...field} min={spec.min} max={spec.max} {...fractions} value={Number(value)} />;
  }
  const onChange = (length: string): void => field.onChange(length || undefined);
  return <TextField {...field} placeholder="150mm" maxLength={20} value={String(value ?? '')} onChange={onChange} />;
}

export function FilePreview({ value, error, busy }: JobState<ExportPreview | undefined>): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const png = value?.png;
  useEffect(() => {
    if (!png) return;
    // The PNG is drawn on a canvas, because the content security policy forbids images with a blob: address.
    void createImageBitmap(new Blob([png as Uint8Array<ArrayBuffer>])).then((bitmap) => {
      if (!ref.current) return;
      Object.assign(ref.current, { width: bitmap.width, height: bitmap.height })
        .getContext('2d')
        ?.drawImage(bitmap, 0, 0);
    });
  }, [png]);
  return (
    <div class="live-preview paper-preview" aria-busy={busy}>
      {png && <canvas ref={ref} role="img" aria-label={t('exporting.preview')} />}
      {value?.page && <PageView page={value.page} />}
      {value?.text && <pre>{value.text}</pre>}
      {value && !png && !value.page && !value.text && <p class="muted">{t('exporting.noPreview')}</p>}
      {error && !busy && <p role="alert">{error.message}</p>}
    </div>
  );
}
