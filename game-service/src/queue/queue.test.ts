import { queueContract } from './testing/contract';
import { ticketsInMemory } from './tickets';

queueContract(() => {
  const tickets = ticketsInMemory();
  return [{ ...tickets }, { ...tickets }];
});
