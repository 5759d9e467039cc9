import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import { uploadsInFolder } from './folder';
import { uploadsInRedis } from './redis';
import type { UploadStore } from './upload-store';

export const openUploadStore = (
  dataDir: string,
  redis: Redis | null,
  logger: Logger,
): UploadStore =>
  redis ? uploadsInRedis(redis) : uploadsInFolder(dataFile(dataDir, 'uploads'), logger);
