import { expect, test } from 'vitest';
import { elementsManifest, elementsPage } from '../../scripts/elements.js';
import { ENGLISH } from '../../src/ui/messages/index.ts';
import { pageMessages } from '../../src/ui/messages/pages.ts';

// After a change to an element's doc comments or to a message, `npx vitest run reference -u` rewrites these.

test('the custom-elements manifest matches the source', async () => {
  await expect(`${JSON.stringify(elementsManifest(), null, 2)}\n`).toMatchFileSnapshot(
    '../../custom-elements.json',
  );
});

test('the element reference matches the source', async () => {
  const messages = Object.fromEntries(
    Object.entries(ENGLISH).filter(([key]) => !(key in pageMessages)),
  );
  await expect(elementsPage(messages)).toMatchFileSnapshot('../../docs/elements.md');
});
