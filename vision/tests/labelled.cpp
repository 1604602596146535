#include "vision/tests/labelled.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <map>
#include <set>
#include <sstream>

namespace oxo::vision {
namespace {

using Record = std::map<std::string, std::string>;

std::vector<std::string> fields_of(const std::string& line) {
  std::vector<std::string> fields;
  std::istringstream stream(line);
  for (std::string field; std::getline(stream, field, '\t');) fields.push_back(field);
  return fields;
}

std::vector<Record> read_manifest(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::string line;
  std::getline(file, line);
  const std::vector<std::string> names = fields_of(line);
  std::vector<Record> records;
  while (std::getline(file, line)) {
    Record& record = records.emplace_back();
    for (const std::string& field : fields_of(line)) record.emplace(names.at(record.size()), field);
  }
  return records;
}

std::uint32_t fnv1a(const std::string& text) {
  std::uint32_t hash = 2166136261U;
  for (const char letter : text) hash = (hash ^ static_cast<std::uint8_t>(letter)) * 16777619U;
  return hash;
}

std::set<std::uint32_t> apps_set_aside(const std::vector<Record>& records) {
  std::set<std::uint32_t> apps;
  for (const Record& record : records) apps.insert(fnv1a(record.at("repo")));
  const std::size_t third = apps.size() / 3;
  apps.erase(
      fnv1a("GameAutomators/eBook-Source"));  // Pink Pointer's app must work, so it is watched.
  while (apps.size() > third) apps.erase(std::prev(apps.end()));
  return apps;
}

}  // namespace

std::vector<Sample> real_samples(const std::filesystem::path& folder, bool set_aside) {
  const std::vector<Record> records = read_manifest(folder / "manifest.tsv");
  const std::set<std::uint32_t> aside = apps_set_aside(records);
  std::vector<Sample> samples;
  for (const Record& record : records) {
    if (aside.contains(fnv1a(record.at("repo"))) != set_aside) continue;
    std::ifstream file(folder / record.at("file"), std::ios::binary);
    Sample& sample = samples.emplace_back();
    sample.name = record.at("file");
    sample.file.assign(std::istreambuf_iterator<char>(file), {});
    if (record.at("kind") == "none") continue;
    if (!record.contains("x")) {  // A photograph, with `r` and `y` for discs.
      sample.board = record.at("board");
      std::ranges::replace(sample.board, 'r', 'x');
      std::ranges::replace(sample.board, 'y', 'o');
      if (record.at("kind") == "rack") sample.board = with_disc_letters(sample.board);
      continue;
    }
    const auto number = [&](const char* name) { return std::stod(record.at(name)); };
    sample.board = record.at("board");
    sample.area = {number("x"), number("y"), number("w"), number("h")};
  }
  return samples;
}

std::string with_disc_letters(std::string board) {
  const std::size_t first = board.find_first_of("xo", board.rfind('/'));
  const char a = first == std::string::npos ? 'x' : board[first];
  for (char& cell : board) {
    if (cell == 'x' || cell == 'o') cell = cell == a ? 'a' : 'b';
  }
  return board;
}

Result<Reading> read_file(const Sample& sample) {
  return decode_image(sample.file).and_then(read_board);
}

std::string label_of(const Reading& reading) {
  return reading.gravity ? with_disc_letters(to_string(reading)) : to_string(reading);
}

bool is_exact(const Reading& reading, const Sample& sample) {
  if (label_of(reading) != sample.board) return false;
  if (sample.area.area() == 0) return true;
  const Lattice& found = reading.lattice;
  const Lattice truth{found.columns, found.rows,
                      between(area_of(Size{found.columns, found.rows}), corners_of(sample.area))};
  return std::ranges::all_of(cells_of(found), [&](Cell cell) {
    return bounds_of(truth.corners_of(cell)).contains(window_of(found, cell)(Point{0.5, 0.5}));
  });
}

}  // namespace oxo::vision
