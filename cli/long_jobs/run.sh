#!/usr/bin/env bash
# Written by `oxo split`. It keeps to the bash 3.2 of macOS.
usage() {
  cat <<'END'
Takes the long job in this script's folder to its end. After any interruption, run it again.

Usage: run.sh [OPTIONS] [-- OPTIONS OF oxo solve, such as --memory 4096]

  --workers N        Workers on each machine; by default one for each core.
                     Under Slurm, the most tasks that are submitted at a time.
  --ssh [N/]HOST     Work on this host, with N workers; give it once for each. `:` is this machine.
  --ssh-config FILE  Use this in place of ~/.ssh/config
  --remote-oxo PATH  Where oxo is on the hosts; by default on their PATH
  --slurm            Work in job arrays of slurm.sh, on nodes that share this folder
  --oxo PATH         Where oxo is here; by default where it was for `oxo split`
END
}
set -euo pipefail

oxo=@OXO@
solve=(solve @OPTIONS@)
remote_oxo=oxo
ssh=(ssh -o BatchMode=yes -o ConnectTimeout=20 -o ServerAliveInterval=30)
hosts=() workers='' slurm=''

# A name or a log may hold control characters, which a terminal would obey.
say() { printf '%s\n' "${1//[[:cntrl:]]/?}" >&2; }
refuse() { say "run.sh: $1" && exit "${2:-1}"; }
absolute() { if [[ $1 == /* ]]; then printf %s "$1"; else printf %s "$PWD/$1"; fi; }

while (($# > 0)); do
  case $1 in
    --help | -h) usage && exit ;;
    --slurm) slurm=yes && shift && continue ;;
    --) solve+=("${@:2}") && break ;;
    --workers | --ssh | --ssh-config | --remote-oxo | --oxo) [[ -n ${2-} ]] || refuse "$1 needs a value" 2 ;;
    *) refuse "there is no option $1; see --help" 2 ;;
  esac
  case $1 in
    --workers) workers=$2 ;;
    --ssh) hosts+=("$2") ;;
    --ssh-config) ssh+=(-F "$(absolute "$2")") ;;
    --remote-oxo) remote_oxo=$2 ;;
    --oxo) oxo=$(absolute "$2") ;;
  esac
  shift 2
done
[[ $workers =~ ^([1-9][0-9]{0,3})?$ ]] || refuse "--workers takes a number from 1 to 9999" 2
[[ -z $slurm || ${#hosts[@]} == 0 ]] || refuse "give only one of --ssh and --slurm" 2
((${#hosts[@]} > 0)) || hosts=(:)
command -v "$oxo" >/dev/null || refuse "$oxo is not here; say where oxo is with --oxo" 2
"$oxo" "${solve[@]}" </dev/null # Wrong options show here, and not in every worker.
cd -P -- "$(dirname -- "$(absolute "$0")")"
folder=$PWD

# One run at a time. macOS has no flock, but it has Perl.
exec 9>>.running
if command -v flock >/dev/null; then
  flock -n -E 75 9 2>/dev/null
else
  perl -e 'flock STDIN, 6 or exit 75' <&9
fi || (($? != 75)) || refuse "another run.sh is at work in $PWD"

stop_children() {
  local children
  children=$(jobs -p)
  # shellcheck disable=SC2086
  kill $children 2>/dev/null || true
  wait
}
# It has a fixed name, so that the next run removes what a killed one leaves.
scratch=$folder/.scratch
rm -rf "$scratch"
mkdir "$scratch"
trap 'stop_children; rm -rf "$scratch"' EXIT

# Progress

results_of_round() {
  find results -name "$round-*.results" -exec grep -h '"oxo_result"' {} + | wc -l | tr -d ' ' || true
}

# About once a minute. If it fails, the merge after the round says why.
saved_at=0
save_ledger() {
  [[ -e value.ledger ]] && ((SECONDS >= saved_at + 60)) || return 0
  "$oxo" merge --save "$folder" >/dev/null 2>&1 9>&- &
  wait $! || true
  saved_at=$SECONDS
}

# Shows the round's progress for as long as the command succeeds. Long rounds are polled less often.
show_progress_while() {
  local start=$SECONDS shown='' count
  while "$@"; do
    count=$(results_of_round)
    [[ $count == "$shown" ]] || say "Round $((10#$round)): $count of $open jobs, at $SECONDS s"
    shown=$count
    save_ledger
    case $((SECONDS - start)) in
      [01]) sleep 0.2 ;;
      ? | [1-5]?) sleep 1 ;;
      *) sleep 10 ;;
    esac 9>&- &
    wait $!
  done
}

# This machine and ssh

# The words as one command for any POSIX shell.
quoted() {
  local word quote="'\\''"
  for word in "$@"; do printf "'%s' " "${word//\'/$quote}"; done
}

cores_of() {
  local count='nproc 2>/dev/null || getconf _NPROCESSORS_ONLN'
  if [[ $1 == : ]]; then
    sh -c "$count"
  else
    "${ssh[@]}" -n -- "$1" "$(quoted "$remote_oxo") --version >/dev/null && ($count)" | tail -n 1
  fi
}

# Usage: answer HOST < JOBS >> RESULTS. It takes the place of its shell, so a signal reaches it.
answer() {
  [[ $1 != : ]] || exec "$oxo" "${solve[@]}"
  exec "${ssh[@]}" -- "$1" "$(quoted "$remote_oxo" "${solve[@]}")"
}

# Usage: work HOST MARK. Answers each file that no other worker has taken, until one fails.
work() {
  local name
  trap 'stop_children; exit' TERM
  for name in "${names[@]}"; do
    if [[ -e $scratch/$name ]] || ! mkdir "$scratch/$name" 2>/dev/null; then continue; fi
    answer "$1" <"jobs/$name.jobs" >>"results/$name.results" &
    wait $! 2>/dev/null && continue
    say "A worker on ${1/#:/this machine} ended with status $?. Its open jobs go to the next round."
    : >"$2"
    return
  done
}

# Usage: work_on [N/]HOST MARK. Makes the file MARK if anything fails.
work_on() {
  local host=$1 count=$workers cores
  trap 'stop_children; exit' TERM
  if [[ $host =~ ^([1-9][0-9]*)/(.+)$ ]]; then count=${BASH_REMATCH[1]} host=${BASH_REMATCH[2]}; fi
  if ! cores=$(cores_of "$host") || [[ ! $cores =~ ^[0-9]+$ ]]; then
    say "Cannot run $remote_oxo on $host, so this round goes without it."
    : >"$2"
    return
  fi
  for ((count = ${count:-$cores}; count > 0; count--)); do
    work "$host" "$2" &
    [[ $host == : ]] || sleep 0.2 # sshd turns away logins that come many at once.
  done
  wait
}

any_alive() {
  local process
  for process in "$@"; do kill -0 "$process" 2>/dev/null && return; done
  return 1
}

round_on_hosts() {
  local index processes=()
  for index in "${!hosts[@]}"; do
    work_on "${hosts[index]}" "$scratch/$round-failed-$index" 9>&- &
    processes+=($!)
  done
  show_progress_while any_alive "${processes[@]}"
}

# A host that fails at once could take the last file of every round.
drop_failed_hosts() {
  local index sound=()
  for index in "${!hosts[@]}"; do
    [[ -e $scratch/$round-failed-$index ]] || sound+=("${hosts[index]}")
  done
  ((${#sound[@]} == 0)) || hosts=("${sound[@]}")
}

# Slurm

array_name=oxo-$(pwd | cksum | cut -d ' ' -f 1)

# If Slurm does not answer, its tasks may well be running.
array_is_queued() {
  local tasks
  tasks=$(squeue --noheader --user "$(id -u)" --name "$array_name" --format %i) || return 0
  [[ -n $tasks ]]
}

# slurm.sh ends the log of a task that succeeds with this line. The first few others are shown.
report_dead_tasks() {
  local log line dead=0
  for log in logs/"$round"-*.log; do
    if [[ ! -f $log ]] || grep -qx 'The task is done.' "$log" || ((++dead > 3)); then continue; fi
    if [[ -s $log ]]; then
      say "A task died. $folder/$log ends:"
      tail -n 5 "$log" | while IFS= read -r line || [[ -n $line ]]; do say "  $line"; done
    else
      say "A task never started: it was cancelled, or its node cannot write $folder/$log"
    fi
  done
  ((dead == 0)) || say "Tasks that failed: $dead. Their open jobs go to the next round."
}

wait_for_array() {
  show_progress_while array_is_queued
  report_dead_tasks
}

# A site's MaxSubmitJobs counts waiting tasks too, so --workers limits the size of the array.
round_under_slurm() {
  local limit task tasks=${#names[@]}
  limit=$(scontrol show config | awk '$1 == "MaxArraySize" { print $3 }')
  ((tasks <= limit)) || tasks=$limit
  ((tasks <= ${workers:-1000})) || tasks=${workers:-1000}
  mkdir -p logs
  for ((task = 0; task < tasks; task++)); do : >>"logs/$round-$task.log"; done
  sbatch --job-name "$array_name" --array "0-$((tasks - 1))" \
    --output "logs/$round-%a.log" --open-mode append \
    slurm.sh "$round" "$tasks" "$(command -v "$oxo")" "${solve[@]}" >&2 ||
    refuse "Slurm refused an array of $tasks tasks; if that is over your limit, pass a smaller --workers"
  wait_for_array
}

# Rounds

list_round() {
  local file
  names=()
  for file in jobs/[0-9]*-[0-9]*.jobs; do
    file=${file#jobs/}
    names+=("${file%.jobs}")
  done
  round=${names[${#names[@]} - 1]%%-*}
}

field() { sed -E "s/.*\"$1\":([0-9]+).*/\\1/" "$scratch/state"; }

# Shows standard error only on failure: the results that are missing are about to be made.
merge() {
  "$oxo" merge --json "$@" "$folder" >"$scratch/state" 2>"$scratch/notes" 9>&- &
  wait $! || { local status=$? && cat "$scratch/notes" >&2 && exit "$status"; }
  open=$(field open) answered=$(field answered)
}

# The merge that concludes may take long, so it runs only once, at the end.
next_round() {
  merge --status
  ((open == 0)) || merge
}

if [[ -n $slurm ]]; then
  scontrol ping >/dev/null || refuse "Slurm does not answer here"
  trap 'scancel --user "$(id -u)" --name "$array_name"; exit 130' INT
  if array_is_queued; then
    say "Waiting for the tasks that an earlier run submitted."
    list_round
    open=$(find jobs -name "$round-*.jobs" -exec cat {} + | wc -l | tr -d ' ')
    wait_for_array
  fi
fi

next_round
idle_rounds=0
while ((open > 0)); do
  list_round
  if [[ -n $slurm ]]; then round_under_slurm; else round_on_hosts; fi
  before=$answered
  next_round
  if ((answered != before)); then
    idle_rounds=0
  elif ((++idle_rounds < 3)); then
    drop_failed_hosts
  else
    refuse "three rounds in a row have answered no job; mend what the lines above show, and run this again"
  fi
done
"$oxo" merge "$folder"
