name: reverse-hangman

x-server: &server
  build: { context: ., target: server }
  init: true

x-service: &service
  <<: *server
  restart: unless-stopped
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then(({ ok }) => ok || process.exit(1))
    interval: 10s
    start_period: 30s

x-settings: &settings
  AUTH_SECRET_FILE: /secrets/auth-secret
  TRUST_PROXY: ${TRUST_PROXY:-1}
  RATE_LIMIT: ${RATE_LIMIT:-on}
  LOG_LEVEL: ${LOG_LEVEL:-info}

x-after-secrets: &after-secrets
  secrets: { condition: service_completed_successfully }

services:
  website:
    build: { context: ., target: website }
    restart: unless-stopped
    ports: ['${PORT:-3000}:8080']
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:8080/healthz']
    depends_on:
      word-service: { condition: service_healthy }
      game-service: { condition: service_healthy }
      history-service: { condition: service_healthy }

  word-service:
    <<: *service
    command: [node, dist/word-service.js]
    environment:
      <<: *settings
      DICTIONARY_API_URL: ${DICTIONARY_API_URL:-}
      WIKTIONARY_API_URL: ${WIKTIONARY_API_URL:-}
      WIKTIONARY_CONTACT: ${WIKTIONARY_CONTACT:-}
      LOADED_LANGUAGES: ${LOADED_LANGUAGES:-}
      UPLOADS_MAX_MB: ${UPLOADS_MAX_MB:-}
    volumes: ['secrets:/secrets:ro', 'words:/data']
    depends_on: *after-secrets

  game-service:
    <<: *service
    command: [node, dist/game-service.js]
    environment:
      <<: *settings
      PUBLIC_URL: ${PUBLIC_URL:-}
      WORD_SERVICE_URL: http://word-service:3000
      HISTORY_SERVICE_URL: http://history-service:3000
    volumes: ['secrets:/secrets:ro', 'games:/data']
    depends_on: *after-secrets

  history-service:
    <<: *service
    command: [node, dist/history-service.js]
    environment:
      <<: *settings
      DATABASE_URL_FILE: /secrets/database-url
    volumes: ['secrets:/secrets:ro']
    depends_on:
      mysql: { condition: service_healthy }

  mysql:
    image: mysql:8.4
    # The default of 128 MB does not hold the indexes of a million games.
    command: [--innodb-buffer-pool-size=512M]
    restart: unless-stopped
    environment:
      MYSQL_DATABASE: hangman
      MYSQL_USER: hangman
      MYSQL_PASSWORD_FILE: /secrets/mysql-password
      MYSQL_ROOT_PASSWORD_FILE: /secrets/mysql-root-password
    volumes: ['secrets:/secrets:ro', 'mysql:/var/lib/mysql']
    healthcheck:
      # Over TCP, which the image's first-start set-up does not listen on.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1, --silent]
      interval: 5s
      start_period: 120s
    depends_on: *after-secrets

  secrets:
    <<: *server
    command: [node, deploy/make-secrets.js, /secrets]
    volumes: ['secrets:/secrets']

volumes:
  secrets:
  words:
  games:
  mysql:
