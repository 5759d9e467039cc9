import { journey } from './testing/journey';
import { openFirefox } from './testing/browsers';

test('in Firefox: a match, a reload, a room, a bridge and a puzzle', () => journey(openFirefox));
