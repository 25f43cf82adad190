import fastifyStatic from '@fastify/static';
import { fastify } from 'fastify';

/** Serves a folder as a plain file host does. It is under a sub-path, and has no folder indexes. */
export async function hostFolder(root: string) {
  const prefix = '/some/where/';
  const app = fastify({ forceCloseConnections: true }).register(fastifyStatic, {
    root,
    prefix,
    index: false,
  });
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  return { url: origin + prefix, stop: () => app.close() };
}
