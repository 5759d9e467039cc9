import { localHub } from './hub';
import { hubContract } from './testing/hub-contract';

hubContract((make) => Array(2).fill(make(localHub)));
