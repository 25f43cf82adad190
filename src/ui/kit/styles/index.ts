import type { CSSResultGroup } from 'lit';
import { buttonStyles } from './button.ts';
import { sceneStyles } from './scene.ts';
import { stageStyles } from './stage.ts';
import { themeStyles } from './theme.ts';
import { typeStyles } from './type.ts';

export const kitStyles: CSSResultGroup = [
  themeStyles,
  stageStyles,
  sceneStyles,
  typeStyles,
  buttonStyles,
];
