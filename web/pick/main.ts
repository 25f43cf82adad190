import '../../src/entries/pick.ts';
import { showGame } from '../shared/game-page.ts';

await showGame(document.createElement('bonusround-pick'));
