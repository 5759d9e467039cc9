import { strToU8, zipSync } from 'fflate';

export const cell = (place: string, text: string): string =>
  `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;

/** The XML of up to three columns, from lines with commas. */
export const rowsOf = (text: string): string =>
  text
    .split('\n')
    .map((line, row) => {
      const cells = line.split(',').map((one, nth) => cell(`${'ABC'.charAt(nth)}${row + 1}`, one));
      return `<row r="${row + 1}">${cells.join('')}</row>`;
    })
    .join('');

/** The least that is an .xlsx file, from the XML of each sheet's rows. */
export function workbook(...sheets: string[]): Buffer {
  const each = (write: (nth: number) => string): string =>
    sheets.map((_rows, nth) => write(nth + 1)).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts: [string, string][] = [
    [
      'xl/workbook.xml',
      `<workbook xmlns:r="${type}"><sheets>${each((nth) => `<sheet name="S${nth}" r:id="r${nth}"/>`)}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${each((nth) => `<Relationship Id="r${nth}" Type="${type}/worksheet" Target="s${nth}.xml"/>`)}</Relationships>`,
    ],
    ...sheets.map((rows, nth): [string, string] => [
      `xl/s${nth + 1}.xml`,
      `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)]))));
}
