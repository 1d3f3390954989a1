import {
  BookmarkPlus,
  Hourglass,
  Navigation,
  Pencil,
  Play,
  Printer,
  Redo2,
  RotateCcw,
  Route,
  Save,
  Scaling,
  Share2,
  Undo2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { t } from '#shared/text/translate';

export function EditorTools(): VNode {
  const { panels } = useShell();
  return (
    <div class="pill">
      <CommandButton id="edit" icon={Play} label={t('editor.try')} kind="primary" cost="" />
      <CommandButton id="undo" icon={Undo2} label={t('puzzle.undo')} showLabel="never" cost="" />
      <CommandButton id="redo" icon={Redo2} label={t('editor.redo')} showLabel="never" />
      <Button icon={Scaling} label={t('editor.size')} showLabel="roomy" onClick={() => panels.open('resize')} />
      <CommandButton id="save" icon={Save} showLabel="roomy" />
      <CommandButton id="keep" icon={BookmarkPlus} showLabel="never" />
      <CommandButton id="export" icon={Printer} label={t('editor.print')} showLabel="roomy" />
      <CommandButton id="share" icon={Share2} label={t('editor.share')} showLabel="roomy" />
    </div>
  );
}

export function TrialTools({ canWait }: { canWait: boolean }): VNode {
  return (
    <div class="pill">
      <CommandButton id="edit" icon={Pencil} label={t('editor.back')} kind="primary" cost="" />
      <CommandButton id="undo" icon={Undo2} showLabel="never" cost="" />
      <CommandButton id="restart" icon={RotateCcw} showLabel="never" />
      {canWait && <CommandButton id="wait" icon={Hourglass} showLabel="roomy" />}
      <CommandButton id="solvers" icon={Route} showLabel="roomy" cost="" />
      <CommandButton id="autopilot" icon={Navigation} showLabel="roomy" cost="" />
    </div>
  );
}
