import { workerData } from 'piscina';
import type { ListedWord } from '../../dictionary';
import { loadHunspell } from './load';
import type { Assignment, Query } from './thread';

const { folder, language } = workerData as Assignment;
const loading = loadHunspell(folder, language);

export default async function find({ letters, typed }: Query): Promise<ListedWord | null> {
  return (await loading)(letters, typed);
}
