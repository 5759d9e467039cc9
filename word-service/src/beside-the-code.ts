import { fileURLToPath } from 'node:url';

/** The build puts the dictionaries and the workers beside the bundled code. */
export const besideTheCode = fileURLToPath(new URL('.', import.meta.url));
