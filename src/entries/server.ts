export type { ServerOptions } from '../server/options.ts';
export { bonusroundServer, bonusroundServer as default } from '../server/plugin.ts';
