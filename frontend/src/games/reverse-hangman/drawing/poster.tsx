import { useEffect, useState, type ReactNode } from 'react';
import { useStill } from '../../../platform/preferences/use-still';
import { Drawing } from './drawing';

const piecesToErase = 5;
const strokeMs = 800;

/** The drawing as a visitor first meets it: the eraser makes a start, and leaves them the rest. */
export function Poster(): ReactNode {
  const still = useStill();
  const [erased, setErased] = useState(0);

  useEffect(() => {
    if (still || erased === piecesToErase) return undefined;
    const timer = setTimeout(() => setErased(erased + 1), strokeMs);
    return () => clearTimeout(timer);
  }, [still, erased]);

  return <Drawing erased={erased} mood="calm" seat={0} />;
}
