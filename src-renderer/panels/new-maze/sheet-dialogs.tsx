import { Pencil } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Editor } from '#renderer/activities/editor/editor';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { choicesOf, NumberField, SelectField } from '#renderer/widgets/fields.tsx';
import { submitting } from '#renderer/widgets/hooks';
import { useJob } from '#renderer/widgets/use-job';
import { MAX_EDITED_SIDE, type SheetSize } from '#shared/editor/sheet';
import { GRID_KINDS, type GridKind, MAX_FLOORS, radiusOfSide, sideOfRadius } from '#shared/grid/build';
import { MIN_SIDE } from '#shared/maze/limits';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { MAX_RADIUS } from './maze-form';

const SHEETS = {
  puzzle: { width: 8, height: 7, floors: 1, radius: 4 },
  maze: { width: 20, height: 16, floors: 1, radius: 9 },
  name: { width: 36, height: 20, floors: 1, radius: 16 },
} as const;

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
        go={t('editor.begin')}
        onSubmit={(size) => editing.draw(kind, size, isForName ? 'way' : 'wall')}
      >
        <div class="whole-row choices sheets">
          {(['puzzle', 'maze', 'name'] as const).map((id) => (
            <Button
              key={id}
              label={t(`editor.sheet.${id}`)}
              kind="outlined"
              pressed={form === SHEETS[id]}
              onClick={() => {
                setForm(SHEETS[id]);
                setIsForName(id === 'name');
              }}
            />
          ))}
        </div>
        <SelectField
          label={t('newMaze.grid')}
          choices={choicesOf(GRID_KINDS, 'newMaze.grids')}
          value={kind}
          onChange={setKind}
        />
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
  readonly onSubmit: (size: SheetSize) => unknown;
  readonly children?: ComponentChildren;
}

function SizeForm({ kind, form, go, onChange, onSubmit, children }: SizeFormProps): VNode {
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
  const submit = submitting(() => {
    const side = sideOfRadius(form.radius);
    onSubmit(kind === 'polar' ? { ...form, width: side, height: side } : form);
  });
  return (
    <form class="form" onSubmit={submit}>
      {children}
      {field('floors', 1, MAX_FLOORS)}
      {children === undefined && <span />}
      {kind === 'polar'
        ? field('radius', 1, MAX_RADIUS)
        : [field('width', MIN_SIDE, MAX_EDITED_SIDE), field('height', MIN_SIDE, MAX_EDITED_SIDE)]}
      <button type="submit" class="button primary whole-row">
        {go}
      </button>
    </form>
  );
}
