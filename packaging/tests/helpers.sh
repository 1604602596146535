# shellcheck shell=bash

# Reads all of its input, and fails unless that holds the text.
expect() {
  local seen
  seen=$(cat)
  [[ $seen == *"$1"* ]] || {
    printf 'Expected "%s" in:\n%s\n' "$1" "$seen" >&2
    return 1
  }
}

# Ends a child, if there is one. Windows cannot delete a program's files until it has ended.
stop_child() {
  [[ -n $1 ]] || return 0
  kill "$1" 2>/dev/null || true
  wait "$1" 2>/dev/null || true
}

# Usage: commit_a_copy CHECKOUT FOLDER. Makes a repository of the files as they are now.
commit_a_copy() {
  git init --quiet --initial-branch main "$2"
  git -C "$1" ls-files -z --cached --others --exclude-standard |
    tar -C "$1" --null --files-from - --ignore-failed-read -c | tar -C "$2" -x
  git -C "$2" add --all
  git -C "$2" -c user.name=test -c user.email=test@localhost commit --quiet --message "A copy"
}
