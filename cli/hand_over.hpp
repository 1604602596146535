#pragma once

namespace oxo::cli {

/// Loading OpenCV and the web server's libraries takes several times as long as analysing
/// tic-tac-toe. So `oxo` links neither, and becomes `oxo-full`, the same program with both, where
/// the arguments need them. Otherwise this returns.
void hand_over_if_needed(int argc, char** argv);

}  // namespace oxo::cli
