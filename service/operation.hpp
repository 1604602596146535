#pragma once

// An operation is a struct in a file of this folder, and a row in the table of service.cpp:
//
//   struct Example {
//     static constexpr double usual_seconds = ...;    its time limit, unless the caller gives one
//     int depth = 3;                                  the request, with its defaults
//     Options options();                              how a caller spells that
//     Result<Answer> run(const Context&) const;       the typed answer
//     static Json json(const Answer&, const Context&);
//   };

#include <limits>
#include <oxo/internal/searcher.hpp>

#include "coach/match.hpp"
#include "service/json.hpp"
#include "service/option.hpp"

namespace oxo::service {

inline constexpr double no_time_limit = std::numeric_limits<double>::infinity();

/// The time for a move, an analysis or a reason.
inline constexpr double default_seconds = 2.5;

/// All that an operation works with.
struct Context {
  search::Searcher& searcher;
  const coach::Match& match;
  search::Budget& budget;
  Wording wording = Wording::none;

  const Position& position() const { return match.position(); }
};

/// Calls `use` with a Context whose limits are the caller's, or else `Request`'s usual ones.
template <class Request>
auto with_context(search::Searcher& searcher, const coach::Match& match, Limits limits,
                  const auto& use) {
  limits.seconds = limits.seconds.value_or(Request::usual_seconds);
  search::Budget budget(limits);
  return use(Context{searcher, match, budget});
}

template <class Request>
auto run(const Request& request, search::Searcher& searcher, const coach::Match& match,
         Limits limits) {
  return with_context<Request>(searcher, match, std::move(limits),
                               [&](const Context& context) { return request.run(context); });
}

}  // namespace oxo::service
