import cors from '@fastify/cors';
import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isIP, isIPv4 } from 'node:net';
import { Problem, sendNotFound } from '../problems.ts';
import { isOperator } from './auth.ts';
import { operatorRoutes } from './operator.ts';
import { playerRoutes } from './player.ts';
import { rulesRoutes } from './rules.ts';
import type { Services } from '../services.ts';
import { scheduleRoutes } from './schedule.ts';
import { statsRoutes } from './stats.ts';
import { supplyRoutes } from './supplies.ts';
import { userRoutes } from './users.ts';
import { webhookRoutes } from './webhooks.ts';
import { typed } from './validation.ts';

const ROUTES = [
  playerRoutes,
  rulesRoutes,
  operatorRoutes,
  userRoutes,
  statsRoutes,
  scheduleRoutes,
  supplyRoutes,
  webhookRoutes,
];

const MINUTE_MS = 60_000;
const PREFLIGHT_LIFE_SECONDS = 7200;
/** The limiter forgets the addresses that it has heard from least lately beyond this many. */
const LIMITED_ADDRESSES = 50_000;
const NO_QUOTA_HEADERS = {
  'x-ratelimit-limit': false,
  'x-ratelimit-remaining': false,
  'x-ratelimit-reset': false,
};

/** Everything under /v1. */
export async function api(app: FastifyInstance, services: Services): Promise<void> {
  const { origins, rateLimit: limits, operatorKey } = services.settings;
  app.addHook('onRequest', (_, reply, done) => {
    reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
    done();
  });
  if (origins.length > 0) {
    await app.register(cors, {
      origin: [...origins],
      methods: ['GET', 'POST'],
      allowedHeaders: ['authorization', 'content-type', 'idempotency-key'],
      exposedHeaders: ['retry-after', 'date'],
      maxAge: PREFLIGHT_LIFE_SECONDS,
      strictPreflight: false,
    });
  }
  if (limits) {
    await app.register(rateLimit, {
      max: limits.requests,
      timeWindow: MINUTE_MS,
      keyGenerator: addressOf,
      cache: LIMITED_ADDRESSES,
      // A host game's backend speaks for all of its users from one address.
      allowList: (request) =>
        request.url.includes('/operator/') && isOperator(request, operatorKey),
      addHeadersOnExceeding: NO_QUOTA_HEADERS,
      addHeaders: NO_QUOTA_HEADERS,
      errorResponseBuilder: () => new Problem('request.rate-limited'),
    });
  }
  app.setNotFoundHandler(sendNotFound);
  for (const addRoutes of ROUTES) addRoutes(typed(app), services);
}

/** Some proxies add the client's port, which is new with each connection. */
function addressOf({ ip = '', socket }: FastifyRequest): string {
  if (isIPv4(ip)) return ip;
  const address = isIP(ip) ? ip : ip.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return normalizeIP(isIP(address) ? address : (socket.remoteAddress ?? ''));
}
