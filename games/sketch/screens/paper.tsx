import { getStroke, type HTMLAttributes, type VNode } from 'parlor/ui';
import type { Line, Mark } from '../info.ts';
import { COLOURS, ERASER, PAPER, type Stroke, strokesOf, WIDTHS } from '../ink.ts';

/** By a stroke's last line, so that only the stroke that is growing is outlined again. */
const outlines = new WeakMap<Line, { length: number; path: string }>();

function pathOf({ pen: [colour, width], lines }: Stroke): string {
  const last = lines.at(-1) as Line;
  const known = outlines.get(last);
  if (known?.length === lines.length) return known.path;
  const flat = lines.flatMap(({ points }) => points);
  const points = flat.flatMap((x, at) => (at % 2 === 0 ? [[x, flat[at + 1] as number]] : []));
  const size = (WIDTHS[width] as number) * (colour === ERASER ? 2 : 1);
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
