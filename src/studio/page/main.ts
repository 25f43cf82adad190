import { loadFont } from '../../ui/kit/font.ts';
import { readFile } from './disk.ts';
import { Studio } from './studio.ts';

loadFont();
customElements.define('bonusround-studio', Studio);

readFile().then(
  (file) => document.body.append(new Studio(file)),
  ({ message }: Error) => {
    const alert = { role: 'alert', textContent: message };
    document.body.append(Object.assign(document.createElement('div'), alert));
  },
);
