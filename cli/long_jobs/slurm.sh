#!/usr/bin/env bash
# Written by `oxo split`: one task of the job array that `run.sh --slurm` submits for a round.
# Add your cluster's own #SBATCH lines here, such as a partition, a time limit or memory.
#SBATCH --requeue
set -euo pipefail
round=$1 tasks=$2
shift 2
echo "Task $SLURM_ARRAY_TASK_ID of job $SLURM_ARRAY_JOB_ID started on $HOSTNAME."
trap 'echo "The task failed with status $?."' ERR

# An array has a limited size, so a task takes every so many files.
index=0
for file in jobs/"$round"-*.jobs; do
  ((index++ % tasks == SLURM_ARRAY_TASK_ID)) || continue
  results=results/$(basename "$file" .jobs).results
  touch "$results"
  # A task that was requeued goes on after its last answer.
  answered=$(grep -c '"oxo_result".*}$' "$results") || true
  tail -n "+$((answered + 1))" "$file" | "$@" >>"$results"
done
echo "The task is done."
