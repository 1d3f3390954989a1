import type { Ownership } from './ownership';

/** Files dropped, and files or text pasted, anywhere on the window. While one hovers, the page has the class `dropping`. */
export function listenForFiles(ownership: Ownership, onFile: (given: File | string) => void): void {
  const mark = (dropping: boolean): boolean => document.body.classList.toggle('dropping', dropping);
  addEventListener('dragover', (event) => {
    if (mark(event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault();
  });
  addEventListener('dragleave', (event) => event.relatedTarget || mark(false));
  addEventListener('paste', (event) => {
    if (!ownership.ownsPaste(event)) return;
    const given = event.clipboardData?.files[0] ?? event.clipboardData?.getData('text/plain');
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
