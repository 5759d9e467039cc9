import { journey } from './testing/journey';
import { openWebKit } from './testing/browsers';

test('in WebKit: a match, a reload, a room, a bridge and a puzzle', () => journey(openWebKit));
