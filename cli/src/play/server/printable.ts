/** Text that cannot steer a terminal: no C0 or C1 control, and nothing that turns a line around. */
export const printable = (text: string): string =>
  text.replace(/[\t\n\r\p{Zl}\p{Zp}]+/gu, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');

/** Parses JSON, and makes each string in it printable. All that a server says comes through here. */
export const parsePrintable = (json: string): unknown =>
  JSON.parse(json, (_key, value: unknown) =>
    typeof value === 'string' ? printable(value) : value,
  );
