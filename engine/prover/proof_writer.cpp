#include "engine/prover/proof_writer.hpp"

#include <algorithm>
#include <string_view>

namespace oxo::placement {

void ProofWriter::put(Bytes& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes.push_back(static_cast<std::byte>(number | 0x80));
  bytes.push_back(static_cast<std::byte>(number));
}

std::span<const Citation> ProofWriter::premises_of(std::size_t step) const {
  return std::span(premises_).first(steps_[step + 1].premises).subspan(steps_[step].premises);
}

std::vector<bool> ProofWriter::needed_for(std::span<const Citation> grounds) const {
  std::vector<bool> needed(steps_.size() - 1);
  for (const Citation& ground : grounds) needed[ground.step] = true;
  for (std::size_t step = needed.size(); step-- > 0;) {
    if (!needed[step]) continue;
    for (const Citation& premise : premises_of(step)) needed[premise.step] = true;
  }
  return needed;
}

ProofWriter::Bytes ProofWriter::header(const Position& position, Value value) const {
  constexpr int version = 1;
  Bytes file;
  for (const char letter : std::string_view("oxoproof")) put(file, letter);
  for (const int number : {version, game_.columns(), game_.rows(), game_.k(),
                           static_cast<int>(position.turn()), static_cast<int>(value)}) {
    put(file, number);
  }
  for (const Side side : {Side::x, Side::o}) {
    std::vector<int> stones;
    for (int cell = 0; cell < game_.cells(); ++cell) {
      if (position.at(game_.cell(cell)) == side) stones.push_back(cell);
    }
    put_cells(file, stones);
  }
  return file;
}

ProofWriter::Bytes ProofWriter::proof(const Position& position, Value value,
                                      std::span<const Citation> grounds) const {
  const std::vector<bool> needed = needed_for(grounds);
  Bytes file = header(position, value);
  put(file, std::ranges::count(needed, true));

  std::vector<std::uint32_t> renumbered(needed.size());
  std::uint32_t written = 0;
  const auto put_citation = [&](const Citation& citation) {
    put(file, std::uint64_t{written - renumbered[citation.step]} * 8 + citation.symmetry);
  };
  for (std::size_t step = 0; step < needed.size(); ++step) {
    if (!needed[step]) continue;
    const auto body = std::span(bytes_).first(steps_[step + 1].bytes).subspan(steps_[step].bytes);
    file.insert(file.end(), body.begin(), body.end());
    for (const Citation& premise : premises_of(step)) {
      put(file, premise_tag);
      put_citation(premise);
    }
    put(file, end_tag);
    renumbered[step] = written++;
  }
  std::ranges::for_each(grounds, put_citation);
  return file;
}

}  // namespace oxo::placement
