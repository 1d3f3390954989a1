/** Files dropped anywhere on the window. While one hovers, the page has the class `dropping`. */
export function listenForFiles(onFile: (file: File) => void): void {
  const mark = (dropping: boolean): boolean => document.body.classList.toggle('dropping', dropping);
  addEventListener('dragover', (event) => {
    if (mark(event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault();
  });
  addEventListener('dragleave', (event) => event.relatedTarget || mark(false));
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    mark(false);
    if (!file) return;
    event.preventDefault();
    onFile(file);
  });
}
