import { runService } from '@reverse-hangman/shared/node/process';
import { gameServiceSettings, startGameService } from './service';

await runService('game-service', gameServiceSettings, startGameService);
