import extended from '@fontsource/lilita-one/files/lilita-one-latin-ext-400-normal.woff2?inline';
import latin from '@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2?inline';

const FAMILY = 'Bonusround Lilita One';

/** Adds the display font from its bytes, which needs nothing of a content security policy. */
export function loadFont(): void {
  for (const { family } of document.fonts) if (family.includes(FAMILY)) return;
  for (const dataUrl of [extended, latin]) {
    const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    document.fonts.add(new FontFace(FAMILY, bytes));
  }
}
