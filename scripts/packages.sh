# shellcheck shell=bash
# What each job needs from Debian or Homebrew, and how to get it. The other scripts source this
# file, so it keeps to the bash 3.2 of macOS.

# What a build with tests needs.
# shellcheck disable=SC2034 # The other scripts use it.
test_groups=(command vision phone firmware page release tests)

# Prints the packages of each named group.
packages_for() {
  local group
  for group in "$@"; do
    case $group in
      command) echo g++ cmake ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libexpected-dev ;;
      vision) echo libstb-dev libwebp-dev ;;
      phone) echo adb ;;
      fuzzing) echo parallel ;;
      clusters) echo openssh-client libwrap0 slurm-client libhwloc15 libnuma1 iproute2 ;;
      firmware) echo gcc-avr avr-libc arduino-core-avr arduino-builder ;;
      page)
        echo libasio-dev binaryen clang-19 lld-19 llvm-19 libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32
        # Any Node from 18 on will do, and Debian's would clash with another.
        command -v npm >/dev/null || echo npm ca-certificates
        ;;
      release) echo dpkg-dev file mingw-w64-common ;; # The last for its licence.
      ports) echo python3-venv g++-mingw-w64-x86-64-posix libasio-dev ;;
      emulators) echo wine wine64 qemu-user libc6-arm64-cross googletest ccache ;;
      training)
        echo libopencv-core-dev libopencv-imgproc-dev libpng-dev libturbojpeg0-dev
        echo python3-numpy python3-pytest python3-venv
        ;;
      pytorch)
        echo python3-torch # For the CPU alone. PyPI's brings gigabytes of CUDA.
        echo libopenblas0-serial # Without it, torch uses the slow reference BLAS.
        ;;
      tests)
        echo git curl time man-db python3-venv chromium libgtest-dev libgmock-dev
        echo avrdude libsimavr-dev libelf-dev libopencv-core-dev libopencv-imgproc-dev libpng-dev libturbojpeg0-dev
        ;;
      lint) echo clang-format-19 clang-tidy-22 shellcheck ;;
      sanitizers) echo libclang-rt-19-dev ;;
      browsers) echo firefox-esr webkit2gtk-driver xvfb xauth ;;
      mono) echo mono-mcs ;;
    esac
  done
}

# There CMake downloads the libraries, so only programs are needed.
install_from_homebrew() {
  local group program missing=()
  for group in "$@"; do
    case $group in
      command) for program in cmake ninja; do command -v $program >/dev/null || missing+=("$program"); done ;;
      phone) command -v adb >/dev/null || missing+=(android-platform-tools) ;;
      page) echo "The page is built on Debian only. A release's archive holds it." >&2 && return 1 ;;
    esac
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}" >&2
  brew install "${missing[@]}" </dev/null >&2
}

# Installs whatever the named groups lack. Standard input and output are left for the caller.
install_packages() {
  local wanted package missing=() as_root=()
  read -rd '' -a wanted <<<"$(packages_for "$@")" || true
  if [[ $(uname) == Darwin ]] && command -v brew >/dev/null; then
    install_from_homebrew "$@"
    return
  elif ! command -v apt-get >/dev/null; then
    echo "There is no apt or Homebrew here. The build needs what Debian calls: ${wanted[*]}" >&2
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

# Puts the cross compilers and the tools that make wheels on PATH. Call it from the root.
install_port_tools() {
  local tools=$PWD/build/ports/tools
  install_packages command vision ports
  [[ -x $tools/bin/pip ]] || python3 -m venv "$tools"
  PATH=$tools/bin:$PATH
  pip install --quiet --disable-pip-version-check --requirement packaging/requirements.txt
}
