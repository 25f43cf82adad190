// npm runs this for `npm install`, `npm pack` and an install from a git URL.
import { existsSync } from 'node:fs';
import { run, say } from './shell.js';

// `npm pack` in a fresh clone is the one case in which npm has not installed the tools.
if (!existsSync('node_modules/vite')) run(process.execPath, ['scripts/setup.js', 'install']);
say('Building the package.');
run(process.execPath, ['scripts/build.js', 'package']);
