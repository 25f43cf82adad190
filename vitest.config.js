import { defineConfig } from 'vitest/config';

// Node would parse these at each of hundreds of starts, and no test here leaves the machine.
delete process.env.NODE_EXTRA_CA_CERTS;

// The limits are generous, so that a busy machine is slow and not red.
const project = (name, test) => ({
  test: { name, testTimeout: 120_000, hookTimeout: 120_000, ...test },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project('unit', { include: ['src/**/*.test.ts'] }),
      project('process', { include: ['test/**/*.test.ts'], exclude: ['test/server/**'] }),
      // PostgreSQL starts only for a run that includes one of these.
      project('server', {
        include: ['test/server/*.test.ts'],
        globalSetup: 'test/server/support/global-setup.js',
        setupFiles: 'test/server/support/each-file.js',
        isolate: false,
      }),
    ],
  },
});
