import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/lib/cli.js', import.meta.url));

/** Runs a Node program until it prints the address that it serves. */
export async function startServing(args: string[], options: { cwd?: string; env?: object } = {}) {
  const child = spawn(process.execPath, args, {
    cwd: options.cwd,
    // It stays on this machine, and certificates are slow to load.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...options.env },
  });
  const exited = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  const url = await new Promise<string>((resolve, reject) => {
    let printed = '';
    child.stdout.on('data', (chunk) => {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec((printed += chunk));
      if (address) resolve(address[0]);
    });
    void exited.then(() =>
      reject(new Error(`${args.join(' ')} ended early:\n${printed}${output}`)),
    );
  });
  const stop = async () => {
    child.kill();
    await exited;
  };
  return { url, stop, child, output: () => output };
}
