export { dailyBoardId } from '../../boards/in-play';
