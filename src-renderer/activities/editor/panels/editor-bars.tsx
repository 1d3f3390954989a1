import { Play, Scaling } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { t } from '#shared/text/translate';

export function EditorTools(): VNode {
  const { panels } = useShell();
  return (
    <div class="pill">
      <CommandButton id="edit" icon={Play} label={t('editor.try')} kind="primary" cost="" />
      <CommandButton id="undo" label={t('puzzle.undo')} showLabel="never" cost="" />
      <CommandButton id="redo" label={t('editor.redo')} showLabel="never" />
      <Button icon={Scaling} label={t('editor.size')} showLabel="roomy" onClick={() => panels.open('resize')} />
      <CommandButton id="save" showLabel="roomy" />
      <CommandButton id="keep" showLabel="never" />
      <CommandButton id="export" label={t('editor.print')} showLabel="roomy" />
      <CommandButton id="share" label={t('editor.share')} showLabel="roomy" />
    </div>
  );
}

export function TrialTools({ canWait }: { canWait: boolean }): VNode {
  return (
    <div class="pill">
      <CommandButton id="edit" label={t('editor.back')} kind="primary" cost="" />
      <CommandButton id="undo" showLabel="never" cost="" />
      <CommandButton id="restart" showLabel="never" />
      {canWait && <CommandButton id="wait" showLabel="roomy" />}
      <CommandButton id="solvers" showLabel="roomy" cost="" />
      <CommandButton id="autopilot" showLabel="roomy" cost="" />
    </div>
  );
}
