import type { LoadedSkin } from './load.ts';

/** A browser's own font, on a page that has chosen none. */
const NO_CHOICE = /^("?Times( New Roman)?"?|serif|-webkit-standard)$/;

export interface SkinFont {
  /** As CSS. */
  family: string;
  loadFont?: (page: Document) => void;
}

/** A skin's font, or the page's. Nothing, if it keeps ours. */
export function fontOf({ font, face }: LoadedSkin, host: Element): SkinFont | undefined {
  if (font !== null) return face;
  const { fontFamily } = getComputedStyle(host);
  return { family: !fontFamily || NO_CHOICE.test(fontFamily) ? 'system-ui' : fontFamily };
}
