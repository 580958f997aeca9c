# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
#
# What the scripts of this folder share.

set -euo pipefail

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034
cache_dir=${AJUL_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/ajul-build}

say() {
  printf '%s\n' "$*" >&2
}

fail() {
  say "${0##*/}: $*"
  exit 1
}

# Prints the comment that opens the calling script.
usage() {
  sed -n '4,/^$/s/^# \?//p' "$0"
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    fail "sudo is missing, so run this as root: $*"
  fi
}

# package_lines GROUP...: the lines of packages.txt under those headings.
package_lines() {
  awk -v wanted=" $* " '
    /^\[/ { inside = index(wanted, " " substr($0, 2, length($0) - 2) " "); next }
    inside && NF && !/^#/ && !seen[$0]++' "$source_dir/build-aux/packages.txt"
}

# missing_packages GROUP...: those lines of which no package is installed.
missing_packages() {
  awk 'NR == FNR { if ($1 == "installed") have[$2]; next } !($1 in have) && !($2 in have)' \
    <(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n') <(package_lines "$@")
}

# need GROUP...: installs what is missing. Where there is no apt, meson names it instead.
need() {
  local missing names=() newer older

  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  missing=$(missing_packages "$@")
  [[ $missing ]] || return 0

  say "Installing: $(paste -sd, <<<"$missing" | sed 's/ / or /g; s/,/, /g')"
  as_root apt-get update -qq || say "The package lists could not all be updated."
  while read -r newer older; do
    if [[ $older && -z $(apt-cache madison "$newer") ]]; then
      names+=("$older")
    else
      names+=("$newer")
    fi
  done <<<"$missing"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    -o DPkg::Lock::Timeout=600 "${names[@]}" </dev/null >&2
}
