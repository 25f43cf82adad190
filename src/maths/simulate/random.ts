import { portableHashes } from '../../fair/hashes.ts';
import { WordRandom } from '../../fair/stream.ts';

/** xoshiro128**, by Blackman and Vigna. Fast and seeded, for simulation only: it keeps no secrets. */
export class FastRandom extends WordRandom {
  private readonly state = new Int32Array(4);

  /** Each stream of a seed starts from a hash, so streams are independent of each other. */
  constructor(seed: string, stream: number) {
    super();
    const digest = portableHashes.hmacSha256(seed, String(stream));
    const view = new DataView(digest.buffer, digest.byteOffset);
    for (let word = 0; word < 4; word++) this.state[word] = view.getInt32(4 * word);
  }

  protected nextWord(): number {
    const { state } = this;
    const a = state[0]!;
    const b = state[1]!;
    const c = state[2]! ^ a;
    const d = state[3]! ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = (d << 11) | (d >>> 21);
    const scaled = Math.imul(b, 5);
    return Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
  }
}
