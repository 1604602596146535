#include "vision/tests/labelled.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

#include "vision/cells/cells.hpp"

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

}  // namespace

std::vector<Sample> real_samples(const std::filesystem::path& folder) {
  std::vector<Sample> samples;
  for (const Record& record : read_manifest(folder / "manifest.tsv")) {
    std::ifstream file(folder / record.at("file"), std::ios::binary);
    Sample& sample = samples.emplace_back();
    sample.name = record.at("file");
    sample.file.assign(std::istreambuf_iterator<char>(file), {});
    sample.kind = record.contains("kind") ? record.at("kind") : "gomoku";
    if (sample.kind == "none") continue;
    sample.board = record.at("board");
    for (char& cell : sample.board)
      cell = cell == 'a' || cell == 'r' ? 'x' : cell == 'b' || cell == 'y' ? 'o' : cell;
    if (!record.contains("x")) continue;
    const auto number = [&](const char* name) { return std::stod(record.at(name)); };
    sample.area = {number("x"), number("y"), number("w"), number("h")};
  }
  return samples;
}

std::string rows_of(const screens::Board& board) {
  std::string rows;
  for (int row = 0; row < board.rows; ++row) {
    if (row > 0) rows += '/';
    rows += board.cells.substr(row * board.columns, board.columns);
  }
  return rows;
}

bool shows(const Reading& reading, std::string_view board) {
  Reading swapped = reading;
  swap_sides(swapped);
  return to_string(reading) == board || (!reading.has_fixed_sides && to_string(swapped) == board);
}

Result<Reading> read_file(const Sample& sample) {
  return decode_image(sample.file).and_then(read_board);
}

bool is_exact(const Reading& reading, const Sample& sample) {
  if (!shows(reading, sample.board)) return false;
  if (sample.area.area() == 0) return true;
  const Lattice& found = reading.lattice;
  const Lattice truth{found.columns, found.rows,
                      between(area_of(Size{found.columns, found.rows}), corners_of(sample.area))};
  return std::ranges::all_of(cells_of(found), [&](Cell cell) {
    return bounds_of(truth.corners_of(cell)).contains(window_of(found, cell)(Point{0.5, 0.5}));
  });
}

}  // namespace oxo::vision
