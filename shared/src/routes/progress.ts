import { progressQuerySchema, progressSchema } from '../contracts/progress';
import { ownPlayer } from './own';
import type { Routes } from './route';

export const progressApi = {
  'GET /coach/progress': {
    id: 'getProgress',
    admits: 'readers',
    own: ownPlayer,
    limit: { name: 'progress', perMinute: 1200 },
    summary: "Read a player's accuracy over time, and their mistakes",
    token: 'optional',
    query: progressQuerySchema,
    answers: { 200: ['What is ready. Asking has the other games reviewed.', progressSchema] },
  },
} satisfies Routes;
