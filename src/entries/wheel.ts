export { BonusroundWheel } from '../ui/wheel/wheel.ts';
