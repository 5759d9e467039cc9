#!/bin/sh
# Puts BASE_PATH into the configuration beside this file, and runs nginx with it.
set -eu

base="${BASE_PATH:-/}"
base="${base%/}"
case "$base/" in
  [!/]* | *[!A-Za-z0-9_.~/-]* | *//* | */.*)
    echo 'BASE_PATH must be a path such as /games/.' >&2
    exit 1
    ;;
esac

work="${TMPDIR:-/tmp}"
sed "s|@BASE@|$base|g" "$(dirname "$0")/nginx.conf" >"$work/nginx.conf"
exec nginx -e stderr -p "$work" -c nginx.conf
