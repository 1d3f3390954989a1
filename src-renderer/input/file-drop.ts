import { t } from '../../src-shared/text/translate';

/** Files dropped or pasted anywhere on the window; pasted text counts as one. While one hovers, the page has the class `dropping`. */
export function listenForFiles(onFile: (file: File) => void): void {
  const mark = (dropping: boolean): boolean => document.body.classList.toggle('dropping', dropping);
  addEventListener('dragover', (event) => {
    if (mark(event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault();
  });
  addEventListener('dragleave', (event) => event.relatedTarget || mark(false));
  addEventListener('paste', ({ target, clipboardData }) => {
    if (target instanceof Element && target.closest('dialog, input:not([type=checkbox], [type=radio])')) return;
    const text = clipboardData?.getData('text/plain');
    const file = clipboardData?.files[0] ?? (text ? new File([text], t('preview.pasted')) : undefined);
    if (file) onFile(file);
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    mark(false);
    if (!file) return;
    event.preventDefault();
    onFile(file);
  });
}
