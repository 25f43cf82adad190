import type { FastifyInstance } from 'fastify';
import type { Registry } from 'prom-client';
import * as z from 'zod/mini';
import type { Store } from '../stores/store.ts';
import { problems } from './openapi.ts';

/** What the server says about itself. */
export function statusRoutes(
  app: FastifyInstance,
  { store, registry }: { store: Store; registry: Registry },
): void {
  app.get(
    '/healthz',
    {
      schema: {
        operationId: 'getHealth',
        summary: 'Whether the database answers',
        response: { 200: z.object({ status: z.literal('ok') }), ...problems(503) },
      },
    },
    async () => {
      await store.ping();
      return { status: 'ok' };
    },
  );
  app.get(
    '/metrics',
    { schema: { operationId: 'getMetrics', summary: "Metrics, in Prometheus's text format" } },
    (_, reply) => {
      reply.type(registry.contentType);
      return registry.metrics();
    },
  );
  app.get(
    '/openapi.json',
    { schema: { operationId: 'getOpenApi', summary: 'This document' } },
    () => app.swagger(),
  );
}
