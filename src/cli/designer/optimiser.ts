import { setFlagsFromString } from 'node:v8';
import type { Importer } from '../../core/tables/importer.ts';

// In an import, V8's optimiser pays only while a long table's rows are read. The work on the config
// is over before its optimised code is ready, and compiling that adds a quarter to the CPU.

/** Nearly all that an import makes is kept until its end, so a search for garbage finds little. */
export function tuneForImport(): void {
  setFlagsFromString('--no-parallel-scavenge --heap-growing-percent=1000');
  stopOptimising();
}

function stopOptimising(): void {
  setFlagsFromString('--no-turbofan');
}

/** Optimises, without inlining, from now until the importer writes the config. */
export function optimisingRowsOf(importer: Importer): Importer {
  setFlagsFromString('--turbofan --no-turbo-inlining');
  return {
    ...importer,
    convert(table, config) {
      const converted = importer.convert(table, config);
      return { ...converted, write: () => (stopOptimising(), converted.write()) };
    },
  };
}
