#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "bot/scorer.hpp"
#include "cli/io/path.hpp"

namespace oxo::cli {

/// Prints what the bot does, in words or as JSON, and keeps the captures that --record asks for.
class BotReport final : public bot::Listener {
 public:
  /// Makes the folder `record`, and ends the command if it cannot be written.
  BotReport(bool json, const std::optional<std::string>& record);

  void moved(const bot::Played& played) override;
  void advised(const Position& position, Move move, bot::Point tap) override;
  void finished(Value outcome, bool seen) override;
  void note(std::string_view sentence) override;
  void saw(const bot::Observation& observation) override;

  void conclude(const coach::Tally& tally) const;

 private:
  std::filesystem::path free_frame_name();

  bool json_;
  std::optional<Path> folder_;
  int frame_ = 1;
};

}  // namespace oxo::cli
