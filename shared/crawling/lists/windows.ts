/** Days as YYYY-MM-DD, both included. */
export interface DateWindow {
  from: string;
  until: string;
  /** The value of {each} that these days are searched with. */
  each?: string;
}

const DAY_MS = 24 * 3600_000;

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const daysIn = ({ from, until }: DateWindow): number => (Date.parse(until) - Date.parse(from)) / DAY_MS + 1;

export function splitWindow(window: DateWindow, days: number): DateWindow[] {
  return Array.from({ length: Math.ceil(daysIn(window) / days) }, (_, index) => {
    const until = addDays(window.from, Math.min((index + 1) * days, daysIn(window)) - 1);
    return { ...window, from: addDays(window.from, index * days), until };
  });
}
