const name = '[a-zA-Z_:][\\w:]*';
const label = '[a-zA-Z_]\\w*="(?:[^"\\\\\\n]|\\\\["\\\\n])*"';
const sample = new RegExp(
  `^(${name})(\\{${label}(?:,${label})*\\})? (NaN|[+-]Inf|-?\\d+(?:\\.\\d+)?(?:e[+-]?\\d+)?)$`,
  'i',
);
const endings = { counter: [''], gauge: [''], histogram: ['_bucket', '_sum', '_count'] };

/** The values by series. Fails unless the text keeps to Prometheus's text format and its naming. */
export function readExposition(text: string) {
  expect(text).toMatch(/\n$/);
  const values = {};
  const families = new Set();
  for (const block of text.split(/^(?=# HELP )/m)) {
    const [help, type, ...lines] = block.trimEnd().split('\n');
    const [, family] = help.match(new RegExp(`^# HELP (${name}) \\S`));
    const [, kind] = type.match(new RegExp(`^# TYPE ${family} (counter|gauge|histogram)$`));
    expect([family, family.endsWith('_total')]).toEqual([family, kind === 'counter']);
    expect(families).not.toContain(family);
    families.add(family);
    for (const line of lines) {
      expect(line).toMatch(sample);
      const [, series, labels = '', value] = line.match(sample);
      expect(endings[kind].map((ending) => family + ending)).toContain(series);
      expect(Object.keys(values)).not.toContain(series + labels);
      values[series + labels] = Number(value);
    }
  }
  return values;
}
