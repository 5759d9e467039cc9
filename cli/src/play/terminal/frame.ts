// The parts that every page has around its body.
import { cut, flow, pad, widthOf, wrap } from './layout';
import type { Paint } from './paint';
import type { Block, Page } from './terminal';

export function heading(title: string, status: string, columns: number, paint: Paint): Block {
  const room = columns - widthOf([status]);
  return [
    (pad(paint('strong', cut(title, room - 2)), room) + status).trimEnd(),
    paint('faint', '─'.repeat(columns)),
  ];
}

export const footing = (page: Page, columns: number, paint: Paint): Block => [
  ...wrap(page.notice ? paint('bad', `! ${page.notice}`) : '', columns),
  ...wrap(paint('strong', page.prompt ?? ''), columns),
  ...flow(page.answers ?? [], columns, '    '),
];
