#!/bin/sh
# Puts BASE_PATH, PUBLIC_URL and SITE_NAME into the configuration beside this file, and runs nginx with it.
set -eu

base="${BASE_PATH:-/}"
base="${base%/}"
case "$base/" in
  [!/]* | *[!A-Za-z0-9_.~/-]* | *//* | */.*)
    echo 'BASE_PATH must be a path such as /games/.' >&2
    exit 1
    ;;
esac

# PUBLISHED_AT is the host's PORT. Without an IPv4 address in it, Docker lets IPv6 visitors in too.
ipv6='/listen \[/d'
case "${IPV6:-false} ${PUBLISHED_AT:-0.0.0.0:3000}" in
  'true '*) ipv6='' ;;
  'false '*.* | 'false [::1]:'*) ;;
  'false '*)
    echo "Visitors over IPv6 would share one address's limits; set PORT=0.0.0.0:${PUBLISHED_AT##*:}, or IPV6=true." >&2
    exit 1
    ;;
  *)
    echo 'IPV6 must be "true" or "false".' >&2
    exit 1
    ;;
esac

# Only a plain origin goes in. For any other, nginx goes by each request's Host.
origin="$(printf '%s\n' "${PUBLIC_URL:-}" | sed -nE '1s|^(https?://[][A-Za-z0-9.:-]+)(/.*)?$|\1|p')"

# The services refuse a name that is too long, or more than one line.
name="$(printf '%s' "${SITE_NAME:-}" | tr -d '\000-\037\177' | sed 's/^ *//; s/ *$//')"
name="${name:-Reverse Hangman}"

# Gives the name with each sign that means something to HTML, JSON, nginx or sed as its number, in
# the format $1.
escaped() {
  for byte in $(printf '%s' "$name" | od -An -v -tu1); do
    case "$byte" in
      34 | 36 | 38 | 39 | 60 | 62 | 64 | 92 | 124) format="$1" ;;
      *) format="\\$(printf '%03o' "$byte")%.0s" ;;
    esac
    # shellcheck disable=SC2059
    printf "$format" "$byte"
  done
}
html_name="$(escaped '\\&#%d;')"
app_name="$(escaped '\\\\u%04x')"
short_name="$app_name"
[ "$name" != 'Reverse Hangman' ] || short_name=Hangman

work="${TMPDIR:-/tmp}"
sed -e "$ipv6" -e "s|@BASE@|$base|g; s|@ORIGIN@|$origin|g
  s|@NAME@|$html_name|; s|@APP_NAME@|$app_name|; s|@SHORT_NAME@|$short_name|" "$(dirname "$0")/nginx.conf" >"$work/nginx.conf"
exec nginx -e stderr -p "$work" -c nginx.conf
