import type { AsyncFlateStreamHandler, UnzipDecoder } from 'fflate';
import { inflateRawSync } from 'node:zlib';
import { LIMITS } from '../../core/config/limits.ts';
import { unpacksTooFar } from '../../core/tables/zip.ts';

/** Unpacks one part of a workbook, several times as fast as the JavaScript that a browser needs. */
export class ZlibInflater implements UnzipDecoder {
  /** Deflate's number in a zip file. */
  static readonly compression = 8;
  declare ondata: AsyncFlateStreamHandler;
  readonly #chunks: Uint8Array[] = [];

  push(chunk: Uint8Array, isLast: boolean): void {
    this.#chunks.push(chunk);
    if (isLast) this.ondata(null, inflated(Buffer.concat(this.#chunks)), true);
  }
}

function inflated(packed: Buffer): Buffer<ArrayBuffer> {
  try {
    return inflateRawSync(packed, { chunkSize: 2 ** 18, maxOutputLength: LIMITS.unpackedBytes });
  } catch (error) {
    throw error instanceof RangeError ? unpacksTooFar() : error;
  }
}
