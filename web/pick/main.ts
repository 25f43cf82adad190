import '../../src/entries/pick.ts';
import { siteDealer } from '../shared/site.ts';

const game = Object.assign(document.createElement('bonusround-pick'), {
  dealer: await siteDealer('../'),
});

document.querySelector('main')!.append(game);
