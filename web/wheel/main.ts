import '../../src/entries/wheel.ts';
import { showGame } from '../common/game-page.ts';
import { demoAds } from './demo-ad.ts';

await showGame(Object.assign(document.createElement('bonusround-wheel'), { ads: demoAds }));
