export { secureRandom } from './games/random';
