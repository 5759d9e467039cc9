const anyOf = (...patterns: string[]): RegExp =>
  new RegExp(`\\b(${patterns.join(' ').trim().split(/\s+/).join('|').replaceAll('_', ' ')})`, 'i');

/** These mark a sense only as a label: an "offensive smell" is harmless. */
const label = '(offensive|vulgar|coarse|abusive|insult(ing)?|contemptuous|taboo|rude|racist)';
const asLabel = new RegExp(
  `^\\W*${label}\\W*$|^\\s*\\([^)]*\\b${label}\\b|\\b(often|sometimes|usually|now|considered) ${label}`,
  'i',
);

/** Each matches the start of a word. An underscore is a space. */
const unfit = anyOf(
  `${label}(_\\w+){0,2}_(terms?|names?|words?|slang|epithet)_(for|of|used|applied)`,
  'derogator disparaging pejorative obscen slurs?\\b(?!_over) terms?_of_(abuse|contempt|disparag)',
  'vulgar_slang swear_?word negro colou?red_(person|people) subnormal idiot(s|ic)?\\b stupid\\b',
  'mental(ly)?_(retard|deficien|irregular) retarded_in',
  '(foolish|despicable|contemptible|worthless|ugly|obnoxious)(,?_[\\w-]+){0,3}_(person|(wo)?man)\\b',
  'sex(ual|y\\b|.(act|appeal|organ|partner|work|toy)) (ha(ve|s|d|ving)|involving|for|oral|anal)_sex\\b',
  '(homo|hetero|bi|trans)sexual lesbian erotic porn orgasm masturbat copulat coit(us|al) fornicat',
  '(?<!social_)intercourse ma(ke|king)_love lovemaking fellat cunniling sodom ejaculat aphrodisiac',
  'genital penis phall(us|ic) vagina vulva clitor testicle scrot(um|al) semen\\b testes\\b',
  'prostitut whore harlot slut brothel pimps?\\b promiscu adulter(y|er|ess|ous) incest p(a?e)dophil',
  'lewd lascivious lust(ful|\\b) amorous virginity lecher licentious salacious libidin seduc(e|tion) rap(ed|ist)\\b',
  "striptease effemina (wo)?m[ae]n's_breasts? fuck reproductive_(tract|gland) concubin",
);

/**
 * Whether a sense is a slur, an insult, an obscenity or sexual, by its English text with any labels
 * in it, or by a label alone. Such a sense is never shown.
 */
export const isUnfit = (sense: string): boolean => asLabel.test(sense) || unfit.test(sense);

/** Parses a game or a replay that may have been stored with such a sense, and leaves it out. */
export const parseWithFitSenses = (json: string): unknown =>
  json.includes('"definition":"')
    ? JSON.parse(json, (key, value: unknown) =>
        key === 'definition' && typeof value === 'string' && isUnfit(value) ? null : value,
      )
    : JSON.parse(json);
