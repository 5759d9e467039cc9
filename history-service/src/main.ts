import { runService } from '@reverse-hangman/shared/node/process';
import { historyServiceSettings, startHistoryService } from './service';

await runService('history-service', historyServiceSettings, startHistoryService);
