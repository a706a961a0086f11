import { leadersOf, type Privacy } from 'parlor/game';
import type { BoggleTypes } from '../info.ts';

export const privacy: Privacy<BoggleTypes, unknown> = {
  view(view, { mayName, unnamed }) {
    const scoring = view.counts.flatMap((count) => count || []);
    const least = leadersOf(scoring, (a, b) => b - a).at(-1) ?? Infinity;
    const counts = view.counts.map((count, seat) => (mayName(seat) || (count ?? 0) >= least ? count : null));
    const list = view.list?.map((find) => (counts[find.seat] === null ? { ...find, seat: unnamed[0] } : find));
    return { ...view, counts, ...(list && { list }) };
  },

  // What a word is worth depends on who else found it, so the others' words stay, as one sheet.
  review(review, { seat, mayName, isTeammate, unnamed }) {
    // Together everyone is level, and so nobody leads.
    const isShown = (each: number): boolean => (review.targets ? each === seat : mayName(each) || isTeammate(each));
    const sheets = review.sheets.filter((sheet) => isShown(sheet.seat));
    const words = review.sheets.flatMap((sheet) => (isShown(sheet.seat) ? [] : sheet.words)).sort();
    if (sheets.length < review.sheets.length)
      sheets.push({ seat: unnamed[0], words, times: words.map(() => 0), rest: true });
    // These are in the order of their finders' seats.
    const foundCommon = review.foundCommon?.toSorted();
    return { ...review, sheets, ...(foundCommon && { foundCommon }) };
  },
};
