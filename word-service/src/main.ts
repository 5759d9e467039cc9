import { runService } from '@reverse-hangman/shared/node/process';
import { startWordService, wordServiceSettings } from './service';

await runService('word-service', wordServiceSettings, startWordService);
