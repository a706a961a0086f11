import { getStroke, type HTMLAttributes, type VNode } from 'parlor/ui';
import type { Line, Mark } from '../info.ts';
import { COLOURS, ERASER, PAPER, type Stroke, strokesOf, WIDTHS } from '../ink.ts';

const MAX_GAP = 30;
const MAX_PIECES = 16;

/** By a stroke's last line, so that only the stroke that is growing is outlined again. */
const outlines = new WeakMap<Line, { length: number; path: string }>();

/** With more points across each wide gap, where the outline would cut the corners and pinch to nothing. */
function filledIn(flat: number[]): number[][] {
  const points: number[][] = [];
  for (let at = 0; at < flat.length; at += 2) {
    const [x = 0, y = 0] = flat.slice(at, at + 2);
    const [fromX = x, fromY = y] = points.at(-1) ?? [];
    const pieces = Math.min(MAX_PIECES, Math.ceil(Math.hypot(x - fromX, y - fromY) / MAX_GAP)) || 1;
    for (let piece = 1; piece <= pieces; piece++)
      points.push([fromX + ((x - fromX) * piece) / pieces, fromY + ((y - fromY) * piece) / pieces]);
  }
  return points;
}

function pathOf({ pen: [colour, width], lines }: Stroke): string {
  const last = lines.at(-1) as Line;
  const known = outlines.get(last);
  if (known?.length === lines.length) return known.path;
  const size = (WIDTHS[width] as number) * (colour === ERASER ? 2 : 1);
  const points = filledIn(lines.flatMap((line) => line.points));
  const outline = getStroke(points, { size, thinning: colour === ERASER ? 0 : 0.3, streamline: 0.3, last: true });
  // Curves from midpoint to midpoint, since a quick hand leaves few points.
  const curves = outline.map(([x, y], at) => {
    const [nextX, nextY] = outline[at + 1] ?? outline[0] ?? [x, y];
    return [x, y, (x + nextX) / 2, (y + nextY) / 2].map((value) => value.toFixed(1)).join(' ');
  });
  const path = `M${outline[0]?.join(' ')}Q${curves.join(' ')}z`;
  outlines.set(last, { length: lines.length, path });
  return path;
}

interface PaperProps extends HTMLAttributes<SVGSVGElement> {
  ink: readonly Mark[];
  label: string;
}

export function Paper({ ink, label, ...rest }: PaperProps): VNode {
  return (
    <svg class="sketch-paper" viewBox={`0 0 ${PAPER.width} ${PAPER.height}`} role="img" aria-label={label} {...rest}>
      {strokesOf(ink).map((stroke, at) => (
        <path key={at} d={pathOf(stroke)} fill={COLOURS[stroke.pen[0]]} />
      ))}
    </svg>
  );
}
