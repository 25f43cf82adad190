// Our own art for the pages that are not games.
import { vaultStyles } from '../../src/ui/kit/art/vault.ts';

export { OWN_ICONS as icons } from '../../src/ui/icons/icons.ts';
export { scene } from '../../src/ui/kit/art/vault.ts';

export const styles = vaultStyles;
