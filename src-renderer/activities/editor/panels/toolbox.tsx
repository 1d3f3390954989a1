import {
  BrickWall,
  DoorOpen,
  Eraser,
  Fence,
  Lasso,
  type LucideIcon,
  Shovel,
  Signature,
  Sparkles,
  Square,
  SquareDashed,
  Waypoints,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Subject } from '#renderer/board/paint/art';
import { hasSquareCells } from '#renderer/board/scene/shapes';
import { Button } from '#renderer/widgets/button.tsx';
import { CheckField, NumberField } from '#renderer/widgets/fields.tsx';
import { submitting, useEscape } from '#renderer/widgets/hooks';
import { NameBox } from '#renderer/widgets/name-box.tsx';
import { Picture } from '#renderer/widgets/picture.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { SideCard } from '#renderer/widgets/side-card.tsx';
import type { EditorTool } from '#shared/editor/pen';
import { MAX_NAME_LENGTH } from '#shared/ipc/records';
import type { PieceName } from '#shared/pieces/kind';
import { FULL_HEALTH, isPieceName } from '#shared/pieces/pieces';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import type { Editor } from '../editor';
import { VerdictView } from './verdict-view';

const FACES: Readonly<Record<Exclude<EditorTool, PieceName>, LucideIcon | Subject>> = {
  wall: BrickWall,
  weakWall: Fence,
  dig: Shovel,
  solid: Square,
  erase: Eraser,
  way: Signature,
  area: SquareDashed,
  outline: Lasso,
  start: 'player',
  exit: 'exit',
  otherExit: DoorOpen,
  crossing: Waypoints,
  stairs: 'stairsUp',
};

export function Toolbox({ editor }: { editor: Editor }): VNode {
  const { director } = useShell();
  const tool = editor.tool.value;
  const leave = (): void => void director.backToGame();
  // Registered after the card's own handler, so that it gets Esc first.
  useEscape(() => editor.cancelStrokeOrArea() || leave());
  return (
    <SideCard label={t('editor.title')} size="medium" onClose={leave}>
      <div class="draft-name">
        <NameBox
          label={t('records.name')}
          name={editor.draft.contents.name}
          placeholder={t('editor.unnamed')}
          onRename={async (name) => editor.setContents({ name })}
        />
      </div>
      <fieldset class="tools" aria-label={t('editor.tools')}>
        {editor.tools.map((id) => (
          <ToolButton key={id} tool={id} isChosen={id === tool} onChoose={() => editor.choose(id)} />
        ))}
      </fieldset>
      <p class="tool-use muted" aria-live="polite">
        <strong>{textOf(tool, 'name')}.</strong> {textOf(tool, 'use')}
      </p>
      {(tool === 'way' || editor.filler.hasNewName) && hasSquareCells(editor.draft.grid) && (
        <NameForm editor={editor} />
      )}
      <FillControls editor={editor} />
      {tool !== 'way' && <HealthFields editor={editor} />}
      <VerdictView checker={editor.checker} />
    </SideCard>
  );
}

function textOf(tool: EditorTool, part: 'name' | 'use'): string {
  return t(isPieceName(tool) ? `pieces.${tool}.${part}` : `editor.tool.${tool}.${part}`);
}

function ToolButton({
  tool,
  isChosen,
  onChoose,
}: {
  tool: EditorTool;
  isChosen: boolean;
  onChoose: () => void;
}): VNode {
  const Face = isPieceName(tool) ? tool : FACES[tool];
  const name = textOf(tool, 'name');
  return (
    <button
      type="button"
      class="button plain tool"
      aria-label={name}
      aria-pressed={isChosen}
      title={name}
      onClick={onChoose}
    >
      {typeof Face === 'string' ? <Picture subject={Face} /> : <Face size={20} aria-hidden />}
      <span>{name}</span>
    </button>
  );
}

function NameForm({ editor }: { editor: Editor }): VNode {
  const { filler } = editor;
  return (
    <form class="row" onSubmit={submitting(() => filler.fill())}>
      <input
        type="text"
        aria-label={t('editor.typeName')}
        placeholder={t('editor.typeName')}
        maxLength={MAX_NAME_LENGTH}
        spellcheck={false}
        value={filler.name}
        onInput={({ currentTarget }) => filler.type(currentTarget.value)}
      />
      <button type="submit" class="button outlined label-always" disabled={!filler.name.trim()}>
        {t('editor.spell')}
      </button>
    </form>
  );
}

function FillControls({ editor }: { editor: Editor }): VNode {
  const { grid, contents } = editor.draft;
  const generators = useShell().catalogue.generators.filter(
    ({ needsSquares }) => !needsSquares || hasSquareCells(grid),
  );
  const { generator, hasNewName } = editor.filler;
  const what = editor.area.value.length > 0 ? 'area' : contents.way.length > 1 || hasNewName ? 'rest' : 'sheet';
  return (
    <div class="stack">
      <Button
        icon={Sparkles}
        label={t(`editor.carve.${what}`)}
        kind={what === 'sheet' ? 'outlined' : 'primary'}
        onClick={() => editor.fill()}
      />
      {['way', 'area'].includes(editor.tool.value) && (
        <select
          aria-label={t('newMaze.generator')}
          title={t('newMaze.generator')}
          value={generator.value}
          onChange={({ currentTarget }) => {
            generator.value = currentTarget.value;
          }}
        >
          {generators.map((entry) => (
            <option key={entry.id} value={entry.id}>
              {titleOf(entry)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

function HealthFields({ editor }: { editor: Editor }): VNode {
  const { board } = useShell();
  const { pieces } = editor.draft.contents;
  /** Holds what is typed while it is not a valid health. */
  const [typed, setTyped] = useState<number>();
  const setHealth = (health: number): void => {
    const fits = Number.isInteger(health) && health >= 1 && health <= FULL_HEALTH;
    setTyped(fits ? undefined : health);
    if (fits) editor.setContents({ pieces: pieces.with({ health }) });
  };
  const giveBackKeys = ({ key }: KeyboardEvent): void => {
    if (key === 'Enter') board.takeFocus();
  };
  return (
    <fieldset class="row stakes" onFocusOut={() => setTyped(undefined)} onKeyDown={giveBackKeys}>
      <NumberField
        label={t('hud.health')}
        min={1}
        max={FULL_HEALTH}
        value={typed ?? pieces.health}
        onChange={setHealth}
      />
      <CheckField
        label={t('editor.trapsVisible')}
        value={pieces.trapsVisible}
        onChange={(trapsVisible) => editor.setContents({ pieces: pieces.with({ trapsVisible }) })}
      />
    </fieldset>
  );
}
