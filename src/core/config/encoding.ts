import { detect } from 'chardet';
import { ConfigError, problemAt } from './problems.ts';

/** Guessing takes about half a second for each megabyte. */
const SAMPLE_BYTES = 256 * 1024;

export interface DecodedText {
  readonly text: string;
  /** For the user, if the bytes were not UTF-8. */
  readonly note?: string;
}

/** Throws a ConfigError for the few encodings that `TextDecoder` lacks, such as UTF-32. */
export function decodeText(bytes: Uint8Array, file?: string): DecodedText {
  let decoder;
  try {
    decoder = new TextDecoder(detect(bytes.subarray(0, SAMPLE_BYTES)) ?? undefined);
  } catch (error) {
    const problem = problemAt([], `${(error as Error).message}.`, 'Save the file as UTF-8.');
    throw new ConfigError([{ ...problem, file }]);
  }
  // Node 20 reads Windows-1252 as Latin-1, losing € and dashes, unless it streams.
  const text = decoder.decode(bytes, { stream: true });
  if (text === new TextDecoder().decode(bytes)) return { text };
  return { text, note: `The file is not UTF-8. It was read as ${decoder.encoding}.` };
}
