import { expectOutagesToCostNoTime } from '../testing/outages';

test('neither an outage nor a wrong clock changes the time that is left', () =>
  expectOutagesToCostNoTime());
