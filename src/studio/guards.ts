import type { FastifyReply, FastifyRequest } from 'fastify';
import { timingSafeEqual } from 'node:crypto';
import { TOKEN_HEADER } from './api.ts';

type Guard = (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

/** Any port passes, so that a forwarded one works. A name is what another site could point here. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export const requireLoopbackHost: Guard = async ({ headers }, reply) => {
  if (LOOPBACK_HOST.test(headers.host ?? '')) return undefined;
  return reply.code(403).send({ message: 'The studio answers only at 127.0.0.1 or localhost.' });
};

/** Browsers let no other site read the token, or claim this origin. */
export function requireOwnPage(token: string): Guard {
  const secret = Buffer.from(token);
  return async ({ headers }, reply) => {
    const given = Buffer.from(String(headers[TOKEN_HEADER]));
    const hasToken = given.length === secret.length && timingSafeEqual(given, secret);
    if (hasToken && headers.origin === `http://${headers.host}`) return undefined;
    return reply.code(403).send({ message: "Only the studio's own page can save." });
  };
}
