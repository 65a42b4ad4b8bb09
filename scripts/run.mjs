// Runs a TypeScript file of bench/ or training/. Usage: node scripts/run.mjs FOLDER DEFAULT_NAME [NAME [ARGUMENTS…]]
import { spawnSync } from 'node:child_process';
import { bundle } from './bundle.mjs';

const [folder, fallback, name = fallback, ...rest] = process.argv.slice(2);
const outfile = `.cache/${folder}-${name}.mjs`;
await bundle({ entryPoints: [`${folder}/${name}.ts`] }, outfile);
process.exitCode = spawnSync(process.execPath, [outfile, ...rest], { stdio: 'inherit' }).status ?? 1;
