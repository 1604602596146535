#pragma once

#include <cstdlib>
#include <oxo/notation.hpp>
#include <oxo/record.hpp>

namespace oxo::readers {

/// Whatever is read must print and read back, and a refusal must be one line.
inline void read_back(const Result<Position>& position) {
  const bool is_right = position ? parse_position(position->game(), to_string(*position),
                                                  position->turn()) == *position
                                 : position.error().message.find('\n') == std::string::npos;
  if (!is_right) std::abort();
}

inline void read_back(const Result<Record>& record) {
  read_back(record.map(&Record::position));
  if (record && read_record(to_sgf(*record)).map(&Record::position) != record->position())
    std::abort();
}

}  // namespace oxo::readers
