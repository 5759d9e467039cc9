// What the command line gets of Hashi.
export { search as searchHashi } from './search/search';
