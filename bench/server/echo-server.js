import { fastify } from 'fastify';

const app = fastify().post('/', async ({ body }) => body);
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
