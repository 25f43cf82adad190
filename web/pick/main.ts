import '../../src/entries/pick.ts';
import { showGame } from '../common/game-page.ts';

await showGame(document.createElement('bonusround-pick'));
