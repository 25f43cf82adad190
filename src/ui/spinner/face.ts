import { html, nothing, svg } from 'lit';
import { picture } from '../icons/picture.ts';
import type { Arrangement } from './arrangement.ts';
import type { Palette, SpinnerArt } from './art/art.ts';
import { layOut, type Box, type Layout, type Text } from './layout.ts';
import { shadesOf } from './shades.ts';
import { wedge, type Arc, type SpinnerSlice } from './slices.ts';
import { wordsOf, type Word } from './wrap.ts';

/** A slice that is ready to draw. `paint` is the CSS that sets its colour. */
export interface FaceSlice {
  slice: SpinnerSlice;
  arc: Arc;
  layout: Layout;
  paint: string;
}

let ruler: CanvasRenderingContext2D | undefined;

/** Fits and colours the slices for the font and the colours that the element has now. */
export function faceOf(
  { slices, arcs }: Arrangement,
  palette: Palette,
  style: CSSStyleDeclaration,
): FaceSlice[] {
  const pen = (ruler ??= document.createElement('canvas').getContext('2d')!);
  pen.font = `${style.fontWeight} 100px ${style.fontFamily}`;
  const measured = (text: unknown): Word[] =>
    wordsOf(String(text ?? ''), (word) => pen.measureText(word).width / 97);
  const layouts = layOut(
    slices.map(({ icon, label, note }, at) => ({
      arc: arcs[at]!.size,
      hasIcon: Boolean(icon),
      label: measured(label),
      note: measured(note),
    })),
  );

  // A canvas gives a colour back in one spelling, and keeps its last for one that it cannot read.
  const spelt = (color: string): unknown => {
    pen.fillStyle = '#0000';
    pen.fillStyle = color;
    return pen.fillStyle;
  };
  const looks = palette.slices.map((shade, at) =>
    spelt(style.getPropertyValue(`--bonusround-spinner-slice-${at + 1}`) || shade),
  );
  const colors = slices.map(({ color }) => (color && CSS.supports('color', color) ? color : ''));
  const shades = shadesOf(
    arcs,
    colors.map((color) => (color ? looks.indexOf(spelt(color)) + 1 : 0)),
  );
  return slices.map((slice, at) => ({
    slice,
    arc: arcs[at]!,
    layout: layouts[at]!,
    paint: `--slice:${colors[at] || `var(--s${shades[at] || 1})`}`,
  }));
}

export function fullText({ text, label, note }: SpinnerSlice): string {
  return text ?? `${label ?? ''} ${note ?? ''}`.trim();
}

const cqmin = (units: number): string => `${units / 4}cqmin`;

function placed({ start, size }: Arc, box: Box | undefined, turn = 0): string {
  if (!box) return 'display:none';
  return `width:${cqmin(box.width)};height:${cqmin(box.height)};transform:translate(-50%,-50%) rotate(${
    start + size / 2
  }deg) translateY(${cqmin(-box.radius)}) rotate(${turn}deg)`;
}

function words(part: string, { arc, paint }: FaceSlice, text: Text | undefined): unknown {
  const style = `font-size:${cqmin(text?.fontSize ?? 0)};${placed(arc, text, text?.radial ? -90 : 0)};${paint}`;
  // Only text that is known not to fit is cut, as WebKit sets small text a little wider.
  const lines = text?.lines.map(
    (line) =>
      html`<span .style=${`max-width:${text.cut ? cqmin(line.room) : 'none'}`}>${line.text}</span>`,
  );
  return html`<div class="words" part=${part} dir="auto" .style=${style}>${lines}</div>`;
}

/** All that turns. Labels are HTML, because browsers lay SVG text out again as it rotates. */
export function drawFace(face: readonly FaceSlice[], art: SpinnerArt): unknown {
  return html`
    <svg viewBox="-160 -160 320 320">
      ${face.map(
        ({ slice, arc, paint }) =>
          svg`<path part="slice" .style=${paint} d=${wedge(arc)}><title>${fullText(slice)}</title></path>`,
      )}
      ${art.trim(face.map(({ arc }) => arc).filter(({ size }) => size > 0))}
    </svg>
    ${face.map((drawn) => {
      const { icon, label, note } = drawn.layout;
      return [
        html`<div part="icon" .style=${placed(drawn.arc, icon)}>${picture(drawn.slice.icon)}</div>`,
        words('label', drawn, label),
        note ? words('note', drawn, note) : nothing,
      ];
    })}
  `;
}
