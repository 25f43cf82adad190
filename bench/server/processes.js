import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Runs a server until it prints its address. It ends by itself if the benchmark does. */
export async function startServer(script, args = []) {
  const child = fork(pathOf(script), args, {
    execArgv: [...process.execArgv, '--import', new URL('probe.js', import.meta.url).href],
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const address = /http:\/\/[\d.:]+/.exec(text);
      if (address) resolve(address[0]);
    });
    void exited.then(() => reject(new Error(`${script} ended early.`)));
  });
  return {
    url,
    async usage() {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}
