import { existsSync, readFileSync } from 'node:fs';

const COUNTERS = '/proc/stat';

/** The first eight counters make up all CPU time, and the eighth is what the host kept. */
function readTicks() {
  const ticks = readFileSync(COUNTERS, 'utf8').split(/\s+/, 9).slice(1).map(Number);
  return { all: ticks.reduce((sum, count) => sum + count), stolen: ticks.at(-1) };
}

/**
 * Gives a function for the share of CPU time that a virtual machine's host has withheld since this
 * call. Only Linux tells, so elsewhere that function gives `undefined`.
 */
export function watchStolenTime() {
  if (!existsSync(COUNTERS)) return () => undefined;
  const start = readTicks();
  return () => {
    const now = readTicks();
    return (now.stolen - start.stolen) / (now.all - start.all);
  };
}
