// Fits the pairing weights. Usage: npm run fit -- pairs [--folds]
// With --folds it writes nothing, and prints each set's pair F1 with its family left out.
import { writeFileSync } from 'node:fs';
import { readCorpus } from './corpus.js';
import { readMockups } from './mockups.js';
import { fitPairs } from './pairs/fit.js';
import { leftOutScores } from './pairs/validate.js';

const FILE = 'shared/extraction/pair/weights.json';

const corpus = [...(await readCorpus()), ...(await readMockups())];
if (process.argv.includes('--folds')) {
  const scores = await leftOutScores(corpus);
  for (const name of [...scores.keys()].sort()) console.log(name.padEnd(24), scores.get(name)?.toFixed(3));
  console.log('mean'.padEnd(24), ([...scores.values()].reduce((sum, f1) => sum + f1) / scores.size).toFixed(3));
} else {
  const json = JSON.stringify(await fitPairs(corpus), null, 2);
  // One line for each feature.
  writeFileSync(FILE, `${json.replace(/\[\s+([^\]]+?)\s+\]/g, (_, numbers) => `[${numbers.replace(/\s+/g, ' ')}]`)}\n`);
  console.log(`wrote ${FILE}`);
}
