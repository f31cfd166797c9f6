# shellcheck shell=bash
# A Debian 13 tree with the cross compiler and Wine, in a cache outside the checkout.
# LAB_WINDOWS_CACHE moves the cache. Making and entering the tree takes root, through sudo.

# shellcheck source=build-aux/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/../packages.sh"

cache=$(realpath -m "${LAB_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/chancelab-windows}")
tree=$cache/tree
suite=trixie
tree_packages=(gcc-mingw-w64-ucrt64 g++-mingw-w64-ucrt64 gcc g++ make meson cmake pkgconf autoconf
  automake libtool libltdl-dev texinfo m4 gettext dpkg-dev libglib2.0-dev-bin libgio-2.0-dev-bin
  libglib2.0-bin libgdk-pixbuf2.0-bin libgtk-4-bin librsvg2-bin librsvg2-common libxml2-utils
  python3-packaging sassc icoutils zip unzip wixl wixl-data msitools wine wine64 locales-all
  fonts-wine fonts-liberation fonts-dejavu-core fonts-noto-core)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo --preserve-env "$@"; fi
}

enter_tree() {
  as_root unshare --mount "$root/build-aux/windows/enter" "$tree" "$@"
}

# The scripts of packages see none of the machine's folders.
apt_in_tree() {
  enter_tree 0:0 -- env DEBIAN_FRONTEND=noninteractive apt-get -y -qq "$@"
}

# The machine's folders are at their own paths there, but for those of the system.
in_tree() {
  local folder shares=()

  for folder in /* /var/tmp "$root"; do
    case $folder in
    /bin | /boot | /dev | /etc | /lib* | /proc | /sbin | /usr | /var) ;;
    *) [[ ! -d $folder ]] || shares+=("$folder:$folder") ;;
    esac
  done
  enter_tree "$(id -u):$(id -g)" "${shares[@]}" "$cache/work:/windows" -- "$@"
}

# Usage: find_mirror LABEL. Apt may name a file that lists mirrors.
find_mirror() {
  local uri

  # shellcheck disable=SC2016 # apt-get expands this.
  for uri in $(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Label: $1"); do
    if [[ $uri == mirror+file:* ]]; then cut -f1 "$(realpath -m "${uri#*:}")"; else echo "$uri"; fi
  done | sed -nE '/^(https?|file):/p' | sed -n 1p
}

make_tree() {
  local mirror security

  need_packages debootstrap debian-archive-keyring
  [[ -n $(find_mirror Debian) ]] || as_root apt-get update -qq
  mirror=$(find_mirror Debian)
  security=$(find_mirror Debian-Security)
  if [[ -z $mirror ]]; then
    echo "This machine's apt settings name no Debian mirror." >&2
    return 1
  fi
  if [[ -e $tree ]]; then
    echo "$tree is in the way, or was left half made. Remove it as root, and run this again." >&2
    return 1
  fi
  as_root debootstrap --variant=minbase --include=ca-certificates "$suite" "$tree" "$mirror"
  {
    echo {deb,deb-src}" $mirror $suite main"$'\n'
    [[ -z $security ]] || echo {deb,deb-src}" $security $suite-security main"$'\n'
  } | as_root tee "$tree/etc/apt/sources.list" >/dev/null
  apt-config dump Acquire::http Acquire::https | as_root tee "$tree/etc/apt/apt.conf.d/90outside" >/dev/null
  printf '#!/bin/sh\nexit 101\n' | as_root install /dev/stdin "$tree/usr/sbin/policy-rc.d"
  as_root touch "$tree/made"
}

need_tree() {
  mkdir -p "$cache/work"
  [[ -e $tree/made ]] || make_tree
  [[ $(cat "$tree/made") != "${tree_packages[*]}" ]] || return 0
  apt_in_tree update
  apt_in_tree install --no-install-recommends "${tree_packages[@]}"
  echo "${tree_packages[*]}" | as_root tee "$tree/made" >/dev/null
} >&2

need_libraries() {
  need_tree
  in_tree "$root/build-aux/windows/build-libraries"
}

need_wine() {
  local ready=$cache/work/wine/ready

  [[ $ready -nt $cache/work/built/cairo && $ready -nt $root/build-aux/windows/prepare-wine ]] && return
  need_libraries
  in_tree "$root/build-aux/windows/prepare-wine"
} >&2
