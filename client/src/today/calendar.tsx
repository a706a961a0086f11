import type { Language } from '@parlor/shared/language';
import * as t from '@parlor/shared/messages/today';
import type { CalendarDay } from '@parlor/shared/today';
import { formatDate } from '@parlor/shared/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayName } from '../challenges/naming.ts';
import { href } from '../page/router.ts';
import { Button } from '../ui/button.tsx';
import { Answered } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';

/** The week from Monday 1 January 2024. */
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((day) =>
  formatDate(Date.UTC(2024, 0, day), { weekday: 'narrow', timeZone: 'UTC' }),
);

function monthAfter(month: string, count: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

export function Calendar({ today, shown, language }: { today: string; shown: string; language: Language }): VNode {
  const [month, setMonth] = useState(shown.slice(0, 7));
  const fetched = useAnswer<{ days: CalendarDay[] }>(`today/calendar?month=${month}&language=${language}`, today);
  return (
    <section class="card stack today-calendar" aria-label={t.earlierDays}>
      <header>
        <Button kind="quiet" icon="back" aria-label={t.monthBefore} onClick={() => setMonth(monthAfter(month, -1))} />
        <h2>{formatDate(Date.parse(month), { month: 'long', year: 'numeric', timeZone: 'UTC' })}</h2>
        <Button
          kind="quiet"
          icon="back"
          aria-label={t.monthAfter}
          disabled={today.startsWith(month)}
          onClick={() => setMonth(monthAfter(month, 1))}
        />
      </header>
      <Answered {...fetched}>
        {({ days }) => (
          <div>
            {WEEKDAYS.map((name, at) => (
              <small key={at} aria-hidden="true">
                {name}
              </small>
            ))}
            {days.map(({ day, puzzles, played }, at) => {
              const style = {
                gridColumn: ((new Date(day).getUTCDay() + 6) % 7) + 1,
                '--share': played / Math.max(1, puzzles),
              };
              if (puzzles === 0)
                return (
                  <span key={day} style={style}>
                    {at + 1}
                  </span>
                );
              return (
                <a
                  key={day}
                  style={style}
                  href={href(day === today ? 'today' : `today?day=${day}`)}
                  aria-label={t.dayPlayed({ day: dayName(day), played, puzzles })}
                  aria-current={day === shown ? 'date' : undefined}
                  onClick={() => scrollTo(0, 0)}
                >
                  {at + 1}
                </a>
              );
            })}
          </div>
        )}
      </Answered>
    </section>
  );
}
