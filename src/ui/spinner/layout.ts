/** The wheel is drawn 400 units across, around the origin. */
export const FACE_RADIUS = 157;
const OUTER = 141;
const INNER = 44;
const LARGEST_TEXT = 25;
const SMALLEST_TEXT = 10;
const UPRIGHT_TEXT = { radius: 72, smallest: 13, leastArc: 30 };
/** A label's height, and the room that its outline needs, for a font size of 1. */
const LINE_HEIGHT = 1.3;
const OUTLINE = 0.3;

/** A box centred `radius` from the hub, on the slice's middle line. */
export interface Box {
  radius: number;
  width: number;
  height: number;
}

export interface Layout {
  icon?: Box;
  /** A radial label reads from the hub outwards. */
  label?: Box & { fontSize: number; radial: boolean };
}

export interface Content {
  arc: number;
  hasIcon: boolean;
  /** The label's width for a font size of 1, or 0 if there is none. */
  textWidth: number;
}

/** How wide a slice is, for each unit of distance from the hub. */
function spreadOf(arc: number): number {
  return 2 * Math.tan((Math.min(arc, 100) * Math.PI) / 360);
}

function iconBox(arc: number, largest: number): Box {
  const spread = spreadOf(arc);
  const size = Math.min(largest, (OUTER * spread) / (1 + spread * 0.8));
  return { radius: OUTER - size / 2, width: size, height: size };
}

function upright({ arc, hasIcon, textWidth }: Content): Layout {
  const spread = spreadOf(arc);
  const radius = hasIcon ? UPRIGHT_TEXT.radius : 112;
  const length = textWidth + OUTLINE;
  const largest = hasIcon ? LARGEST_TEXT : 32;
  const fontSize = Math.min(largest, 110 / length, (radius * spread) / (length + spread * 0.35));
  const height = fontSize * LINE_HEIGHT;
  const icon = textWidth ? iconBox(arc, 57) : { ...iconBox(arc, 66), radius: 107 };
  return {
    icon: hasIcon ? icon : undefined,
    label: { radius, width: fontSize * length, height, fontSize, radial: false },
  };
}

function radial({ arc, hasIcon, textWidth }: Content): Layout {
  const spread = spreadOf(arc);
  const icon = hasIcon ? iconBox(arc, textWidth ? 41 : 57) : undefined;
  const outer = OUTER - (icon?.height ?? 0);
  const length = textWidth + OUTLINE;
  // The text is as tall as the slice is wide at its inner end.
  const fitting = Math.min((outer - INNER) / length, (outer * spread) / (1 + length * spread));
  const fontSize = Math.max(
    Math.min(fitting, LARGEST_TEXT - 3),
    Math.min(SMALLEST_TEXT, outer * spread * 0.7),
  );
  const width = Math.min(fontSize * length, outer - Math.max(INNER, fontSize / spread));
  const height = fontSize * LINE_HEIGHT;
  return {
    icon: icon && icon.width >= 5 ? icon : undefined,
    label:
      fontSize >= 4
        ? { radius: outer - width / 2, width, height, fontSize, radial: true }
        : undefined,
  };
}

/** Labels stand upright under their icons, unless a long one would be too small to read so. */
export function layOut(contents: readonly Content[]): Layout[] {
  const isWide = ({ arc }: Content): boolean => arc >= UPRIGHT_TEXT.leastArc;
  const allFit = contents
    .filter(isWide)
    .every((content) => upright(content).label!.fontSize >= UPRIGHT_TEXT.smallest);
  return contents.map((content) => (allFit && isWide(content) ? upright : radial)(content));
}
