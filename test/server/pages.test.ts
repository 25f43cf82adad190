import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { fastify } from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { startServing, CLI } from '../../e2e/support/command.ts';
import { hashOfRules } from '../../src/core/fair/rules-hash.ts';
import { newPath } from './support/processes.js';

const UNPACK = { br: brotliDecompressSync, gzip: gunzipSync };

async function fetchRaw(url, encodings) {
  const headers = encodings ? { 'accept-encoding': encodings } : {};
  const response = await new Promise((resolve) => get(url, { headers, agent: false }, resolve));
  const body = await buffer(response);
  const encoding = response.headers['content-encoding'];
  const text = String(encoding ? UNPACK[encoding](body) : body);
  return { status: response.statusCode, ...response.headers, encoding, text };
}

const SERVERS = {
  play: () => startServing([CLI, 'play', '--port', '0']),
  serve: () => startServing([CLI, 'serve', '--port', '0', '--db', newPath('games.db')]),
  async 'the plugin, under a prefix'() {
    const { bonusroundServer } = await import('../../dist/lib/server.js');
    const options = { prefix: '/bonus', db: newPath('games.db'), pages: true };
    const app = fastify().register(bonusroundServer, options);
    const origin = await app.listen({ host: '127.0.0.1', port: 0 });
    return { url: `${origin}/bonus`, stop: () => app.close() };
  },
};

test.each(Object.keys(SERVERS))(
  '%s sends compressed files, and hashed ones for good',
  async (name) => {
    const { url, stop } = await SERVERS[name]();
    onTestFinished(stop);
    const page = await fetchRaw(`${url}/pick/`, 'gzip, deflate, br');
    expect(page).toMatchObject({ encoding: 'br', 'cache-control': 'no-cache' });
    expect(page['content-type']).toContain('text/html');
    expect(await fetchRaw(`${url}/`, 'br')).toMatchObject({ status: 200, encoding: 'br' });
    expect((await fetchRaw(`${url}/pick`, 'br')).location).toMatch(/\/pick\/$/);
    expect((await fetchRaw(`${url}/assets/none.js`, 'br')).status).toBe(404);

    const script = new URL(/assets\/.*?\.js/.exec(page.text)[0], `${url}/`);
    const plain = await fetchRaw(script);
    expect(plain.encoding).toBeUndefined();
    for (const encoding of ['br', 'gzip']) {
      const packed = await fetchRaw(script, encoding);
      expect(packed).toMatchObject({ encoding, text: plain.text, vary: 'accept-encoding' });
      expect(packed['content-type']).toContain('javascript');
      expect(packed['cache-control']).toBe('max-age=31536000, immutable');
    }

    if (name !== 'play') {
      expect(page['content-security-policy']).toContain("default-src 'self'");
      expect(plain['content-security-policy']).toBeUndefined();
      expect(plain['x-content-type-options']).toBe('nosniff');
      const rules = await (await fetch(`${url}/v1/rules`)).json();
      const byHash = await fetchRaw(`${url}/v1/rules/${hashOfRules(rules)}`, 'gzip');
      expect([byHash.encoding, JSON.parse(byHash.text)]).toEqual(['gzip', rules]);
    }

    const settings = (encodings) => fetchRaw(`${url}/settings.json`, encodings);
    const { text, encoding } = await settings('gzip;q=0');
    expect([encoding, await settings('gzip')]).toMatchObject([
      undefined,
      { encoding: 'gzip', text },
    ]);
  },
);
