import type { Privacy, Reader, Seat } from 'parlor/game';
import type { NimTable, NimTypes } from '../info.ts';

export const privacy: Privacy<NimTypes, unknown> = {
  view: (view, reader) => ({ ...view, tables: shownTables(view.tables, reader) }),
  review: (review, reader) => ({ ...review, tables: shownTables(review.tables, reader) }),
};

/** Other tables can be watched, with only their winners named. A lone table's loser could not be kept secret. */
function shownTables<T extends Pick<NimTable, 'seats' | 'winner' | 'departures'>>(tables: T[], reader: Reader): T[] {
  return tables.map((table) => {
    if (tables.length === 1 || table.seats.includes(reader.seat as Seat)) return table;
    const shown = (seat: Seat): Seat =>
      seat === table.winner || reader.mayName(seat) ? seat : reader.unnamed[seat === table.seats[0] ? 0 : 1];
    const departures = table.departures?.map((each) => ({ ...each, seat: shown(each.seat) }));
    return { ...table, seats: table.seats.map(shown), ...(departures && { departures }) };
  });
}
