import '../../src/entries/spinner.ts';
import { openSite } from '../common/site.ts';
import { Lobby } from './lobby.ts';

customElements.define('page-lobby', Lobby);
document.querySelector('main')!.append(new Lobby(await openSite('./')));
