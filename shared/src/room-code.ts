import { codeLengths } from './codes';

export { normaliseCode as normaliseRoomCode } from './codes';
export const roomCodeLength = codeLengths.room;
