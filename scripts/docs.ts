import { readFileSync, writeFileSync } from 'node:fs';
import { GENERATED } from './generated-docs';

for (const [path, update] of Object.entries(GENERATED)) writeFileSync(path, update(readFileSync(path, 'utf8')));
