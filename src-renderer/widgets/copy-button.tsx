import { Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '#shared/text/translate';
import { Button } from './button';
import { useShell } from './shell-context';

interface CopyButtonProps {
  readonly text: string;
  readonly label: string;
  readonly showLabel?: 'never';
  /** What to say afterwards, if the text is no code. */
  readonly done?: string;
}

export function CopyResultButton(props: Pick<CopyButtonProps, 'text' | 'showLabel'>): VNode {
  return <CopyButton {...props} label={t('dailies.copy')} done={t('dailies.copied')} />;
}

export function CopyButton({ text, label, showLabel, done = t('share.copied') }: CopyButtonProps): VNode {
  const { notices } = useShell();
  const copy = (): void => {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    // The newer clipboard interface needs a permission, and the page is granted none.
    addEventListener('copy', fill);
    if (document.execCommand('copy')) notices.inform(done);
    removeEventListener('copy', fill);
  };
  return <Button icon={Copy} label={label} showLabel={showLabel} kind="outlined" onClick={copy} />;
}
