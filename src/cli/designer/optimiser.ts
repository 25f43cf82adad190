import { setFlagsFromString } from 'node:v8';
import type { Importer } from '../../core/tables/importer.ts';

// In an import, V8's optimiser pays only while a long table's rows are read. The work on the config
// is over before its optimised code is ready, and compiling that adds a quarter to the CPU.

export function stopOptimising(): void {
  setFlagsFromString('--no-turbofan');
}

/** Optimises, without inlining, from now until the importer has been given its rows. */
export function optimisingRowsOf(importer: Importer): Importer {
  setFlagsFromString('--turbofan --no-turbo-inlining');
  return {
    ...importer,
    convert(table, config) {
      stopOptimising();
      return importer.convert(table, config);
    },
  };
}
