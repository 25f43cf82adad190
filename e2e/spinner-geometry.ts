import { expect } from '@playwright/test';

/** Runs in the page. It reads only what is rendered, and none of the spinner's own sums. */
function measure(spinner) {
  const root = spinner.shadowRoot;
  const wedges = [...root.querySelectorAll('[part=slice]')];
  const pointer = root.querySelector('[part=pointer] .edged').getBoundingClientRect();
  const face = root.querySelector('.rotor').getBoundingClientRect();
  const hub = { x: face.x + face.width / 2, y: face.y + face.height / 2 };
  const tip = { x: pointer.x + pointer.width / 2 - hub.x, y: pointer.bottom - hub.y };
  const sliceAt = (degrees) => {
    const { x, y } = new DOMPoint(tip.x, tip.y).matrixTransform(new DOMMatrix().rotate(degrees));
    const point = new DOMPoint(hub.x + x, hub.y + y);
    return wedges.findIndex((wedge) =>
      wedge.isPointInFill(point.matrixTransform(wedge.getScreenCTM().inverse())),
    );
  };
  const total = spinner.slices.reduce((sum, { weight = 1 }) => sum + weight, 0);
  const margin = (((spinner.slices[sliceAt(0)]?.weight ?? 1) / total) * 360) / 6;
  return [sliceAt(-margin), sliceAt(0), sliceAt(margin)];
}

/** The pointer's tip is in this slice, with at least a sixth of the slice on each side of it. */
export async function expectPointerIn(spinner, index) {
  await expect(spinner).toBeVisible();
  expect(await spinner.evaluate(measure)).toEqual([index, index, index]);
}

/** Runs in the page: how far the wheel is turned on screen, from −180 to 180 degrees. */
export function angleOf(spinner) {
  const { a, b } = new DOMMatrix(
    getComputedStyle(spinner.shadowRoot.querySelector('.rotor')).transform,
  );
  return (Math.atan2(b, a) * 180) / Math.PI;
}
