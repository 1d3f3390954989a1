import type { VNode } from 'preact';
import { CopyButton } from '#renderer/widgets/copy-button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { t } from '#shared/text/translate';
import { MousePicture } from './experiment-cards';
import { MOUSE_COMMANDS, MOUSE_FILE, MOUSE_PROGRAM } from './text-to-copy';
import './experiments.css';

/** What the mouse in the picture would ask and hear. */
const DIALOGUE = [
  ['wallLeft', 'true'],
  ['wallFront', 'false'],
  ['moveForward', 'ack'],
];

/** Says how to run a program from the console. The page itself never runs one. */
export function MicromouseDialog(): VNode {
  return (
    <Dialog title={t('ownMouse.title')} size="wide">
      <div class="own-mouse">
        <div class="field-column">
          <MousePicture />
          <p>{t('ownMouse.about')}</p>
          <pre>{DIALOGUE.map(([command, answer]) => `${command.padEnd(12)}→ ${answer}`).join('\n')}</pre>
        </div>
        <div class="field-column">
          <TextToCopy
            title={`1. ${t('ownMouse.program', { name: MOUSE_FILE })}`}
            text={MOUSE_PROGRAM}
            label={t('ownMouse.copyProgram')}
          />
          <TextToCopy title={`2. ${t('ownMouse.commands')}`} text={MOUSE_COMMANDS} label={t('ownMouse.copyCommands')} />
          <p class="muted">{t('ownMouse.more')}</p>
        </div>
      </div>
    </Dialog>
  );
}

function TextToCopy({ title, text, label }: { title: string; text: string; label: string }): VNode {
  return (
    <div class="stack">
      <div class="row spread">
        <p>{title}</p>
        <CopyButton text={text} label={label} showLabel="never" done={t('chart.copied')} />
      </div>
      <pre class="selectable">{text}</pre>
    </div>
  );
}
