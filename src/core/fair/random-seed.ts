export function hex(bytes: Uint8Array): string {
  return bytes.reduce((text, byte) => text + byte.toString(16).padStart(2, '0'), '');
}

/** 32 bytes from the system's secure generator, as hex. */
export function randomSeed(): string {
  return hex(crypto.getRandomValues(new Uint8Array(32)));
}

export function randomClientSeed(): string {
  return randomSeed().slice(0, 16);
}
