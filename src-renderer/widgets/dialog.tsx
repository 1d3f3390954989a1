import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '#shared/text/translate';
import { Button } from './button';
import { useEscape } from './hooks';
import { Messages } from './messages';
import { useServices } from './shell-context';

interface DialogProps {
  readonly title: string;
  readonly size?: 'narrow' | 'wide' | 'full';
  readonly children: ComponentChildren;
}

/** A modal panel. The game waits behind it. */
export function Dialog({ title, size = 'narrow', children }: DialogProps): VNode {
  const { panels, notices } = useServices();
  const ref = useRef<HTMLDialogElement>(null);
  const close = (): void => panels.closeDialog();
  useEscape(close);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={`card dialog ${size}`}
      aria-label={title}
      onCancel={close}
      // An error in a dialog is about its fields as they were.
      onInputCapture={() => notices.clearError()}
      onMouseDown={({ target }) => target === ref.current && close()}
    >
      <div class="dialog-body">
        <h2>{title}</h2>
        {children}
        <div class="corner">
          <Button icon={X} label={t('close')} showLabel="never" onClick={close} />
        </div>
      </div>
      {/* All that lies outside a modal dialog is dimmed and inert. */}
      <Messages />
    </dialog>
  );
}
