const units = ['kilobyte', 'megabyte', 'gigabyte', 'terabyte'];

/** In steps of 1024, as the settings count them. */
export function formatBytes(bytes: number, language: string): string {
  const step = Math.min(Math.floor(Math.log2(Math.max(bytes, 1024)) / 10), units.length);
  const amount = bytes / 1024 ** step;
  return amount.toLocaleString(language, {
    style: 'unit',
    unit: units[step - 1],
    maximumFractionDigits: amount < 10 ? 1 : 0,
  });
}
