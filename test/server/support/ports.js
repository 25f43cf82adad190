import { once } from 'node:events';
import { createServer } from 'node:net';

/** Below the range that the system hands out, so that nothing takes it while its server restarts. */
export async function freePort() {
  for (;;) {
    const port = 20_000 + Math.floor(Math.random() * 12_000);
    const server = createServer().listen(port, '127.0.0.1');
    if (await once(server, 'listening').catch(() => false)) {
      await new Promise((resolve) => server.close(resolve));
      return port;
    }
  }
}
