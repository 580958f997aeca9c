# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
#
# What the scripts of this folder share.

set -euo pipefail

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034
app_id=$(sed -n "s/^app_id = '\(.*\)'$/\1/p" "$source_dir/meson.build")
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
    say "This needs root, and there is no sudo: $*"
    return 1
  fi
}

# package_lines GROUP...: the lines of packages.txt under those headings.
package_lines() {
  awk -v wanted=" $* " '
    /^\[/ { inside = index(wanted, " " substr($0, 2, length($0) - 2) " "); next }
    inside && NF && !/^#/ && !seen[$1]++' "$source_dir/build-aux/packages.txt"
}

# missing_packages GROUP...: the packages, with their alternatives, that are not installed.
missing_packages() {
  awk 'NR == FNR { if ($1 == "installed") have[$2]; next }
       { split($1, names, "|"); for (i in names) if (names[i] in have) next; print $1 }' \
    <(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n') <(package_lines "$@")
}

# install_packages PACKAGE...: each is a name, or alternatives with "|" between them.
install_packages() {
  local alternatives name names=()

  say "Installing: $*"
  as_root apt-get update -qq >&2 || say "The package lists could not be updated."
  for alternatives; do
    for name in ${alternatives//|/ }; do
      [[ $alternatives == *'|'* && -z $(apt-cache madison "$name") ]] || break
    done
    names+=("$name")
  done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    -o DPkg::Lock::Timeout=600 "${names[@]}" </dev/null >&2
}

# is_present PROBE: whether a program or a pkg-config module, or one of its alternatives, is there.
is_present() {
  local name

  for name in ${1//|/ }; do
    if [[ $name == *.pc ]]; then
      pkg-config --exists "${name%.pc}" 2>/dev/null && return
    else
      PATH=$PATH:/usr/sbin command -v "$name" >/dev/null && return
    fi
  done

  return 1
}

# need GROUP...: installs what is missing, or, where it cannot, names it and fails.
need() {
  local packages=() absent=() package probe

  if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    mapfile -t packages < <(missing_packages "$@")
    if ((${#packages[@]} == 0)) || install_packages "${packages[@]}"; then
      return
    fi
  fi

  while read -r package probe; do
    if [[ $probe ]] && ! is_present "$probe"; then
      absent+=("${probe//|/ or } (in Debian: ${package//|/ or })")
    fi
  done < <(package_lines "$@")
  ((${#absent[@]} == 0)) || fail "please install these first:$(printf '\n  %s' "${absent[@]}")"
}

# quietly LOG COMMAND...: shows the command's output only if it fails.
quietly() {
  local log=$1

  shift
  "$@" >"$log" 2>&1 || {
    tail -n 60 "$log" >&2
    fail "$1 failed; the whole output is in $log"
  }
}

# conda_environment PREFIX PACKAGE...: makes an environment of packages from conda-forge.
conda_environment() {
  command -v micromamba >/dev/null || fail "please install micromamba first"
  quietly "$1.log" micromamba create --yes --prefix "$1" --override-channels \
    --channel conda-forge "${@:2}"
}

# set_up DIR OPTION...: configures a build of the checkout, unless it has those options already.
set_up() {
  local dir=$1 wanted="$source_dir ${*:2}"

  shift
  [[ -e $dir/build.ninja && $(cat "$dir/set-up.txt" 2>/dev/null) == "$wanted" ]] && return
  [[ ! -e $dir/set-up.log ]] || rm -rf "$dir"
  mkdir -p "$dir"
  quietly "$dir/set-up.log" meson setup "$@" "$dir" "$source_dir"
  echo "$wanted" >"$dir/set-up.txt"
}

# Copies the checkout as it is now, less its builds and hidden files, to a new folder.
copy_checkout() {
  mkdir -p "$1"
  tar -C "$source_dir" --anchored --exclude='./.*' --exclude='./_build*' --exclude='./*.flatpak' \
    -cf - . \
    | tar -C "$1" --no-same-owner -xf -
}

# run_gui_test FILE [ARGUMENT...]: runs a script that drives the game, outside meson.
run_gui_test() {
  env -C / -u LANGUAGE AJUL_APP_ID="$app_id" LC_ALL=C.UTF-8 PYTHONDONTWRITEBYTECODE=1 \
    PYTHONPATH="$source_dir/tests/gui" "$source_dir/tests/gui/run-gui" \
    /usr/bin/python3 "$source_dir/$1" "${@:2}"
}
