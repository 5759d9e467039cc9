// How fast Hashi boards are made, beside Simon Tatham's generator, and how fast given ones are solved.
// npm run bench:hashi -- [files]     each one board, or a list with an ID and a label on each line
import { compareGenerators } from './hashi/generating';
import { solveFiles } from './hashi/solving';
import { checkIds, findBridges } from './hashi/tatham';

const bridges = findBridges();
if (!bridges)
  console.log('No sgt-bridges to compare with: install sgt-puzzles, or set SGT_BRIDGES.');

const ids = compareGenerators(bridges);
if (bridges) checkIds(bridges, ids);
solveFiles(process.argv.slice(2));
