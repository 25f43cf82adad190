/** Long enough for any browser to have started reading the file. */
const REVOKE_MS = 10_000;

export function downloadJson(fileName: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}

export const JSON_FILES = '.json,application/json';

/** Asks for one file of the kinds in `accept`. */
export function chooseFile(accept: string, onChosen: (file: File) => unknown): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', () => input.files?.[0] && onChosen(input.files[0]));
  input.click();
}
