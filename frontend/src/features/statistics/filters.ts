import type { StatsQueryInput } from '@reverse-hangman/shared/contracts/stats';
import { dateOf } from '@reverse-hangman/shared/games/daily';
import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import { recordKinds, type RecordKind } from '../../play/stats/use-stats';
import { daysBefore } from './days';

export const periods = ['all', '7', '30', '90', 'custom'] as const;
export const audiences = ['everybody', 'me'] as const;

/** As the address holds them. An empty text sets no limit. */
export interface Filters {
  kind: RecordKind;
  dictionary: string;
  period: (typeof periods)[number];
  from: string;
  to: string;
  who: (typeof audiences)[number];
}

const usual: Filters = {
  kind: 'reverse-hangman',
  dictionary: '',
  period: 'all',
  from: '',
  to: '',
  who: 'everybody',
};

/** A year that is still being typed, such as 0020, makes no date yet. */
const isDate = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && dateOf(Date.parse(text)) === text;

/** Anybody can write an address: what makes no sense in it is ignored. */
export function parseFilters(address: URLSearchParams): Filters {
  const oneOf = <Value>(name: keyof Filters, values: readonly Value[]): Value | undefined =>
    values.find((value) => value === address.get(name));
  const text = (name: keyof Filters, fits: (value: string) => boolean): string =>
    [address.get(name) ?? ''].find(fits) ?? '';

  const kind = oneOf('kind', recordKinds) ?? usual.kind;
  const period = oneOf('period', periods) ?? usual.period;
  const isBound = (value: string): boolean => period === 'custom' && isDate(value);
  return {
    kind,
    dictionary: text('dictionary', (id) => isWordGame(kind) && /^[\w-]{1,64}$/.test(id)),
    period,
    from: text('from', isBound),
    to: text('to', isBound),
    who: oneOf('who', audiences) ?? usual.who,
  };
}

export const makeAddress = (filters: Filters): URLSearchParams =>
  new URLSearchParams(
    (Object.keys(usual) as (keyof Filters)[])
      .filter((name) => filters[name] !== usual[name])
      .map((name) => [name, filters[name]]),
  );

export const isNarrowed = (filters: Filters): boolean => makeAddress(filters).size > 0;

export const isBackwards = ({ from, to }: Filters): boolean => to !== '' && to < from;

export function queryFor(filters: Filters, today: string, readerId?: string): StatsQueryInput {
  const days = Number(filters.period);
  return {
    kind: filters.kind,
    dictionary: filters.dictionary || undefined,
    player: filters.who === 'me' ? readerId : undefined,
    from: days ? daysBefore(today, days - 1) : filters.from || undefined,
    to: filters.to || undefined,
  };
}
