# shellcheck shell=bash
# What each job needs from Debian, and how to get it. `run` and `test` source this file.

# Prints the packages of each named group.
packages_for() {
  local group
  for group in "$@"; do
    case $group in
      command) echo g++ cmake ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libexpected-dev ;;
      vision) echo libstb-dev ;;
      phone) echo adb ;;
      jobs) echo parallel ;;
      firmware) echo gcc-avr avr-libc arduino-core-avr arduino-builder ;;
      page)
        echo libcpp-httplib-dev pkgconf clang-19 lld-19 libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32
        # Any Node from 18 on will do, and Debian's would clash with another.
        command -v npm >/dev/null || echo npm ca-certificates
        ;;
      release) echo dpkg-dev file ;;
      checks)
        echo mono-mcs python3-venv
        echo git curl libgtest-dev libgmock-dev librapidcheck-dev clang-format-19 clang-tidy-22 \
          libclang-rt-19-dev llvm-19 shellcheck time man-db libsimavr-dev libelf-dev chromium
        echo firefox-esr webkit2gtk-driver xvfb xauth
        echo libopencv-core-dev libopencv-imgproc-dev libpng-dev libturbojpeg0-dev
        ;;
    esac
  done
}

# Installs whatever the named groups lack. Standard input and output are left for the caller.
install_packages() {
  local wanted package missing=() as_root=()
  read -rd '' -a wanted <<<"$(packages_for "$@")" || true
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. The build needs what Debian calls: ${wanted[*]}" >&2
    return
  fi

  local installed
  installed=$'\n'$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')
  for package in "${wanted[@]}"; do
    [[ $installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  {
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --yes --no-install-recommends "${missing[@]}"
  } </dev/null >&2
}
