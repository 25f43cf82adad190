import { detect } from 'chardet';
import { ConfigError, problemAt } from './problems.ts';

/** Guessing takes about half a second for each megabyte. */
const SAMPLE_BYTES = 32 * 1024;
/** ISO-2022-JP leaves ASCII with this byte. */
const ESCAPE = 27;

export interface DecodedText {
  readonly text: string;
  /** For the user, if the bytes were not UTF-8. */
  readonly note?: string;
}

/** Throws a ConfigError for the few encodings that `TextDecoder` lacks, such as UTF-32. */
export function decodeText(bytes: Uint8Array, file?: string): DecodedText {
  let decoder;
  try {
    decoder = new TextDecoder(detect(sampleOf(bytes)) ?? undefined);
  } catch (error) {
    const problem = problemAt([], `${(error as Error).message}.`, 'Save the file as UTF-8.');
    throw new ConfigError([{ ...problem, file }]);
  }
  // Node 20 reads Windows-1252 as Latin-1, losing € and dashes, unless it streams.
  const text = decoder.decode(bytes, { stream: true });
  if (text === new TextDecoder().decode(bytes)) return { text };
  return { text, note: `The file is not UTF-8. It was read as ${decoder.encoding}.` };
}

/** Plain ASCII says nothing of an encoding, and a long table may have only that until its last row. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  let first = 0;
  while (first < bytes.length && bytes[first]! < 128 && bytes[first] !== ESCAPE) first++;
  const start = first === bytes.length ? first : Math.max(0, first - SAMPLE_BYTES / 4);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}
