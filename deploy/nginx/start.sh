#!/bin/sh
# Puts BASE_PATH and PUBLIC_URL into the configuration beside this file, and runs nginx with it.
set -eu

base="${BASE_PATH:-/}"
base="${base%/}"
case "$base/" in
  [!/]* | *[!A-Za-z0-9_.~/-]* | *//* | */.*)
    echo 'BASE_PATH must be a path such as /games/.' >&2
    exit 1
    ;;
esac

# Only a plain origin goes in. For any other, nginx goes by each request's Host.
origin="$(printf '%s\n' "${PUBLIC_URL:-}" | sed -nE '1s|^(https?://[][A-Za-z0-9.:-]+)(/.*)?$|\1|p')"

work="${TMPDIR:-/tmp}"
sed "s|@BASE@|$base|g; s|@ORIGIN@|$origin|g" "$(dirname "$0")/nginx.conf" >"$work/nginx.conf"
exec nginx -e stderr -p "$work" -c nginx.conf
