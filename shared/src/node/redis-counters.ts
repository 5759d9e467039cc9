export { countersOnRedis } from './counters';
