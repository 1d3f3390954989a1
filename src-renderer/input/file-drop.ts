/** Files dropped, and files or text pasted, anywhere on the window. While one hovers, the page has the class `dropping`. */
export function listenForFiles(onFile: (given: File | string) => void): void {
  const mark = (dropping: boolean): boolean => document.body.classList.toggle('dropping', dropping);
  addEventListener('dragover', (event) => {
    if (mark(event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault();
  });
  addEventListener('dragleave', (event) => event.relatedTarget || mark(false));
  addEventListener('paste', ({ target, clipboardData }) => {
    if (target instanceof Element && target.closest('dialog, input:not([type=checkbox], [type=radio])')) return;
    const given = clipboardData?.files[0] ?? clipboardData?.getData('text/plain');
    if (given) onFile(given);
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    mark(false);
    if (!file) return;
    event.preventDefault();
    onFile(file);
  });
}
