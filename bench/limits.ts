// The dearest request that each stated limit allows, and what the longest games store.
// npm run bench:limits [-- --only lists,race --baseline OTHER-CHECKOUT/dist/cli.js]
import { parseArgs } from 'node:util';
import { accounts } from './limits/accounts';
import { boards, race } from './limits/hashi';
import { lists, words } from './limits/lists';
import { longGames } from './limits/long-games';
import { openTrial, type Scenario } from './limits/trial';
import { choose } from './load/options';
import { printTable, type Row } from './load/report';

const scenarios: Record<string, Scenario> = { words, lists, boards, race, longGames, accounts };

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: Object.keys(scenarios).join() },
    baseline: { type: 'string' },
  },
});
const chosen = values.only.split(',').map((name) => choose('only', name, scenarios));
const commands = { ...(values.baseline && { baseline: values.baseline }), ours: 'dist/cli.js' };

const stalls: Record<string, Row> = {};
const sizes: Record<string, Row> = {};
for (const [name, command] of Object.entries(commands)) {
  const trial = await openTrial(command);
  for (const scenario of chosen) await scenario(trial);
  ({ stalls: stalls[name], sizes: sizes[name] } = await trial.close());
}
console.log('The longest that the main thread was held, in ms:');
printTable(stalls);
console.log('Bytes stored for a move, in the live store and in the history:');
printTable(sizes);
