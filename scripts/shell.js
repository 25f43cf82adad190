import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Progress goes to stderr, so that `npm pack` prints only the file's name. */
export function say(message) {
  console.error(`· ${message}`);
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program to its end, and stops the script if it fails. */
export function run(program, args, { cwd, env, shell = false } = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    shell,
    stdio: ['inherit', process.stderr, 'inherit'],
  });
  if (status !== 0) fail(`\`${[program, ...args].join(' ')}\` failed. ${error?.message ?? ''}`);
}

/** The flags of an outer `npm pack --dry-run` or `npm install --global` must not reach this one. */
export function npm(args, options = {}) {
  const env = {
    npm_config_dry_run: 'false',
    npm_config_global: 'false',
    npm_config_json: 'false',
    ...options.env,
  };
  run('npm', args, { ...options, env, shell: process.platform === 'win32' });
}
