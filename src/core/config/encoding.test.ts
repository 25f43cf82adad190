import { expect, test } from 'vitest';
import { decodeText } from './encoding.ts';

const ROWS = '17,Small win,250\n'.repeat(40_000);

test.each(['Café', 'Größter Gewinn – 5 €', '大当たり'])(
  'a long UTF-8 file whose only accents are in a last row, %s, is read whole',
  (name) => {
    const text = `${ROWS}18,${name},1\n`;
    expect(decodeText(Buffer.from(text))).toEqual({ text });
  },
);

test('so is one in Windows-1252, with a note', () => {
  const { text, note } = decodeText(Buffer.from(`${ROWS}18,Caf\xe9 \x96 5 \x80,1\n`, 'latin1'));
  expect(text.slice(ROWS.length)).toBe('18,Café – 5 €,1\n');
  expect(note).toContain('windows-1252');
});

test('and one in ISO-2022-JP, which has no byte beyond ASCII', () => {
  const { text } = decodeText(Buffer.from(`${ROWS}${'18,\x1b$BEv$?$j\x1b(B,1\n'.repeat(3)}`));
  expect(text.slice(ROWS.length)).toBe('18,当たり,1\n'.repeat(3));
});
