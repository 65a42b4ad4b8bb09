import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { withChromium } from '../support/review-tab.js';
import { DICTIONARY, townFolder, writeFiles } from '../support/tuning.js';

const { reviewIn } = withChromium();

const folderOf = (count, pageOf, yaml = DICTIONARY) =>
  writeFiles(scratchFolder(), {
    ...Object.fromEntries(Array.from({ length: count }, (_, number) => [`set/${number + 10}.html`, pageOf(number)])),
    'dictionaries/town/v1.yaml': yaml,
  });
const details = (number) => `<dl><dt>Reference</dt><dd>T-${100 + number}</dd><dt>Closes</dt><dd>3 March 2026</dd></dl>`;

async function makeRule({ page, choose, act }, text, field) {
  await choose(text);
  await act('Make a rule…');
  await page.getByLabel('What is it?').selectOption(field);
  await page.locator('.findings').waitFor();
}

test.each(['Title', 'Buyer'])('a rule for %s shows where it is wrong, and a better one then wins', async (field) => {
  const banner = (number) => (number % 20 >= 13 ? '<div>Closed for applications</div>' : '');
  const tab = await reviewIn(
    folderOf(40, (number) => `${banner(number)}<h1>Alderby Depot ${number + 1} Council</h1>${details(number)}`),
  );
  const { page, button, said, facts } = tab;
  const way = (name) => page.locator('.proposal', { hasText: name });
  await makeRule(tab, 'Alderby Depot', field);
  expect(await page.locator('.proposal').first().innerText()).toMatch(/^The main heading(?!.*May be wrong)/s);
  await way('line 1 of the notice').getByText('May be wrong on 14 pages').click();
  await page.locator('.findings .doubt').first().waitFor();
  expect(await page.locator('.findings tr').count()).toBe(40);
  expect(await page.locator('.findings tr:has(.doubt) bdi').allTextContents()).toEqual(
    Array(14).fill('Closed for applications'),
  );
  await button('Add the rule').click();
  await said(`${field} is now line 1 of the notice`);

  await page.getByLabel('Page', { exact: true }).and(page.locator('select')).selectOption('13');
  await page.locator('.facts').getByText('Closed for applications').waitFor();
  await makeRule(tab, 'Alderby Depot', field);
  expect(await page.getByLabel('Replace line 1 of the notice').isChecked()).toBe(true);
  // One title wins over another, and buyers add up.
  if (field === 'Title') await page.getByLabel('Replace line 1').uncheck();
  await button('Add the rule').click();
  await said(new RegExp(`${field} is now the main heading.* 14 facts added, 14 facts removed`));
  expect(await facts()).toEqual(['T-113', 'Alderby Depot 14 Council']);
  for (const name of [/^Labels/, /^Rules/, /^Changes/]) {
    await page.getByRole('tab', { name }).click();
    expect(await page.locator('body').innerText()).not.toMatch(/chosen-/);
  }
});

const MISREAD = `name: town
country: GB
readings: {"Name (2 columns in table)": down}
keys: {name: {variants: [Name]}, value: {variants: [Value]}}
`;
const headedTable = (number) => `<table><thead><tr><th>Name</th><th>Value</th></tr></thead><tbody>
  <tr><td>Reference</td><td>T-${100 + number}</td></tr><tr><td>Closing date</td><td>${number + 1} March 2026</td></tr></tbody></table>`;

test.each([
  ['Reference', 'It is a label'],
  ['Name', 'It is a value'],
])('in a table with heads, “%s: %s” turns the whole table, and it can be turned back', async (text, action) => {
  const { page, choose, act, said, input } = await reviewIn(folderOf(4, headedTable, MISREAD));
  const values = () => page.locator('#notice .value').allTextContents();
  const before = await values();
  await choose(text);
  await act(action);
  await said('Tables that start with “Name” are now read across: a label, then its value. 4 of 4 pages changed');
  expect((await values()).slice(-2)).toEqual(['T-100', '1 March 2026']);
  await input('How the table is read').selectOption('down');
  await act('Change');
  await said('now read down');
  expect(await values()).toEqual(before);
});

test('an edit that cannot take effect says why', async () => {
  const { page, choose, act, said, button } = await reviewIn(
    folderOf(
      3,
      (number) => `<p>Status: Open call</p>${details(number)}`,
      DICTIONARY.replace('keys:\n', 'keys:\n  status:\n    variants: [Status]\n'),
    ),
  );
  await choose('Open call');
  await act('It is a label');
  await said('Not done: “Open call” cannot be a label, because right after a label');
  expect(await page.locator('.top').innerText()).not.toContain('unsaved');
  await choose('Status');
  await page.locator('#why').getByLabel('Field').selectOption('Deadline');
  await button('Assign').click();
  await said('But no fact comes of it: Deadline: "Open call" holds no value of that kind');
});

test('a label keeps its meaning when it is ignored and brought back, even in the next version', async () => {
  const { choose, act, said, button, facts } = await reviewIn(townFolder());
  await choose('Reference');
  await act('Ignore');
  await said('10 facts removed');
  await button('Save as version 2').click();
  await said('Saved');
  await choose('Reference');
  await act('Stop ignoring it');
  await said('10 facts added');
  expect(await facts()).toEqual(['T-100']);
});

test("a label that is split off keeps its meaning, and a rule cannot take a label's name", async () => {
  const yaml = DICTIONARY.replace('[Reference]', '[Reference, Notice number]');
  const page = (number) =>
    `<h1>Gravel ${number}</h1>${details(number).replace('Reference', number < 2 ? 'Notice number' : 'Reference')}`;
  const tab = await reviewIn(folderOf(4, page, yaml));
  await tab.choose('Notice number');
  await tab.act('Split off “Notice number”');
  await tab.said(/Split off “Notice number”.* 2 of 4 pages changed: 2 pairs added, 2 pairs removed\./);
  await makeRule(tab, 'Gravel', 'Something else…');
  await tab.input('A name for it').fill('Reference');
  await tab.button('Add the rule').click();
  await tab.said('Not added: “Reference” has this name already');
  expect(await tab.facts()).toEqual(['T-100']);
});

test('a double click ignores or removes one entry', async () => {
  const cwd = writeFiles(townFolder(), {
    'dictionaries/town/v1.yaml': 'name: town\ncountry: GB\nignore: [Print, Share, Top]',
  });
  const { page, button, said } = await reviewIn(cwd);
  /** The second click comes once the list has moved on, as it may on a quick machine. */
  async function doubleClick(target, message) {
    const { x, y, width, height } = await target.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await said(message);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  await page.locator('.key').first().click();
  await doubleClick(button('Ignore', page.locator('.keys')), 'Ignored');
  await page.getByRole('tab', { name: /^Rules/ }).click();
  await doubleClick(button('Remove Print'), 'Took “Print” off the list');
  await button('Next').dblclick();
  await page.locator('#notice').getByText('T-102').waitFor();
  await page.getByText('2 unsaved edits').waitFor();
});

test('a rule can be made of a text that is misread as a label', async () => {
  const tab = await reviewIn(
    folderOf(4, (number) => `<p><b class="who">Town ${number + 1} Council:</b> invites tenders</p>${details(number)}`),
  );
  await tab.page.locator('#notice .label', { hasText: 'Council' }).waitFor();
  await makeRule(tab, 'Council', 'Buyer');
  await tab.button('Add the rule').click();
  await tab.said('4 facts added');
  expect(await tab.facts()).toContainEqual(expect.stringContaining('Town 1 Council'));
});

test('thirty labels are accepted as one edit', async () => {
  const labels = Array.from(
    { length: 31 },
    (_, at) => `Item ${String.fromCharCode(97 + (at % 26)).repeat(4)} ${at < 26 ? 'here' : 'abroad'}`,
  );
  const pageOf = (number) =>
    `<dl>${labels.map((label, at) => `<dt>${label}</dt><dd>${number}-${at}</dd>`).join('')}</dl>${details(number)}`;
  const { page, button, said } = await reviewIn(folderOf(3, pageOf));
  await button('Accept several…').click();
  await button('Tick none').click();
  await button('Tick all').click();
  for (const other of await page
    .locator('.offers label')
    .filter({ hasNotText: /Item (?!aaaa here)/ })
    .all())
    await other.click();
  await button('Accept 30 labels').click();
  await said('Accepted 30 labels');
  expect(await page.getByRole('img', { name: 'accepted' }).count()).toBe(30);
  await page.getByText('1 unsaved edit').waitFor();
});
