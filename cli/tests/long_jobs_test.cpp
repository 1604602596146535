// `split`, `merge` and run.sh on this machine. scripts/test-clusters has ssh and Slurm.

#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

TEST_F(Oxo, LongJobGoesOnAfterAKilledWorkerAndATornLine) {
  out("oxo split --game 6,4,4,gravity --per-file 4 --out 'my run'");
  out(R"(cd 'my run'
         head -n 2 jobs/001-00002.jobs | oxo solve --batch | head -c -20 > results/001-00002.results)");
  const auto merged = shell.run("oxo merge 'my run' --status --json");
  EXPECT_THAT(merged.out, HasSubstr(R"("done":false,"answered":1,)"));
  EXPECT_THAT(merged.err, HasSubstr("1 torn result, the first at my run/results/001-00002"));

  // The first worker to get a job answers it, and is killed.
  shell.write("mortal", R"(#!/usr/bin/env bash
    [[ $1 == solve && -f /dev/stdin ]] && mkdir died 2>/dev/null || exec oxo "$@"
    head -n 1 | oxo "$@"; kill -KILL $$)");
  const auto run = shell.run("chmod +x mortal; bash 'my run/run.sh' --oxo mortal --workers 2");
  EXPECT_THAT(run.err, HasSubstr("A worker on this machine ended with status 137"));
  EXPECT_THAT(run.out, HasSubstr("X to move: O wins in 12 moves"));
}

TEST_F(Oxo, LongJobFindsAFreePlacementDraw) {
  out("oxo split --game 5,5,4 --weak --plies 2 --out 'my run'");
  EXPECT_THAT(out("bash 'my run/run.sh'"), HasSubstr("X to move: draw"));
  expect_refusal("oxo split --out 'my run'", 2, "go on with `bash 'my run/run.sh'`");
}

TEST_F(Oxo, LongJobJoinsItsWorkersProofsAndCatchesAFalseOne) {
  out("oxo split --game 8,7,5 --proof --plies 2 --out run");
  EXPECT_THAT(out("bash run/run.sh"), HasSubstr("value.proof"));
  EXPECT_THAT(out("oxo verify run/value.proof"), HasSubstr("game 8,7,5.\nX to move: draw"));

  out(R"(rm run/value.proof; sed -i '1s/"bytes":".\{8\}/"bytes":"AAAAAAAA/' run/results/*)");
  const auto merged = shell.run("oxo merge run");
  EXPECT_EQ(merged.status, 1);
  EXPECT_THAT(merged.err, HasSubstr("the proof of the result at run/results/"));
  EXPECT_EQ(out("find run -name '*proof*'"), "");
}

// These steps take more than the scratch file's cache.
TEST_F(Oxo, AProofGoesThroughATemporaryFileThatLeavesNoTrace) {
  const std::string solve = "oxo solve --game 9,4,4 --weak --proof proof";
  EXPECT_EQ(out("mkdir tmp; TMPDIR=tmp " + solve + " > /dev/null; ls -A tmp"), "");
  EXPECT_THAT(out("oxo verify <(cat proof)"), HasSubstr("X to move: X wins"));
  expect_refusal("TMPDIR=nowhere " + solve, 1, "cannot write a temporary file");
}

TEST_F(Oxo, LongJobAdviceWorksWhereOxoIsNotOnPath) {
  EXPECT_THAT(out(R"sh(mkdir "it's here"; cp "$(type -p oxo)" "it's here"; PATH=/usr/bin:/bin
                     "it's here/oxo" split --plies 1 > advice; source <(tail -n 1 advice))sh"),
              HasSubstr("X to move: draw"));
}

TEST_F(Oxo, LongJobStopsAtAContradiction) {
  out("oxo split --plies 1; cat oxo-jobs/jobs/* | oxo solve --batch > oxo-jobs/results/a");
  out("head -n 1 oxo-jobs/results/a | sed 's/\"draw\"/\"win\"/' > oxo-jobs/results/b");
  expect_refusal("oxo merge", 1, "1 contradictory result, the first at oxo-jobs/results/b:1");
  expect_refusal("bash oxo-jobs/run.sh", 1, "1 contradictory result");
}

TEST_F(Oxo, LongJobStopsWhenItsWorkersAnswerNothing) {
  shell.write("idle", "#!/usr/bin/env bash\n[[ $1 == solve ]] || exec oxo \"$@\"");
  const auto run = shell.run("oxo split --plies 1; chmod +x idle; bash oxo-jobs/run.sh --oxo idle");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("three rounds in a row have answered no job"));
}

TEST_F(Oxo, LongJobMakesABookThatTheCommandUses) {
  out("oxo split --game 5,4,4,gravity --book --plies 2 --out 'my run'; bash 'my run/run.sh'");
  EXPECT_THAT(out("oxo solve --game 5,4,4,gravity --book-file my*/opening.book --json 3"),
              HasSubstr(R"("value":"draw","plies":null,"score":0,"nodes":0,)"));
  expect_refusal("head -c -1 my*/opening.book > cut; oxo solve --book-file cut", 2, "damaged");
}

TEST_F(Oxo, MergesAtOnceLeaveEachJobOnce) {
  out("oxo split --game connect4 --book --plies 4 --per-file 4");
  const std::string jobs = out("cat oxo-jobs/jobs/*");
  out("for i in 1 2 3 4; do oxo merge > /dev/null & done; wait");
  EXPECT_EQ(out("cat oxo-jobs/jobs/*"), jobs);
}

TEST_F(Oxo, MergeRemakesWhatIsMissingAndSparesOtherFiles) {
  out("oxo split --plies 1; cd oxo-jobs; rm -r results run.sh; echo mine > jobs/009-00001.jobs");
  EXPECT_EQ(out("oxo merge > /dev/null; cd oxo-jobs; ls -d results run.sh; cat jobs/009-*"),
            "results\nrun.sh\nmine\n");
}

TEST_F(Oxo, MergeAsksForAnUpgradeAtAResultOfALaterVersion) {
  out(R"(oxo split --plies 1; echo '{"oxo_result":3}' > oxo-jobs/results/a)");
  expect_refusal("oxo merge", 2, "later version of the format, the first at oxo-jobs/results/a:1");
}

TEST_F(Oxo, SplitTouchesNoFileOfAnothers) {
  out("mkdir -p a/jobs b; echo mine | tee a/jobs/work.jobs b/run.sh");
  expect_refusal("oxo split --out a", 2, "a/jobs/work.jobs is in the way");
  expect_refusal("oxo split --out b", 2, "b/run.sh is in the way");
  EXPECT_EQ(out("find a b -type f | sort | xargs cat"), "mine\nmine\n");
}

TEST_F(Oxo, SplitNamesAFolderThatItCannotWrite) {
  expect_refusal("touch file; oxo split --out file/run", 1, "cannot write file/run: ");
}

TEST_F(Oxo, ATerminatedCommandLeavesNoPartOfAFile) {
  EXPECT_EQ(out(R"(oxo split --game connect4 --book --plies 6 --per-file 1 &
                   until [[ -e oxo-jobs/jobs/001-00003.jobs ]]; do sleep 0.01; done
                   kill -TERM $!; wait $! || echo $?; find . -name '*.part')"),
            "143\n");
}

// `merge` runs a little at a time, and is killed once it has written some of the proof.
TEST_F(Oxo, AKilledMergeLeavesNoPartOfItsProof) {
  out("oxo split --game 8,7,5 --proof --plies 2 --out run; bash run/run.sh; rm run/value.proof");
  const std::string before = out("find run | sort");
  EXPECT_EQ(out(R"sh(is_writing() {
                       for file in /proc/$!/fd/*; do
                         [[ -s $file && $(readlink $file) == */run/@(#*|*.part) ]] && return
                       done
                     }
                     for attempt in {1..50}; do
                       rm -f run/value.proof
                       oxo merge run > /dev/null &
                       while kill -STOP $! && ! is_writing; do kill -CONT $!; sleep 0.001; done
                       kill -KILL $!
                       wait $! || { echo $?; break; }
                     done)sh"),
            "137\n");
  out("oxo merge run; rm run/value.proof");
  EXPECT_EQ(out("find run | sort"), before);
}

// What a killed command leaves on a file system without unnamed files, such as NFS.
TEST_F(Oxo, AWriterRemovesOnlyTheAbandonedPartsOfItsFile) {
  out("mkdir d; touch d/{p.oxo-1,p.oxo-2,p.oxo-mine,p.3,q.oxo-4}.part");
  EXPECT_EQ(out("flock d/p.oxo-2.part oxo solve --proof d/p > /dev/null; LC_ALL=C ls d"),
            "p\np.3.part\np.oxo-2.part\np.oxo-mine.part\nq.oxo-4.part\n");
}

TEST_F(Oxo, LongJobRemovesTheScratchFolderOfAKilledRun) {
  shell.write("killer", R"(#!/usr/bin/env bash
    [[ $1 != merge ]] || kill -KILL $PPID)");
  EXPECT_EQ(out(R"(mkdir tmp; export TMPDIR=$PWD/tmp; chmod +x killer; oxo split --plies 1 > advice
                   bash oxo-jobs/run.sh --oxo killer || echo $?)"),
            "137\n");
  EXPECT_EQ(out("bash oxo-jobs/run.sh > answer; LC_ALL=C ls -A tmp oxo-jobs"),
            "oxo-jobs:\n.lock\n.running\njobs\nplan.json\nresults\nrun.sh\nslurm.sh\n\ntmp:\n");
}

}  // namespace
}  // namespace oxo::cli
