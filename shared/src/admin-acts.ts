/** What the log can tell of. Each has the text `admin.acts.<act>`. */
export const acts = [
  // The site's notice
  'post-notice',
  'withdraw-notice',
  // Accounts
  'promote',
  'demote',
  'ban',
  'unban',
  'rename',
  'mark-bot',
  'reset-password',
  // Signing up
  'invite',
  'withdraw-invitation',
  // Things and words
  'close-room',
  'close-challenge',
  'close-tournament',
  'close-invitation',
  'close-list',
  'take-name',
  'allow-word',
  'block-word',
  'hide-meaning',
  'undo-ruling',
  // Reports
  'dismiss-report',
  'uphold-report',
] as const;

export type Act = (typeof acts)[number];

/** What the list of accounts can be narrowed to. */
export const accountMarks = ['banned', 'bot', 'admin'] as const;

export type AccountMark = (typeof accountMarks)[number];
