FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN node scripts/setup.js
RUN node scripts/assemble.js /app
# The files have the clone's modes, and the images' users are not their owners.
RUN chmod -R a+rX /app deploy

FROM nginxinc/nginx-unprivileged:stable-alpine-slim AS website
COPY --from=build /source/deploy/nginx /etc/reverse-hangman
COPY --from=build /app/dist/website /usr/share/nginx/html
CMD ["sh", "/etc/reverse-hangman/start.sh"]

# Everything in one process by default. Compose gives it the command of one service.
FROM node:24-bookworm-slim AS server
WORKDIR /app
COPY --from=build /app .
# A new volume takes its owner from the folder that it is mounted on.
RUN mkdir -p /backups /data/dictionaries /secrets/auth /secrets/database /secrets/mysql-root /secrets/redis
RUN chown -R node:node /backups /data /secrets
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
EXPOSE 3000
CMD ["node", "dist/cli.js", "serve"]
