// A program: starts the three services on the data in DATA_DIR, and prints their public routes.
import { startGameService } from '@reverse-hangman/game-service';
import { startHistoryService } from '@reverse-hangman/history-service';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startWordService, wordServiceSettings } from '@reverse-hangman/word-service';

const routesIn = ({ stack }) =>
  stack.flatMap(({ route, handle }) => {
    if (!route) return handle.stack ? routesIn(handle) : [];
    return Object.keys(route.methods).map((method) => `${method} ${route.path}`);
  });

const kit = testKit();
const services = [
  await startWordService(wordServiceSettings.parse(process.env), kit, 'dist'),
  await startHistoryService(process.env, kit, 'dist/migrations'),
  await startGameService(process.env, kit),
];
const routes = services.flatMap(({ routes, socket }) => [
  ...routesIn(routes),
  ...(socket ? [`get ${socket.path}`] : []),
]);
process.stdout.write(JSON.stringify(routes), () => process.exit());
