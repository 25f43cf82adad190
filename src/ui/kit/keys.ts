/**
 * Keeps keys pressed in a game from reaching the host page's shortcuts. Those that move about the
 * page or the browser still pass.
 */
export function containKey(event: KeyboardEvent): void {
  const stage = event.currentTarget as Element;
  const { key, ctrlKey, metaKey, altKey } = event;
  const slotted = !stage.contains(event.target as Node);
  if (slotted || ctrlKey || metaKey || altKey || key === 'Tab' || key === 'Escape') return;
  event.stopPropagation();
  // A held Enter would otherwise stake round after round.
  if (event.repeat && key === 'Enter') event.preventDefault();
}
