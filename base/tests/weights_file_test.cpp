#include "base/weights_file.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <iterator>
#include <string>
#include <vector>

namespace oxo {
namespace {

using testing::ElementsAre;

std::string source_file(const std::string& path) {
  std::ifstream file(OXO_SOURCE_DIR "/" + path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string sample() { return source_file("base/fuzz/weights/version-2.weights"); }

std::span<const std::byte> bytes_of(std::string_view file) {
  return std::as_bytes(std::span(file));
}

std::vector<float> numbers_in(std::string_view file, std::string_view name) {
  const StoredTensor tensor = find_tensor(bytes_of(file), name).value_or(StoredTensor{});
  std::vector<float> numbers(tensor.size());
  tensor.copy_to(numbers);
  return numbers;
}

TEST(WeightsFile, HoldsFloatsAndIntegersByName) {
  const std::string file = sample();
  EXPECT_THAT(numbers_in(file, "floats"), ElementsAre(-1.5F, 0x1p-24F, 1000));
  EXPECT_THAT(numbers_in(file, "integers"), ElementsAre(0, 0.25F, -0.5F, 1, -127, 1.0F / 256));
  EXPECT_THAT(find_tensor(bytes_of(file), "integers")->shape, ElementsAre(2, 3, 1, 1));
  EXPECT_FALSE(find_tensor(bytes_of(file), "float"));
}

TEST(WeightsFile, GivesNoTensorThatIsCutShortOrOfALaterVersion) {
  std::string file = sample();
  constexpr std::size_t end_of_integers = 4 * 64 + 12;
  for (std::size_t size = 0; size < file.size(); ++size) {
    const auto start = bytes_of(file).first(size);
    EXPECT_EQ(find_tensor(start, "integers").has_value(), size >= end_of_integers) << size;
    EXPECT_FALSE(ends_in_checksum(start)) << size;
  }
  file.replace(0, 13, "oxo weights 3");
  EXPECT_FALSE(find_tensor(bytes_of(file), "floats"));
}

TEST(WeightsFile, IsIntactWhereItIsBuiltInUnchecked) {
  for (const std::string name :
       {"engine/gravity/connect4", "engine/gravity/connect4-7x7", "engine/gravity/connect4-8x6",
        "engine/gravity/connect4-9x5", "engine/prover/defence", "engine/heuristic/renju",
        "vision/network/scanner", "vision/network/verifier", "vision/network/board"}) {
    EXPECT_TRUE(ends_in_checksum(bytes_of(source_file(name + ".weights")))) << name;
  }
}

}  // namespace
}  // namespace oxo
