import { Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../src-shared/text/translate';
import { Button } from './button';
import { useShell } from './shell-context';

export function CopyButton({ text, label, showLabel }: { text: string; label: string; showLabel?: 'never' }): VNode {
  const { notices } = useShell();
  const copy = (): void => {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    // The newer clipboard interface needs a permission, and the page is granted none.
    addEventListener('copy', fill);
    if (document.execCommand('copy')) notices.inform(t('share.copied'));
    removeEventListener('copy', fill);
  };
  return <Button icon={Copy} label={label} showLabel={showLabel} kind="outlined" onClick={copy} />;
}
