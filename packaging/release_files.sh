# shellcheck shell=bash
# The names of a release's files. They are spelled out, because a pattern could also match another
# file, such as one of an earlier version. Source this from the root. It keeps to bash 3.2.

version=$(sed -n 's/^project(oxo VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
ports=(linux-x86_64 linux-aarch64 windows-x86_64 macos-arm64 macos-x86_64)

require_port() {
  [[ " ${ports[*]} " == *" $1 "* ]] || {
    echo "There is no port called '$1'. The ports are: ${ports[*]}" >&2
    exit 2
  }
}

# Usage: program_name PORT NAME
program_name() { if [[ $1 == windows-* ]]; then echo "$2.exe"; else echo "$2"; fi; }

# Each of these takes a port.
archive_folder() { echo "oxo-$version-$1"; }

archive_name() {
  if [[ $1 == windows-* ]]; then echo "$(archive_folder "$1").zip"; else echo "$(archive_folder "$1").tar.gz"; fi
}

# Several tags are in the sorted order that a wheel's name has.
wheel_tag() {
  case $1 in
    linux-*) echo "manylinux2014_${1#*-}.manylinux_2_17_${1#*-}" ;;
    windows-x86_64) echo win_amd64 ;;
    macos-*) echo "macosx_13_0_${1#*-}" ;;
  esac
}

wheel_name() { echo "oxo_engine-$version-py3-none-$(wheel_tag "$1").whl"; }

# Usage: unpack_archive PORT FOLDER. Unpacks the archive from build/dist, and prints its top folder.
unpack_archive() {
  mkdir -p "$2" &&
    cmake -E chdir "$2" cmake -E tar xf "$PWD/build/dist/$(archive_name "$1")" &&
    echo "$2/$(archive_folder "$1")"
}

release_files() {
  local port
  printf '%s\n' "oxo_${version}_amd64.deb" "oxo-engine-$version.tgz" Oxo.zip oxo-site.zip
  for port in "${ports[@]}"; do
    archive_name "$port"
    wheel_name "$port"
  done
}
