import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT, run, say } from '../scripts/shell.js';

/** Installs a benchmark's peer from the benchmark's own lock file, and builds the product. */
export function prepare({ folder, peer, flags = [], build }) {
  const cwd = join(ROOT, folder);
  if (!existsSync(join(cwd, 'node_modules', peer))) {
    say(`Installing ${peer}.`);
    npm(['ci', '--loglevel=error', ...flags], { cwd });
  }
  if (build) run(process.execPath, ['scripts/build.js', 'lib', 'pages'], { cwd: ROOT });
}
