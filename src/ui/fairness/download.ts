/** Long enough for any browser to have started reading the file. */
const REVOKE_MS = 10_000;

export function downloadJson(fileName: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}
