import type { Cell } from './sheet.ts';

const MOST_TEXTS = 5000;

/**
 * Reads each text once, as a long table has the same few over and over. Only the first cell with a
 * text is read, so a result that names its cell must be thrown, or refused by `isReusable`.
 */
export function oncePerText<Value>(
  read: (cell: Cell) => Value,
  isReusable: (value: Value) => boolean = () => true,
): (cell: Cell) => Value {
  const known = new Map<string, { kind: Cell['kind']; value: Value }>();
  return (cell) => {
    const found = known.get(cell.text);
    if (found && found.kind === cell.kind) return found.value;
    const value = read(cell);
    if (known.size < MOST_TEXTS && isReusable(value))
      known.set(cell.text, { kind: cell.kind, value });
    return value;
  };
}
