type Unit = 'days' | 'daysAndHours' | 'hours' | 'minutes';
type Translate = (key: `slow.time.${Unit}`, values: { count: number; hours?: number }) => string;

/** The time left in a slow game, as the website and the terminal put it: "2 d 5 h", "40 min". */
export function daysLeftText(t: Translate, ms: number): string {
  const minutes = Math.max(Math.ceil(ms / 60_000), 0);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  if (days > 0)
    return t(`slow.time.${hours > 0 ? 'daysAndHours' : 'days'}`, { count: days, hours });
  return hours > 0
    ? t('slow.time.hours', { count: hours })
    : t('slow.time.minutes', { count: minutes });
}
