// Between a time and what a date field holds, on this device's calendar.

export function dateField(time: number, daysLater = 0): string {
  const date = new Date(time);
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() + daysLater)).toISOString().slice(0, 10);
}

/** NaN for a field that is not filled in. */
export function endOfDate(value: string): number {
  return new Date(`${value}T23:59:59`).getTime();
}
