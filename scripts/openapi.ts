// Writes the OpenAPI document into dist/. A server that worked it out would stall for 0.1 s.
import { writeFileSync } from 'node:fs';
import { describeApi } from '@reverse-hangman/shared/openapi/document';

writeFileSync(new URL('../dist/openapi.json', import.meta.url), JSON.stringify(describeApi()));
