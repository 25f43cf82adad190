import { html, svg, type TemplateResult } from 'lit';
import { picture } from '../icons/picture.ts';
import { FACE_RADIUS, layOut, type Box } from './layout.ts';
import { pointAt, type Arc, type SpinnerSlice } from './slices.ts';

const PEG_RADIUS = 147;

/** In two halves, as one SVG arc cannot make a whole circle. */
function wedge({ start, size }: Arc, radius = FACE_RADIUS): string {
  const arcTo = (degrees: number): string =>
    `A${radius} ${radius} 0 0 1 ${pointAt(degrees, radius)}`;
  return `M0 0L${pointAt(start, radius)}${arcTo(start + size / 2)}${arcTo(start + size)}z`;
}

/** Colours alternate, with a third where an odd count would put two of a kind side by side. */
function shadeOf(index: number, count: number): number {
  return count % 2 && index === count - 1 ? 3 : (index % 2) + 1;
}

function placed({ start, size }: Arc, box: Box | undefined, turn = 0): string {
  if (!box) return 'display:none';
  const [width, height, radius] = [box.width, box.height, box.radius].map((units) => units / 4);
  return `width:${width}cqmin;height:${height}cqmin;transform:translate(-50%,-50%) rotate(${
    start + size / 2
  }deg) translateY(${-radius!}cqmin) rotate(${turn}deg);`;
}

let ruler: CanvasRenderingContext2D | null | undefined;

function widthOf(text: string, font: string): number {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return text.length;
  ruler.font = font;
  return ruler.measureText(text).width / 97;
}

/** All that turns. Labels are HTML, because browsers lay SVG text out again as it rotates. */
export function face(
  slices: readonly SpinnerSlice[],
  arcs: readonly Arc[],
  { fontWeight, fontFamily }: CSSStyleDeclaration,
): TemplateResult {
  const layouts = layOut(
    slices.map(({ icon, label }, index) => ({
      arc: arcs[index]!.size,
      hasIcon: Boolean(icon),
      textWidth: widthOf(String(label ?? ''), `${fontWeight} 100px ${fontFamily}`),
    })),
  );
  const spokes = arcs.map(({ start }) => `M0 0L${pointAt(start, FACE_RADIUS)}`).join('');
  const scale = Math.min(1, 18 / arcs.length + 0.2);
  return html`
    <svg viewBox="-160 -160 320 320">
      ${slices.map(
        ({ color, label, text }, index) =>
          svg`<path part="slice" class="shade-${shadeOf(index, slices.length)}"
            .style=${color ? `fill:${color}` : ''} d=${wedge(arcs[index]!)}
            ><title>${text ?? label}</title></path>`,
      )}
      <g class="trim">
        <circle r=${FACE_RADIUS} fill="url(#dish)" />
        <circle r="80" class="rays" pathLength="96" />
        <circle r=${PEG_RADIUS + 4} class="track" />
        <path d=${spokes} stroke="#12061f" stroke-opacity=".35" stroke-width=${6 * scale ** 2} />
        <path d=${spokes} class="spokes" stroke-width=${2.4 * scale ** 2} />
        ${arcs.map(({ start }) => pointAt(start, PEG_RADIUS)).map(([x, y]) => svg`<circle class="peg" cx=${x} cy=${y} r=${6.2 * scale} />`)}
      </g>
    </svg>
    ${slices.map(({ icon, label }, index) => {
      const { icon: iconBox, label: box } = layouts[index]!;
      const font = `font-size:${(box?.fontSize ?? 0) / 4}cqmin`;
      return html`
        <div part="icon" .style=${placed(arcs[index]!, iconBox)}>${picture(icon)}</div>
        <div
          part="label"
          dir="auto"
          .style=${`${font};${placed(arcs[index]!, box, box?.radial ? -90 : 0)}`}
        >
          ${label}
        </div>
      `;
    })}
  `;
}

/** Dims every slice but the winner, and lights that one. */
export function spotlight(arc: Arc = { start: 0, size: 0 }): TemplateResult {
  const lit = wedge(arc, FACE_RADIUS - 5);
  return html`
    <svg viewBox="-160 -160 320 320">
      <path
        d=${wedge({ start: arc.start + arc.size, size: 360 - arc.size })}
        fill="#0b0420"
        fill-opacity=".55"
      />
      <g fill="none" stroke="#ffe680" stroke-linejoin="round">
        <path d=${lit} stroke-width="12" stroke-opacity=".25" />
        <path d=${lit} stroke-width="7" stroke-opacity=".5" />
        <path d=${lit} stroke-width="3" stroke="#fff" fill="#fff3b022" />
      </g>
    </svg>
  `;
}
