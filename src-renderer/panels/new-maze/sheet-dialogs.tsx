import { Pencil } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Editor } from '#renderer/activities/editor/editor';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { NumberField } from '#renderer/widgets/fields.tsx';
import { submitting } from '#renderer/widgets/hooks';
import { PictureField } from '#renderer/widgets/picture-field.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { MAX_EDITED_SIDE, type SheetSize } from '#shared/editor/sheet';
import { type GridKind, MAX_FLOORS, radiusOfSide, sideOfRadius } from '#shared/grid/build';
import { MIN_SIDE } from '#shared/maze/limits';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { GridField, GridPicture } from './grid-pictures';
import { MAX_RADIUS } from './maze-form';

const SHEETS = {
  puzzle: { width: 8, height: 7, floors: 1, radius: 4 },
  maze: { width: 20, height: 16, floors: 1, radius: 9 },
  name: { width: 36, height: 20, floors: 1, radius: 16 },
} as const;

const SHEET_NAMES = ['puzzle', 'maze', 'name'] as const;

type SheetName = keyof typeof SHEETS;
type SheetForm = SheetSize & { readonly radius: number };

/** The ways into the editor: a blank sheet, the draft that waits, and the maze in play. */
export function DrawDialog(): VNode {
  const { editing, stage } = useApp();
  const [kind, setKind] = useState<GridKind>('square');
  const [form, setForm] = useState<SheetForm>(SHEETS.maze);
  const [isForName, setIsForName] = useState(false);
  const { value: waits } = useJob(() => editing.hasClosedDraft(), []);
  return (
    <Dialog title={t('editor.drawTitle')}>
      <SizeForm
        kind={kind}
        form={form}
        onChange={setForm}
        onSheet={(name) => setIsForName(name === 'name')}
        go={t('editor.begin')}
        onSubmit={(size) => editing.draw(kind, size, isForName ? 'way' : 'wall')}
      >
        <GridField value={kind} onChange={setKind} />
      </SizeForm>
      <div class="choices">
        {waits && (
          <Button icon={Pencil} label={t('editor.goOn')} kind="outlined" onClick={() => editing.resumeDraft()} />
        )}
        {!stage.coversGame && <CommandButton id="edit" icon={null} label={t('editor.editThis')} kind="outlined" />}
      </div>
    </Dialog>
  );
}

export function ResizeDialog(): VNode {
  const { stage, panels } = useApp();
  const editor = stage.activityOf(Editor);
  const size = editor?.size ?? SHEETS.maze;
  const [form, setForm] = useState<SheetForm>({ ...size, radius: radiusOfSide(size.width) });
  return (
    <Dialog title={t('editor.size')}>
      <p class="muted">{t('editor.aboutSize', { limit: MAX_EDITED_SIDE })}</p>
      <SizeForm
        kind={editor?.draft.grid.build?.kind ?? 'square'}
        form={form}
        onChange={setForm}
        go={t('editor.resize')}
        onSubmit={(wanted) => editor?.resize(wanted) && panels.closeDialog()}
      />
    </Dialog>
  );
}

interface SizeFormProps {
  readonly kind: GridKind;
  readonly form: SheetForm;
  readonly go: string;
  readonly onChange: (form: SheetForm) => void;
  readonly onSheet?: (name: SheetName) => void;
  readonly onSubmit: (size: SheetSize) => unknown;
  readonly children?: ComponentChildren;
}

function SizeForm({ kind, form, go, onChange, onSheet, onSubmit, children }: SizeFormProps): VNode {
  const field = (name: keyof SheetForm, min: number, max: number): VNode => (
    <NumberField
      key={name}
      label={t(`newMaze.${name}`)}
      min={min}
      max={max}
      value={form[name]}
      onChange={(value) => onChange({ ...form, [name]: value })}
    />
  );
  const sizeOf = (sheet: SheetForm): SheetSize => {
    const side = sideOfRadius(sheet.radius);
    return kind === 'polar' ? { ...sheet, width: side, height: side } : sheet;
  };
  const sheets = SHEET_NAMES.map((id) => ({ id, ...sizeOf(SHEETS[id]) }));
  const size = sizeOf(form);
  const submit = submitting(() => onSubmit(size));
  return (
    <form class="field-column" onSubmit={submit}>
      {children}
      <PictureField
        label={t('newMaze.size')}
        choices={sheets.map(({ id, width, height }) => ({
          id,
          title: t(`editor.sheet.${id}`),
          picture: <GridPicture kind={kind} width={width} height={height} />,
        }))}
        value={sheets.find(({ width, height }) => width === size.width && height === size.height)?.id}
        onChange={(id) => {
          onChange({ ...SHEETS[id], floors: form.floors });
          onSheet?.(id);
        }}
        takesFocus={!children}
      />
      <div class="field-pair">
        {kind === 'polar'
          ? field('radius', 1, MAX_RADIUS)
          : [field('width', MIN_SIDE, MAX_EDITED_SIDE), field('height', MIN_SIDE, MAX_EDITED_SIDE)]}
        {field('floors', 1, MAX_FLOORS)}
      </div>
      <button type="submit" class="button primary">
        {go}
      </button>
    </form>
  );
}
