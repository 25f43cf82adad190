import basic from './basic.woff2?inline';

const FAMILY = 'Bonusround Lilita One';
/** The `ch` unit is measured in the last face that claims the space, which must have the digits. */
const PAST_DIGITS = 'U+21-2F,U+3A-10FFFF';

const completed = new WeakSet<Document>();

/**
 * Adds the display font from its bytes, which needs nothing of a content security policy. A first
 * screen in English may do with the basic characters: any other is in the system's font meanwhile.
 */
export function addFont(
  fetchRest: () => Promise<{ default: string[] }>,
  page: Document = document,
  firstScreen = false,
): void {
  // Text is measured in the document that the script runs in, wherever it is shown.
  if (page !== document) addFont(fetchRest, document, firstScreen);
  const Face = page.defaultView?.FontFace;
  if (!Face || completed.has(page)) return;
  const add = (dataUrl: string, unicodeRange = 'U+0-10FFFF'): void => {
    const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    page.fonts.add(new Face(FAMILY, bytes, { weight: '1 1000', unicodeRange }));
  };
  // Another copy of the package may have added them.
  const added = (): number =>
    [...page.fonts].filter(({ family }) => family.includes(FAMILY)).length;
  if (added() === 0) add(basic);
  if (firstScreen && (page.documentElement.lang || navigator.language).startsWith('en')) return;
  completed.add(page);
  void fetchRest().then(
    ({ default: parts }) => added() === 1 && parts.forEach((part) => add(part, PAST_DIGITS)),
  );
}
