import { Cron } from 'croner';
import { dueAt } from './timing';

const cron = new Cron('30 3 * * *', { timezone: 'UTC' });
const time = (text) => Date.parse(`2030-05-${text}Z`);
const run = (text) => text && { at: new Date(time(text)).toISOString() };

test.each([
  ['waits for its hour', '10T03:31', null, '10T09:00', '10T09:00', '11T03:30'],
  ['keeps an hour just after the start', '09T03:31', null, '10T03:28', '10T03:28', '10T03:30'],
  ['makes a first one after a while', null, null, '10T09:00', '10T09:00', '10T09:10'],
  ['catches up after a while', '07T03:31', null, '10T09:00', '10T09:00', '10T09:10'],
  ['is overdue after a sleep', '09T03:31', null, '08T09:00', '10T09:00', '10T03:30'],
  ['tries again in an hour', '09T03:31', '10T03:31', '08T09:00', '10T03:32', '10T04:31'],
  ['forgets a mended failure', '10T04:32', '10T03:31', '08T09:00', '10T05:00', '11T03:30'],
  ['ignores a run in the future', '28T03:31', null, '10T09:00', '10T09:00', '10T09:10'],
])('the schedule %s', (_name, good, failed, started, now, due) => {
  const runs = { lastGood: run(good), lastFailed: run(failed) };
  expect(new Date(dueAt(cron, runs, time(started), time(now)))).toEqual(new Date(time(due)));
});
