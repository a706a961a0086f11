// A board is a string of 16 or 25 letters, row by row, in which q stands for the face Qu. A die is an index into it.

export type Path = readonly number[];

export function sideOf(board: string): number {
  return Math.sqrt(board.length);
}

/** The letters that a die adds to a word. */
export function lettersOf(board: string, die: number): string {
  const letter = board.charAt(die);
  return letter === 'q' ? 'qu' : letter;
}

export function spell(board: string, path: Path): string {
  let word = '';
  for (const die of path) word += lettersOf(board, die);
  return word;
}

function neighbourTable(side: number): number[][] {
  const dice = Array.from({ length: side * side }, (_, die) => die);
  const apart = (a: number, b: number): number =>
    Math.max(Math.abs((a % side) - (b % side)), Math.abs(Math.floor(a / side) - Math.floor(b / side)));
  return dice.map((die) => dice.filter((other) => apart(die, other) === 1));
}

const NEIGHBOURS_4 = neighbourTable(4);
const NEIGHBOURS_5 = neighbourTable(5);

export function neighbours(board: string, die: number): readonly number[] {
  return (board.length === 16 ? NEIGHBOURS_4 : NEIGHBOURS_5)[die] ?? [];
}

/** Whether a die may come next: any die may begin a word, and then only an unused neighbour of the last. */
export function canExtend(board: string, path: Path, die: number): boolean {
  const last = path.at(-1);
  return last === undefined || (neighbours(board, last).includes(die) && !path.includes(die));
}

/** One way to spell a word, or null if there is none. */
export function findPath(board: string, word: string): Path | null {
  for (let die = 0; die < board.length; die++) {
    const backwards = follow(board, word, die, 0, 0);
    if (backwards) return backwards.reverse();
  }
  return null;
}

/** The dice, last first, that spell the rest of a word from this die on. `used` has a bit for each die taken. */
function follow(board: string, word: string, die: number, spelled: number, used: number): number[] | null {
  if (board.charCodeAt(die) !== word.charCodeAt(spelled) || used & (1 << die)) return null;
  const letters = lettersOf(board, die);
  if (letters.length > 1 && !word.startsWith(letters, spelled)) return null;
  const next = spelled + letters.length;
  if (next === word.length) return [die];
  for (const other of neighbours(board, die)) {
    const backwards = follow(board, word, other, next, used | (1 << die));
    if (!backwards) continue;
    backwards.push(die);
    return backwards;
  }
  return null;
}
