import { countersInMemory } from './counters';
import { countersContract } from './testing/counters-contract';

countersContract(() => Array(2).fill(countersInMemory()));
