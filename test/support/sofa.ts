// What can be read on a TV from across the room. These run in the page.

/** Text that cannot be read from a sofa: under 28 px, or off the screen. */
export function sofaProblems() {
  const walker = document.createTreeWalker(document.querySelector('.tv')!, NodeFilter.SHOW_TEXT);
  const problems: string[] = [];
  while (walker.nextNode()) {
    const { parentElement: element, textContent: text } = walker.currentNode;
    if (!text?.trim() || element!.closest('svg, .visually-hidden') || !element!.checkVisibility()) continue;
    if (Number.parseFloat(getComputedStyle(element!).fontSize) < 27.9) problems.push(`small: ${text}`);
    const { top, bottom } = element!.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) problems.push(`off the screen: ${text}`);
  }
  return problems;
}

/** The names in the grid of players that can be read whole: inside their cell, inside the grid and not cut short. */
export function namesInSight() {
  const grid = document.querySelector('.player-grid')!.getBoundingClientRect();
  return [...document.querySelectorAll('.player-grid bdi')].flatMap((name) => {
    const { top, left, right, bottom, width } = name.getBoundingClientRect();
    const cell = name.closest('li')!.getBoundingClientRect();
    const inCell = top >= cell.top && bottom <= cell.bottom;
    const inGrid = left >= grid.left && right <= grid.right && top >= grid.top && bottom <= grid.bottom;
    return inCell && inGrid && width > 0 && name.scrollWidth <= name.clientWidth ? name.textContent : [];
  });
}
