export interface WindowListener {
  save(): void;
  undo(): void;
  redo(): void;
  /** The designer is back from another program. */
  returned(): void;
  hasUnsavedEdits(): boolean;
  dragging(isOver: boolean): void;
  dropped(file: File): void;
}

/** The studio is the whole page for as long as it lives, so these are never removed. */
export function watchWindow(listener: WindowListener): void {
  addEventListener('keydown', (event) => onKey(event, listener));
  addEventListener('focus', () => listener.returned());
  addEventListener('beforeunload', (event) => {
    if (listener.hasUnsavedEdits()) event.preventDefault();
  });
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    listener.dragging(true);
  });
  addEventListener('dragleave', (event) => event.relatedTarget || listener.dragging(false));
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    listener.dragging(false);
    if (!file) return;
    event.preventDefault();
    listener.dropped(file);
  });
}

function onKey(event: KeyboardEvent, listener: WindowListener): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  const target = event.composedPath()[0] as HTMLElement;
  // A field that is not bound to the draft keeps the browser's own undo.
  const isLoose = target.matches('input:is(.number, .text):not(.bound)');
  if (key === 's') {
    if (isLoose) target.dispatchEvent(new Event('change'));
    listener.save();
  } else if (isLoose || (key !== 'z' && key !== 'y')) return;
  else if (key === 'y' || event.shiftKey) listener.redo();
  else listener.undo();
  event.preventDefault();
}
