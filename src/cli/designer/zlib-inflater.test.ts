import { Zip, ZipDeflate, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { xlsx } from '../../core/tables/testing/workbooks.ts';
import { readWorkbook } from '../../core/tables/workbook.ts';
import { ZlibInflater } from './zlib-inflater.ts';

const read = (bytes) => readWorkbook(bytes, { inflater: ZlibInflater });
const LONG = xlsx({ rows: Array.from({ length: 3000 }, (_, at) => [`Größe ${at}`, at]) });

/** With each part's size after it, as LibreOffice writes. */
function streamed(bytes) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [path, content] of Object.entries(unzipSync(bytes))) {
    const part = new ZipDeflate(path);
    zip.add(part);
    part.push(content, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

test('zlib gives the cells that a browser gets, however the file was packed', () => {
  const expected = readWorkbook(LONG);
  expect(expected.sheets[0].cells).toHaveLength(6000);
  for (const bytes of [LONG, streamed(LONG), zipSync(unzipSync(LONG), { level: 0 })])
    expect(read(bytes)).toEqual(expected);
});

const zeros = (megabytes) => new Uint8Array(megabytes * 2 ** 20);

test.each([
  ['limit of 12 MB', () => zipSync({ 'xl/a.xml': zeros(13) }, { level: 1 })],
  ['limit of 12 MB', () => zipSync({ 'xl/a.xml': zeros(7), 'xl/b.xml': zeros(7) }, { level: 1 })],
  ['damaged', () => LONG.subarray(0, LONG.length / 2)],
  ['damaged', () => LONG.slice().fill(255, 100, 2000)],
])('and the same refusals: %s', (words, file) => {
  const bytes = file();
  expect(() => readWorkbook(bytes)).toThrow(words);
  expect(() => read(bytes)).toThrow(words);
});
