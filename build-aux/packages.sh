# shellcheck shell=bash
# The Debian packages that the project needs, and a function that installs the missing ones.

# shellcheck disable=SC2034 # The scripts that include this file use the lists.
{
  BUILD_PACKAGES=(gcc libc6-dev meson ninja-build pkg-config gettext libgtk-4-dev libgtk-4-bin
    libgmp-dev libarchive-dev libuchardet-dev libglib2.0-dev-bin libxml2-utils librsvg2-common
    fonts-cantarell)
  TEST_PACKAGES=(xvfb xauth locales binutils desktop-file-utils appstream fonts-dejavu-core
    poppler-utils)
  LINT_PACKAGES=(git clang clang-format clang-tidy shellcheck flake8 mypy doxygen python3-numpy)
  BENCH_PACKAGES=(python3-numpy mawk xvfb xauth time)
  DEB_PACKAGES=(dpkg-dev)
  FUZZ_PACKAGES=(clang libclang-rt-dev)
}

need_packages() {
  local package missing=() as_root=()

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This system has no apt. If a step fails, install what Debian calls: $*" >&2
    return
  fi

  for package; do
    # shellcheck disable=SC2016 # dpkg-query expands this.
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2 ||
    echo "The package lists could not all be updated. Trying with the old ones." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Usage: set_up FOLDER [MESON OPTION...]
set_up() {
  local folder=$1
  shift
  if [[ -e $folder/build.ninja ]]; then
    meson setup --reconfigure "$folder" "$root" "$@"
  else
    meson setup "$folder" "$root" "$@"
  fi
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
