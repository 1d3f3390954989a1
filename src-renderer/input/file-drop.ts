import type { Ownership } from './ownership';

/** Reports dropped files, and pasted files or text, unless a dialog has taken them. */
export function listenForFiles(ownership: Ownership, onFile: (given: File | string) => void): void {
  const setDropping = (dropping: boolean): boolean => document.body.classList.toggle('dropping', dropping);
  addEventListener('dragover', (event) => {
    if (setDropping(event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault();
  });
  addEventListener('dragleave', (event) => event.relatedTarget || setDropping(false));
  addEventListener('paste', (event) => {
    if (event.defaultPrevented || !ownership.ownsPaste(event)) return;
    const given = event.clipboardData?.files[0] ?? event.clipboardData?.getData('text/plain');
    if (given) onFile(given);
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    setDropping(false);
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    onFile(file);
  });
}
