import { classes, type VNode } from 'parlor/ui';
import type { Board, HangmanSettings } from '../info.ts';
import './picture.css';

interface PictureProps extends Pick<Board, 'allowed' | 'left'> {
  kind: HangmanSettings['picture'];
  saved: boolean;
}

/** Decoration: the misses left are always given in words too. It fills its box. */
export function Picture({ kind, ...state }: PictureProps): VNode {
  return (
    <svg class="hangman-picture" viewBox="0 0 120 120" aria-hidden="true">
      {kind === 'gallows' ? <Gallows {...state} /> : <Balloons {...state} />}
    </svg>
  );
}

type State = Omit<PictureProps, 'kind'>;

const FRAME = ['M10 113Q58 111 110 113', 'M28 112Q27 60 28 8', 'M22 10Q56 8 88 10', 'M28 33L51 10', 'M78 10V27'];
const BODY = [
  'M78 27a11 11 0 0 0 0 22a11 11 0 0 0 0-22',
  'M78 49Q79 63 78 77',
  'M78 55Q69 59 64 70',
  'M78 55Q87 59 92 70',
  'M78 77Q72 86 69 98h-4',
  'M78 77Q84 86 87 98h4',
];

/** Six misses draw the man on a ready frame. More start further back, and beyond eleven each draws part of a stroke. */
function Gallows({ allowed, left, saved }: State): VNode {
  const strokes = [...FRAME, ...BODY];
  const drawn = strokes.length - (left * Math.min(allowed, strokes.length)) / allowed;
  const shown = saved ? FRAME : strokes;
  return (
    <>
      <path class="to-come" d={shown.join('')} />
      {shown.map((stroke, index) => {
        const share = saved ? 1 : Math.max(0, Math.min(1, drawn - index));
        return (
          <path
            key={stroke}
            class={classes('stroke', index < FRAME.length && 'wood', share === 0 && 'undrawn')}
            d={stroke}
            pathLength={1}
            style={{ strokeDashoffset: String(1 - share) }}
          />
        );
      })}
      {saved && <Cheering x={78} />}
      {!saved && drawn >= FRAME.length + 1 && <path class="face" d={faceFor(left)} />}
    </>
  );
}

function faceFor(left: number): string {
  if (left === 0) return 'M72.5 34l3 3m0-3l-3 3M80.5 34l3 3m0-3l-3 3M75 43h6';
  return `M74 35v1.5M82 35v1.5${left <= 2 ? 'M74.5 43.5q3.5-3 7 0' : 'M75 42.5h6'}`;
}

function Cheering({ x }: { x: number }): VNode {
  return (
    <g transform={`translate(${x} 0)`}>
      <g class="cheering">
        <circle cy="54" r="11" />
        <path d="M0 65V91M0 73Q-12 72-18 58M0 73Q12 72 18 58M0 91L-9 110h-4M0 91L9 110h4" />
        <path class="face" d="M-4 50.5v1.5M4 50.5v1.5M-5 56.5q5 6 10 0" />
      </g>
    </g>
  );
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const BALLOON_COLOURS = ['#e5604d', '#f2b632', '#3fa8a0', '#8d6bd6', '#5b9be6', '#ee86b0'];

/** A balloon for each miss allowed. As they pop he sinks, and lands on his feet. */
function Balloons({ allowed, left, saved }: State): VNode {
  const radius = Math.min(11, 29 / Math.sqrt(allowed));
  const balloons = Array.from({ length: allowed }, (_, index) => {
    const distance = Math.sqrt((index + 0.4) / allowed);
    return {
      x: 60 + 30 * distance * Math.cos(index * GOLDEN_ANGLE),
      y: 26 + 15 * distance * Math.sin(index * GOLDEN_ANGLE),
      popped: index >= left,
      fill: BALLOON_COLOURS[index % BALLOON_COLOURS.length],
    };
  }).reverse();
  const mouth = saved ? 'q4 5 8 0' : left === 0 ? 'm0 1.5q4-3 8 0' : left <= 2 ? 'm1 1h6' : 'q4 3 8 0';
  return (
    <>
      <path class="grass" d="M14 116Q60 113 106 116" />
      <g class="drifting" style={{ translate: `0 ${saved ? 0 : (13 * (allowed - left)) / allowed}px` }}>
        {balloons.map(
          ({ x, y, popped }, index) => !popped && <path key={index} class="string" d={`M${x} ${y}L62 58`} />,
        )}
        {balloons.map(({ x, y, popped, fill }, index) => (
          <ellipse
            key={index}
            class={classes('balloon', popped && 'popped')}
            cx={x}
            cy={y}
            rx={radius * 0.86}
            ry={radius}
            fill={fill}
          />
        ))}
        <circle cx="48" cy="63" r="8.5" />
        <path
          d={`M49 72V87L43 100M49 87L55 100M49 76${left === 0 ? 'L58 85' : 'Q61 74 62 58'}M49 76${saved ? 'Q37 76 33 66' : 'L40 85'}`}
        />
        <path class="face" d={`M45 60v1M51 60v1M44 64.5${mouth}`} />
      </g>
    </>
  );
}
