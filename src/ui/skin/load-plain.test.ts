import { expect, test, vi } from 'vitest';
import { extend } from '../../skins/extend.ts';
import { loadPlain } from './load-plain.ts';
import { loadSkin } from './load.ts';

vi.mock('./load-picture.ts', () => ({ loadPicture: async (src) => ({ src }) }));

test('the short way to `plain` gives what the general one does', async () => {
  const told = ({ theme, flat, face, ...skin }) => ({
    skin: extend(skin, { extends: 'plain' }),
    face,
    flatArt: flat.flatArt,
    styles: theme(skin).map(String),
  });
  const { value: general } = await loadSkin('plain', ['particle']).next();
  expect(told(await loadPlain())).toEqual(told(general));
});
