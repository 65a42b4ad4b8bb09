import { describe, expect, test } from 'vitest';
import { unwrap } from '../../shared/extraction/read/unwrap.js';
import { asTable, untunedRecords } from '../support/pages.js';

// All pages here are invented.
const noticeOf = async (page, options) => (await untunedRecords([page], options))[0].notice;
const unwrapped = (...lines) => unwrap(lines).map(({ text }) => text);

describe('the text of a PDF, saved as plain text', () => {
  test('has its sentences joined, though its full lines differ in length', () => {
    const lines = [
      'The council invites tenders for the supply of road salt to its three depots, and each',
      'tender must be sealed and signed by a person who may bind the firm, and must reach',
      'the office of the town clerk in the market square no later than Friday 4 April',
      '2025.',
    ];
    expect(unwrapped(...lines)).toEqual([lines.join(' ')]);
  });

  test('has a long value joined with the rest of it in its own column', () => {
    const lines = ['Package name    Improvement of the approach road to the', '                ferry at Alderby'];
    expect(unwrapped(...lines)).toEqual(['Package name    Improvement of the approach road to the ferry at Alderby']);
  });

  test('has the two lines of a quoted title joined', () => {
    expect(unwrapped('“Insulation of the nursery', '   in Mill Lane”')).toEqual([
      '“Insulation of the nursery in Mill Lane”',
    ]);
  });
});

describe('with no tuning', () => {
  test('a day in the title is not the day of publication', async () => {
    const title = 'Framework agreement for vaccines from 1 April 2023';
    const rows = [
      ['Title', title],
      ['Buyer', 'Alderby Health Board'],
      ['Reference', 'AHB-2023-17'],
    ];
    const notice = await noticeOf(`<title>${title}</title><h1>${title}</h1>${asTable(rows)}`);
    expect([notice.title, notice.publishedOn]).toEqual([title, undefined]);
  });

  test('a box of other contracts hides no fact that comes after the box', async () => {
    const box = '<div><p>Similar tenders</p><a href="/1">Road salt</a> <a href="/2">Grit bins</a></div>';
    const rows = [
      ['Title', 'Repair of the harbour wall'],
      ['Buyer', 'Port of Alderby'],
      ['Closing date', '8 May 2024'],
    ];
    expect((await noticeOf(`${box}<div>${asTable(rows)}</div>`)).deadline).toBe('2024-05-08');
  });

  test('a column headed "Winner" that says yes or no tells the winner', async () => {
    const cells = (tag, ...texts) => `<tr>${texts.map((text) => `<${tag}>${text}</${tag}>`).join('')}</tr>`;
    const bids = `${cells('th', 'Bidder', 'Bid amount', 'Winner')}${cells('td', 'Alfa Ltd', '£900', 'No')}${cells('td', 'Beta Ltd', '£950', 'Yes')}${cells('td', 'Gama Ltd', '£990', 'No')}`;
    const { awards } = await noticeOf(
      `<h1>Tender results</h1>${asTable([['Title', 'Road salt']])}<table>${bids}</table>`,
    );
    expect(awards.map(({ suppliers }) => suppliers)).toEqual([[{ name: 'Beta Ltd' }]]);
  });

  test('an invitation in prose gives its deadline, and neither the day for questions nor the deposit', async () => {
    const notice = await noticeOf(`ALDERBY WATER AUTHORITY

INVITATION FOR BIDS

TENDER NO. AWA/17/2024: SUPPLY OF WATER METERS AND FITTINGS

Written questions about the documents should be sent to the procurement office no later than 24 April 2024.

Sealed bids must be delivered to the address below on or before 10:00 a.m. on Wednesday, 8 May 2024.

Each bid must be accompanied by a bid security of £5,000 from a reputable bank or insurer.`);
    expect(notice).toMatchObject({ reference: 'AWA/17/2024', title: 'SUPPLY OF WATER METERS AND FITTINGS' });
    expect([notice.deadline.slice(0, 16), notice.estimatedValue]).toEqual(['2024-05-08T10:00', undefined]);
  });
});
