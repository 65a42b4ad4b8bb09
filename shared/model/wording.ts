/** Such as `1 page` and `2 pages`. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** On one line, and cut between characters. */
export function shortened(text: string, length: number): string {
  const letters = [...text.slice(0, 2 * length + 2).replaceAll('\n', ' ')];
  return letters.length > length ? `${letters.slice(0, length - 1).join('')}…` : letters.join('');
}

export const toHundredths = (number: number): number => Math.round(number * 100) / 100;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
