import '../../src/entries/wheel.ts';
import { siteDealer } from '../shared/site.ts';

const game = Object.assign(document.createElement('bonusround-wheel'), {
  dealer: await siteDealer('../'),
});
Object.assign(game, { ads: { show: async () => 'watched' } });
document.querySelector('main')!.append(game);
