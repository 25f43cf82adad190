import { hmac } from '@stablelib/hmac';
import { hash, SHA256 } from '@stablelib/sha256';
import { hex } from './random-seed.ts';

/** The two hashes that fairness rests on. A server swaps in its platform's faster ones. */
export interface Hashes {
  sha256Hex(text: string): string;
  hmacSha256(key: string, text: string): Uint8Array;
}

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Pure JavaScript, because `crypto.subtle` is missing on a page served over plain HTTP. */
export const portableHashes: Hashes = {
  sha256Hex: (text) => hex(hash(utf8(text))),
  hmacSha256: (key, text) => hmac(SHA256, utf8(key), utf8(text)),
};
