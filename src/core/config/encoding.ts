import { detect } from 'chardet';
import { ConfigError, problemAt } from './problems.ts';

/** Guessing takes about half a second for each megabyte, so a longer file gives a sample. */
const SAMPLE_BYTES = 32 * 1024;
const HEAD_BYTES = 4096;
const PIECE_BYTES = 256;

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
  const utf8 = new TextDecoder().decode(bytes);
  if (text === utf8) return { text: utf8 };
  return { text, note: `The file is not UTF-8. It was read as ${decoder.encoding}.` };
}

/** A file's start, and then its pieces that are not ASCII, since only those tell encodings apart. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  if (bytes.length <= SAMPLE_BYTES) return bytes;
  const sample = new Uint8Array(SAMPLE_BYTES);
  let size = 0;
  for (let start = 0, end = 0; start < bytes.length && size < SAMPLE_BYTES; start = end) {
    let bits = 0;
    // No byte below "0" is part of a longer character, so a piece can end before one.
    while (end < bytes.length && (end < start + PIECE_BYTES || bytes[end]! >= 0x30))
      bits |= bytes[end++]!;
    if (start >= HEAD_BYTES && bits < 0x80) continue;
    const piece = bytes.subarray(start, Math.min(end, start + SAMPLE_BYTES - size));
    sample.set(piece, size);
    size += piece.length;
  }
  return sample.subarray(0, size);
}
