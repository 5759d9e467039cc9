name: reverse-hangman

x-container: &container
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  ulimits:
    nofile: { soft: 65536, hard: 65536 }
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: '5' }

x-service: &service
  <<: *container
  build: { context: ., target: server }
  init: true
  read_only: true
  tmpfs: [/tmp]
  stop_grace_period: 30s
  healthcheck: &readiness
    test:
      - CMD
      - node
      - -e
      - fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then(({ ok }) => process.exit(Number(!ok)))
    interval: 5s
    timeout: 5s
    start_period: 60s

x-settings: &settings
  AUTH_SECRET_FILE: /secrets/auth/secret
  REDIS_URL_FILE: /secrets/redis/url
  PUBLIC_URL: ${PUBLIC_URL:-}
  BASE_PATH: ${BASE_PATH:-/}
  TRUST_PROXY: ${TRUST_PROXY:-1}
  SITE_NAME: ${SITE_NAME:-}
  SIGN_UP: ${SIGN_UP:-open}
  GUESTS: ${GUESTS:-on}
  PUBLIC_DATA: ${PUBLIC_DATA:-on}
  RATE_LIMIT: ${RATE_LIMIT:-on}
  LOG_LEVEL: ${LOG_LEVEL:-info}

services:
  website:
    <<: *container
    build: { context: ., target: website }
    read_only: true
    tmpfs: [/tmp]
    # Docker would bring IPv6 visitors into a network without IPv6 under one address, its own.
    ports: ['${PORT:-0.0.0.0:3000}:8080']
    networks: [default, edge]
    environment:
      IPV6: ${IPV6:-false}
      PUBLISHED_AT: ${PORT:-0.0.0.0:3000}
      SITE_NAME: ${SITE_NAME:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      BASE_PATH: ${BASE_PATH:-/}
    stop_grace_period: 10s
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:8080/healthz']
      interval: 5s
    depends_on:
      word-service: { condition: service_healthy }
      game-service: { condition: service_healthy }
      history-service: { condition: service_healthy }

  game-service:
    <<: *service
    command: [node, dist/game-service.js]
    environment:
      <<: *settings
      WORD_SERVICE_URL: http://word-service:3000
      HISTORY_SERVICE_URL: http://history-service:3000
      PUSH_HOSTS: ${PUSH_HOSTS:-}
    # The host's pages are in /data.
    volumes: ['auth-secret:/secrets/auth:ro', 'redis-secret:/secrets/redis:ro', 'words:/data']
    depends_on:
      redis: { condition: service_healthy }
      word-service: { condition: service_healthy }
      history-service: { condition: service_healthy }

  word-service:
    <<: *service
    command: [node, dist/word-service.js]
    environment:
      <<: *settings
      HISTORY_SERVICE_URL: http://history-service:3000
      DICTIONARY_API_URL: ${DICTIONARY_API_URL:-}
      WIKTIONARY_API_URL: ${WIKTIONARY_API_URL:-}
      WIKTIONARY_CONTACT: ${WIKTIONARY_CONTACT:-}
      LOADED_LANGUAGES: ${LOADED_LANGUAGES:-}
      UPLOADS_MAX_MB: ${UPLOADS_MAX_MB:-}
    volumes: ['auth-secret:/secrets/auth:ro', 'redis-secret:/secrets/redis:ro', 'words:/data']
    depends_on:
      redis: { condition: service_healthy }

  history-service:
    <<: *service
    command: [node, dist/history-service.js]
    healthcheck:
      <<: *readiness
      # The first start after an upgrade may move every stored game. It counts as healthy once ready.
      start_period: 12h
    environment:
      <<: *settings
      DATABASE_URL_FILE: /secrets/database/url
      OIDC_ISSUER: ${OIDC_ISSUER:-}
      OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
      OIDC_NAME: ${OIDC_NAME:-}
      OIDC_SIGN_UP: ${OIDC_SIGN_UP:-}
      WORD_SERVICE_URL: http://word-service:3000
      GAME_SERVICE_URL: http://game-service:3000
    volumes:
      - auth-secret:/secrets/auth:ro
      - redis-secret:/secrets/redis:ro
      - database-secret:/secrets/database:ro
    depends_on:
      redis: { condition: service_healthy }
      mysql: { condition: service_healthy }

  backups:
    <<: *service
    command: [node, dist/cli.js, schedule-backups]
    environment:
      <<: *settings
      DATABASE_URL_FILE: /secrets/database/url
      BACKUP_SCHEDULE: ${BACKUP_SCHEDULE:-}
      BACKUP_KEEP: ${BACKUP_KEEP:-}
      BACKUP_DIR: /backups
    volumes:
      - auth-secret:/secrets/auth:ro
      - redis-secret:/secrets/redis:ro
      - database-secret:/secrets/database:ro
      - words:/data
      - backups:/backups
    depends_on:
      game-service: { condition: service_healthy }

  mysql:
    <<: *container
    image: mysql:8.4
    user: mysql
    # The default of 128 MB does not hold the indexes of a million games.
    command: [--innodb-buffer-pool-size=512M]
    environment:
      MYSQL_DATABASE: hangman
      MYSQL_USER: hangman
      MYSQL_PASSWORD_FILE: /secrets/database/password
      MYSQL_ROOT_PASSWORD_FILE: /secrets/mysql-root/password
      MYSQL_ROOT_HOST: localhost
    volumes:
      - database-secret:/secrets/database:ro
      - mysql-root-secret:/secrets/mysql-root:ro
      - mysql:/var/lib/mysql
    stop_grace_period: 60s
    healthcheck:
      # Signs in as the services do: over TCP, which the image's first-start set-up does not listen on.
      test:
        - CMD-SHELL
        - >-
          MYSQL_PWD=$$(cat /secrets/database/password)
          mysql --host=127.0.0.1 --port=3306 --user=hangman --execute='SELECT 1' hangman
      interval: 5s
      start_period: 300s
    depends_on:
      secrets: { condition: service_completed_successfully }

  redis:
    <<: *container
    image: redis:8-alpine
    user: redis
    read_only: true
    # The file holds the password. Every write is on disk before it is answered, and none is evicted.
    command: >-
      redis-server /secrets/redis/redis.conf --dir /data --save ''
      --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: ['redis-secret:/secrets/redis:ro', 'redis:/data']
    stop_grace_period: 30s
    healthcheck:
      # While it loads its data, Redis answers with an error.
      test:
        - CMD-SHELL
        - REDISCLI_AUTH=$$(cat /secrets/redis/password) redis-cli -p 6379 ping | grep -q PONG
      interval: 5s
      start_period: 120s
    depends_on:
      secrets: { condition: service_completed_successfully }

  secrets:
    <<: *container
    build: { context: ., target: server }
    restart: 'no'
    read_only: true
    network_mode: none
    command: [node, deploy/make-secrets.js, /secrets]
    volumes:
      - auth-secret:/secrets/auth
      - redis-secret:/secrets/redis
      - database-secret:/secrets/database
      - mysql-root-secret:/secrets/mysql-root

  # The reverse-hangman command: docker compose run --rm -T cli --help
  cli:
    <<: *container
    profiles: [cli]
    # With no image of its own, it is never older than the services. It depends on the one whose
    # image it takes, so a new machine builds that first.
    image: ${COMPOSE_PROJECT_NAME}-secrets
    pull_policy: never
    restart: 'no'
    init: true
    # Its output may be a whole backup.
    logging: { driver: none }
    entrypoint: [node, dist/cli.js]
    command: [--help]
    environment:
      AUTH_SECRET_FILE: /secrets/auth/secret
      REDIS_URL_FILE: /secrets/redis/url
      DATABASE_URL_FILE: /secrets/database/url
      PUBLIC_URL: ${PUBLIC_URL:-}
      BASE_PATH: ${BASE_PATH:-/}
      UPLOADS_MAX_MB: ${UPLOADS_MAX_MB:-}
    volumes:
      # A restore brings its own signing secret.
      - auth-secret:/secrets/auth
      - redis-secret:/secrets/redis:ro
      - database-secret:/secrets/database:ro
      - words:/data
      - backups:/backups:ro
    depends_on:
      secrets: { condition: service_completed_successfully }
      redis: { condition: service_healthy }
      mysql: { condition: service_healthy }

networks:
  # Where visitors come in. IPv6 is a choice, since a host without it cannot make such a network.
  edge:
    enable_ipv6: ${IPV6:-false}

volumes:
  backups:
  mysql:
  redis:
  words:
  auth-secret:
  redis-secret:
  database-secret:
  mysql-root-secret:
