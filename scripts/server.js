// `npm run server`: sets up what the chosen database needs, then serves in this very process.
import { run } from './shell.js';

const args = process.argv.slice(2);
const onPostgres = /postgres(ql)?:\/\//.test([...args, process.env.BONUSROUND_DB].join(' '));
run(process.execPath, ['scripts/setup.js', 'build', ...(onPostgres ? [] : ['sqlite'])]);
process.argv.splice(2, 0, 'serve');
await import('../dist/lib/cli.js');
