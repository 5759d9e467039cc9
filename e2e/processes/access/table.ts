// Who may do what. It is written from the manual, and takes nothing from the routes' own marks.
//
// The callers: n nobody, g a guest, p a player, b a bot, r a `read` token, w a `play` token, a an admin.
// A row is a request, whom an open site lets in, and whom of n and g the closed sites still do.

export const usually = {
  all: 'ngpbrwa',
  token: 'gpbrwa',
  play: 'gpbwa',
  session: 'gpba',
  'none-or-session': 'ngpba',
  'none-or-play': 'ngpbwa',
  guest: 'g',
  account: 'pbrwa',
  'account-play': 'pbwa',
  'account-session': 'pba',
  person: 'pwa',
  admin: 'a',
};

export const sites = [
  { GUESTS: 'on', PUBLIC_DATA: 'on', SIGN_UP: 'open' },
  { GUESTS: 'on', PUBLIC_DATA: 'off', SIGN_UP: 'invite' },
  { GUESTS: 'invited', PUBLIC_DATA: 'on', SIGN_UP: 'closed' },
  { GUESTS: 'invited', PUBLIC_DATA: 'off', SIGN_UP: 'invite' },
  { GUESTS: 'off', PUBLIC_DATA: 'on', SIGN_UP: 'open' },
  { GUESTS: 'off', PUBLIC_DATA: 'off', SIGN_UP: 'closed' },
];

/** For each of `sites`, in its order. */
// prettier-ignore
export const outsiders = {
  always:     ['ng', 'ng', 'ng', 'ng', 'ng', 'ng'],
  link:       ['ng', 'ng', 'ng', 'ng', 'n',  ''],
  playing:    ['ng', 'ng', 'ng', 'ng', '',   ''],
  hosting:    ['ng', 'ng', '',   '',   '',   ''],
  data:       ['ng', '',   'ng', '',   'n',  ''],
  'own-data': ['ng', 'g',  'ng', 'g',  'n',  ''],
  list:       ['ng', '',   '',   '',   'n',  ''],
  never:      ['ng', '',   '',   '',   '',   ''],
};

// A parameter's value is "nothing", unless the row gives one after "=". ME is the caller's id, GUESTS
// is the guest's finished game and THEIRS is somebody else's. A body is nonsense, which changes
// nothing, unless the row ends in "example".
export const routes = `
POST   /guests                                    all              always
PATCH  /guests/me                                 guest            playing
GET    /me                                        token            playing
PUT    /cookies                                   session          playing
GET    /cookies                                   all              always
POST   /games                                     play             playing
GET    /games                                     token            playing
GET    /games/{gameId=THEIRS}                     all              link
POST   /games/{gameId}/moves                      play             playing
PUT    /games/{gameId}/suggestions                play             playing
POST   /games/{gameId}/reactions                  play             playing
GET    /games/{gameId=THEIRS}/analysis            all              data
GET    /games/{gameId=GUESTS}/analysis            all              own-data
GET    /games/{gameId}/hint                       token            playing
GET    /public-games                              all              list
GET    /coach/progress?player=other               all              data
GET    /coach/progress?player=ME                  all              own-data
GET    /daily                                     all              link
POST   /daily/{kind=nothing}                      play             playing
GET    /daily/{kind}/archive                      all              link
GET    /daily/{kind}/friends                      token            playing
POST   /puzzles/next                              play             playing
POST   /puzzles/{puzzleId}/answer                 play             playing
GET    /puzzles/mistakes                          token            playing
POST   /puzzles/rush                              play             playing
GET    /puzzles/rush                              token            playing
DELETE /puzzles/rush                              play             playing
GET    /puzzles/solvers/{playerId}                all              data
GET    /puzzles/solvers/{playerId=ME}             all              own-data
POST   /hashi/boards                              all              link
GET    /stats/words                               all              data
GET    /stats/words?player=ME                     token            own-data
GET    /stats/first-letters?player=other          all              data
GET    /stats/first-letters?player=ME             all              own-data
GET    /stats/letters                             all              data
GET    /stats/letters?player=ME                   all              own-data
GET    /stats/outcomes                            all              data
GET    /stats/outcomes?player=ME                  all              own-data
GET    /stats/times                               all              data
GET    /stats/times?player=ME                     all              own-data
GET    /stats/summary                             all              data
GET    /stats/summary?player=ME                   all              own-data
GET    /stats/rounds                              all              data
GET    /stats/record?player=other                 all              data
GET    /stats/record?player=ME                    all              own-data
GET    /history                                   all              data
GET    /history?player=other                      all              data
GET    /history?player=ME                         all              own-data
GET    /history/export                            all              data
GET    /history/export?player=ME                  all              own-data
GET    /history/{gameId=THEIRS}                   all              data
GET    /history/{gameId=GUESTS}                   all              own-data
POST   /rooms                                     play             hosting
GET    /rooms                                     all              list
GET    /rooms/{code}                              all              link
PATCH  /rooms/{code}                              play             playing
POST   /rooms/{code}/players                      play             playing
PATCH  /rooms/{code}/players/{playerId}           play             playing
DELETE /rooms/{code}/players/{playerId}           play             playing
POST   /rooms/{code}/start                        play             playing
POST   /rooms/{code}/shuffle                      play             playing
POST   /rooms/{code}/rematch                      play             playing
POST   /challenges                                play             hosting
GET    /challenges                                token            playing
GET    /challenges/{code}                         all              link
GET    /challenges/{code}/preview                 all              always
PATCH  /challenges/{code}                         play             hosting
DELETE /challenges/{code}                         play             playing
POST   /challenges/{code}/games                   play             playing
GET    /challenges/{code}/results                 all              link
GET    /challenges/{code}/hardest                 token            playing
DELETE /challenges/{code}/players/{playerId}      play             playing
POST   /challenges/{code}/next                    play             playing
POST   /challenges/{code}/reveal                  play             playing
POST   /challenges/{code}/end                     play             playing
POST   /challenges/{code}/words                   play             playing
GET    /challenges/{code}/screen                  all              link
POST   /invitations                               play             hosting
GET    /invitations                               token            playing
GET    /invitations?open=true                     all              list
GET    /invitations/{invitationId}                all              link
POST   /invitations/{invitationId}/accept         play             playing
DELETE /invitations/{invitationId}                play             playing
GET    /players?name=ad                           all              data
GET    /friends                                   account          never
GET    /friends/{playerId}                        token            playing
PUT    /friends/{playerId}                        account-play     never
DELETE /friends/{playerId}                        account-play     never
GET    /blocks                                    token            playing
PUT    /blocks/{playerId}                         play             playing
DELETE /blocks/{playerId}                         play             playing
POST   /tournaments                               play             hosting
GET    /tournaments                               all              list
GET    /tournaments?mine=true                     token            playing
GET    /tournaments/{code}                        all              link
GET    /tournaments/{code}/results                all              link
POST   /tournaments/{code}/players                play             playing
DELETE /tournaments/{code}/players                play             playing
DELETE /tournaments/{code}                        play             playing
POST   /queue                                     person           never     example
GET    /queue                                     play             playing
DELETE /queue                                     play             playing
GET    /leaderboards/{kind}                       all              data
GET    /players/{playerId}                        all              data
GET    /players/{playerId=ME}                     all              own-data
GET    /players/{playerId=ME}/ratings/solo        token            playing
GET    /players/{playerId}/ratings/{kind}         all              data
GET    /notices                                   token            playing
POST   /notices/read                              play             playing
DELETE /notices/{noticeId}                        play             playing
GET    /push/key                                  session          playing
POST   /push/subscriptions                        session          playing
DELETE /push/subscriptions/{id}                   session          playing
POST   /accounts                                  none-or-session  always
POST   /accounts/admission                        all              always
POST   /sessions                                  all              always
POST   /sessions/recovery                         all              always
GET    /sessions/oidc                             all              always
POST   /sessions/oidc                             none-or-session  always
POST   /sessions/oidc/start                       all              always
GET    /sessions/oidc/callback                    all              always
GET    /accounts/me                               account          never
PUT    /accounts/me/password                      account-session  never
POST   /accounts/me/guests                        account-session  never
GET    /accounts/me/data                          account-session  never
DELETE /accounts/me                               account-session  never
GET    /accounts/me/settings                      account          never
PATCH  /accounts/me/settings                      account-session  never
POST   /accounts/me/recovery-codes                account-session  never
PUT    /accounts/me/oidc                          account-session  never
DELETE /accounts/me/oidc                          account-session  never
POST   /tokens                                    account-session  never
GET    /tokens                                    account-session  never
DELETE /tokens/{tokenId}                          account-session  never
POST   /words/check                               all              link
GET    /dictionaries                              all              link
GET    /dictionaries/{dictionaryId}               all              always
GET    /dictionaries/{dictionaryId}/words         all              always
GET    /dictionaries/{dictionaryId}/entries       all              link
PATCH  /dictionaries/{dictionaryId}/entries       play             playing
POST   /dictionaries/preview?language=none        token            hosting
POST   /dictionaries?language=none                play             hosting
DELETE /dictionaries/{dictionaryId}               play             playing
GET    /site                                      all              always
GET    /site/pages/{name}                         all              always
POST   /reports                                   play             playing
PUT    /admin/notice                              admin            never
DELETE /admin/notice                              admin            never
GET    /admin/overview                            admin            never
GET    /admin/overview/games                      admin            never
GET    /admin/overview/words                      admin            never
GET    /admin/overview/backups                    admin            never
GET    /admin/accounts                            admin            never
GET    /admin/accounts/{id}                       admin            never
PUT    /admin/accounts/{id}/ban                   admin            never
DELETE /admin/accounts/{id}/ban                   admin            never
PUT    /admin/accounts/{id}/bot                   admin            never
PUT    /admin/accounts/{id}/name                  admin            never
POST   /admin/accounts/{id}/password              admin            never
GET    /admin/things                              admin            never
POST   /admin/things/find                         admin            never
POST   /admin/things/close                        admin            never
DELETE /admin/guests/{id}/name                    admin            never
GET    /admin/words                               admin            never
POST   /admin/words                               admin            never
DELETE /admin/words/{id}                          admin            never
GET    /admin/reports                             admin            never
POST   /admin/reports/{id}/settlement             admin            never
GET    /admin/log                                 admin            never
POST   /admin/sign-up-invitations                 admin            never
GET    /admin/sign-up-invitations                 admin            never
DELETE /admin/sign-up-invitations/{id}            admin            never
GET    /live                                      all              always
POST   /live/polls                                all              link
GET    /openapi.json                              all              always
DELETE /sessions/current                          account-session  never
`;

/** What a socket or a poll can watch, and a socket's move. */
export const subjects = `
WATCH  gameId                                     all              link
WATCH  roomCode                                   all              link
WATCH  challengeCode                              all              link
WATCH  screenCode                                 all              link
WATCH  tournamentCode                             all              link
WATCH  rooms                                      all              list
WATCH  queue                                      none-or-play     playing
WATCH  me                                         token            playing
SEND   move                                       play             playing
`;
