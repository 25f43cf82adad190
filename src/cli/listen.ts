import { InvalidArgumentError, Option } from 'commander';
import type { FastifyInstance } from 'fastify';
import type { AddressInfo } from 'node:net';
import { Failure } from './failure.ts';

export function portOption(usual: number = 8080): Option {
  return new Option('--port <number>', 'the port to listen on; 0 takes any free one')
    .default(usual)
    .argParser((text) => {
      if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
      throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
    });
}

/** Starts listening and gives the port. If it is taken, tries up to `spare` ports after it. */
export async function listen(
  app: FastifyInstance,
  { host, port, spare = 0 }: { host: string; port: number; spare?: number },
): Promise<number> {
  try {
    await app.listen({ host, port });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    if (code !== 'EADDRINUSE') throw new Failure(`Cannot listen on ${host}:${port}: ${message}.`);
    if (spare > 0) return listen(app, { host, port: port + 1, spare: spare - 1 });
    throw new Failure(`Port ${port} is in use. Choose another with --port.`);
  }
}
