import helmet from '@fastify/helmet';
import fastifyStatic from '@fastify/static';
import { fastify, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { randomBytes, timingSafeEqual } from 'node:crypto';
import * as z from 'zod/mini';
import { LIMITS } from '../core/config/limits.ts';
import { formatProblem } from '../core/config/problems.ts';
import { readSkin } from '../skins/read.ts';
import { FILE_ROUTE, SKIN_ROUTE, TOKEN_HEADER, type FileReply, type ReadConfig } from './api.ts';
import type { EditedFile } from './edited-file.ts';
import { lookRoutes } from './look-routes.ts';

const saveSchema = z.strictObject({ text: z.string(), version: z.string() });

/** JSON may spell one byte of a config in six. */
const BODY_LIMIT = 7 * LIMITS.fileBytes;

const POLICY = {
  'default-src': ["'self'"],
  // An item's icon may be any image URL.
  'img-src': ['*', 'data:', 'blob:'],
  // A skin's font and sounds are fetched.
  'connect-src': ["'self'", 'https:', 'data:', 'blob:'],
  'base-uri': ["'none'"],
  'form-action': ["'none'"],
  'frame-ancestors': ["'none'"],
};

interface StudioFiles {
  config: EditedFile;
  skin: EditedFile;
  skinStart: string | undefined;
}

/** Serves the studio's page, and reads and saves its files. It is for loopback alone. */
export function studioServer(
  { config, skin, skinStart }: StudioFiles,
  readConfig: ReadConfig,
): FastifyInstance {
  const token = randomBytes(32).toString('hex');
  const app = fastify({ bodyLimit: BODY_LIMIT });
  app.addHook('onRequest', requireLoopbackHost);
  app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    strictTransportSecurity: false,
    // Under helmet's own choice, some browsers send a null Origin even to the page's own server.
    referrerPolicy: { policy: 'same-origin' },
  });
  // This runs from dist/lib. The comment keeps bundlers from taking the folder for an asset.
  app.register(fastifyStatic, { root: new URL(/* @vite-ignore */ '../studio/', import.meta.url) });

  const ownPage = { onRequest: requireOwnPage(token) };
  const edited = [
    [FILE_ROUTE, config, readConfig, undefined],
    [SKIN_ROUTE, skin, readSkin, skinStart],
  ] as const;
  for (const [route, file, check, start] of edited) {
    app.get(route, async (_, reply): Promise<FileReply> => {
      reply.header('cache-control', 'no-store');
      return { ...(await file.read()), token, start };
    });

    app.put(route, ownPage, async (request, reply) => {
      const { data: save } = saveSchema.safeParse(request.body);
      if (!save) return reply.code(400).send({ message: 'A save needs a text and a version.' });
      const checked = check(save.text);
      if (!checked.ok) {
        return reply.code(422).send({ message: checked.problems.map(formatProblem).join('\n') });
      }
      const saved = await file.save(save);
      return saved ?? reply.code(409).send({ message: 'The file has changed on disk.' });
    });
  }
  lookRoutes(app, { config: config.path, skin: skin.path }, ownPage);
  return app;
}

type Guard = (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

/** Any port passes, so that a forwarded one works. A name is what another site could point here. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

const requireLoopbackHost: Guard = async ({ headers }, reply) => {
  if (LOOPBACK_HOST.test(headers.host ?? '')) return undefined;
  return reply.code(403).send({ message: 'The studio answers only at 127.0.0.1 or localhost.' });
};

/** Browsers let no other site read the token, or claim this origin. */
function requireOwnPage(token: string): Guard {
  const secret = Buffer.from(token);
  return async ({ headers }, reply) => {
    const given = Buffer.from(String(headers[TOKEN_HEADER]));
    const hasToken = given.length === secret.length && timingSafeEqual(given, secret);
    if (hasToken && headers.origin === `http://${headers.host}`) return undefined;
    return reply.code(403).send({ message: "Only the studio's own page can save." });
  };
}
