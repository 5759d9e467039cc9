import { at } from '@reverse-hangman/shared/games/hashi/board';
import { pairBetween, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { playSound, type Cue } from '../../../platform/sound';
import { changeText, verdictOn } from '../board/narration';
import { finishedBy } from '../board/standing';
import { clearing, editBy, type Position, type Step, type Tool } from '../board/steps';
import type { Aim } from '../input/aim';
import type { Change, Editor } from './editor';

/** What came of the last thing that the player did. */
interface Outcome {
  /** Counts up, so that the same outcome twice is told twice. */
  number: number;
  text: string;
  /** A refusal is also shown. The rest can be seen on the board. */
  isRefusal?: boolean;
  /** The pair whose bridge was in the way. */
  blocker?: number;
  /** The pairs that an undo or a redo has changed, which may lie anywhere on the board. */
  travelled?: number[];
}

/** All that a player can do to a board, whatever they do it with. */
export interface Controls {
  layout: Layout;
  position: Position;
  tool: Tool;
  /** The island that the keyboard is on. */
  cursor: number;
  /** The island that waits for a neighbour or a direction. */
  picked: { island: number; tool: Tool } | null;
  outcome: Outcome | null;
  setTool: (tool: Tool) => void;
  moveTo: (island: number) => void;
  act: (aim: Aim, tool: Tool) => void;
  play: (step: Step) => void;
  undo: () => void;
  redo: () => void;
  restart: () => void;
}

const cueOf = (layout: Layout, change: Change): Cue =>
  finishedBy(layout, change).length > 0 ? 'good' : 'move';

export function useControls(editor: Editor): Controls {
  const { t } = useTranslation();
  const { layout, position } = editor;
  const [tool, setTool] = useState<Tool>('bridge');
  const [cursor, setCursor] = useState(0);
  const [picked, setPicked] = useState<Controls['picked']>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  function tell(text: string, more?: Partial<Outcome>): void {
    if (more?.isRefusal) playSound('bad');
    setPicked(null);
    setOutcome((last) => ({ number: (last?.number ?? 0) + 1, text, ...more }));
  }

  function report(change: Change | null, lead?: string, more?: Partial<Outcome>): void {
    const sentences = change
      ? [lead, changeText(t, layout, change), verdictOn(t, layout, change.position)?.text]
      : [t('hashi.board.unchanged')];
    tell(sentences.filter(Boolean).join(' '), more);
    if (change) playSound(cueOf(layout, change));
  }

  /** The keyboard follows, as a caret does in a text. */
  function travel(change: Change | null, lead: string): void {
    const travelled = change?.step.map(([pair]) => pair);
    report(change, lead, { travelled });
    if (travelled?.length !== 1) return;
    const { from, to } = at(layout.pairs, at(travelled, 0));
    if (cursor !== to) setCursor(from);
  }

  function apply(pair: number, used: Tool): void {
    const result = editBy(layout, position, pair, used);
    if ('edit' in result) report(editor.play([result.edit]));
    else tell(t('hashi.board.refused.crossing'), { isRefusal: true, ...result });
  }

  function pick(island: number, used: Tool): void {
    const pair = picked ? pairBetween(layout, picked.island, island) : undefined;
    setCursor(island);
    if (picked?.island === island && picked.tool === used) tell('');
    else if (pair !== undefined) apply(pair, picked?.tool === 'mark' ? 'mark' : used);
    else {
      const isRefusal = picked !== null && picked.island !== island;
      tell(t(isRefusal ? 'hashi.board.refused.strangers' : `hashi.board.picked.${used}`), {
        isRefusal,
      });
      setPicked({ island, tool: used });
    }
  }

  return {
    layout,
    position,
    tool,
    cursor,
    picked,
    outcome,
    setTool(chosen) {
      setTool(chosen);
      tell('');
    },
    moveTo: setCursor,
    act(aim, used) {
      if (aim.at === 'pair') apply(aim.pair, used);
      else if (aim.at === 'island') pick(aim.island, used);
      else if (aim.miss) tell(t(`hashi.board.refused.${aim.miss}`), { isRefusal: true });
      else tell('');
    },
    play: (step) => report(editor.play(step)),
    undo: () => travel(editor.undo(), t('hashi.board.undone')),
    redo: () => travel(editor.redo(), t('hashi.board.redone')),
    restart() {
      if (editor.play(clearing(position))) tell(t('hashi.board.restarted'));
    },
  };
}
