#pragma once

// The command that trains a PolicyNetwork. Samples are measured with the weights that are built in,
// so rounds of `sample`, `fit` and a build improve on each other.

#include <fmt/core.h>

#include <cmath>
#include <fstream>
#include <span>
#include <string>

#include "bench/rater/learner.hpp"

namespace oxo {

/// What a move has cost: so many nodes, or `never`. A search that was stopped counts negative.
inline float likely_cost(float measured) { return measured < 0 ? -4 * measured : measured; }

template <class T>
bool write_all(const std::vector<T>& items, const std::string& path) {
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(items.data()), std::ssize(items) * sizeof(T));
  return file.flush().good();
}

template <class Subject>
std::vector<std::int16_t> fit(Subject& subject, std::span<const std::string> paths) {
  constexpr int epochs = 4;
  constexpr double first_rate = 0.055;
  Random random(1);
  std::vector<typename Subject::Sample> samples;
  for (const std::string& path : paths) {
    std::ifstream file(path, std::ios::binary);
    for (typename Subject::Sample sample;
         file.read(reinterpret_cast<char*>(&sample), sizeof sample);) {
      // Costly choices are rare, and matter as much as all the cheap ones.
      const double copies = Subject::emphasis(sample) + random.below(100) / 100.0;
      samples.insert(samples.end(), static_cast<std::size_t>(copies), sample);
    }
  }
  Learner learner(Subject::rows, Subject::Network::width, Subject::sharpness, random);
  const auto count = static_cast<double>(samples.size());
  double steps = 0;
  for (int epoch = 0; epoch < epochs; ++epoch) {
    random.shuffle(samples);
    double regret = 0;
    for (const auto& sample : samples) {
      const double rate = first_rate * std::min(1.0, 2 - 2 * steps++ / (epochs * count));
      regret += learner.learn(subject.lesson(sample, random), static_cast<float>(rate));
    }
    fmt::print("regret {:.3f}\n", regret / count);
  }
  return learner.weights(Subject::Network::unit);
}

template <class Subject>
int train(const std::vector<std::string>& words) {
  Subject subject;
  if (words.size() == 5 && words[1] == "sample") {
    Random random(std::stoull(words[3]));
    std::vector<typename Subject::Sample> samples;
    while (samples.size() < std::stoull(words[4])) subject.sample(random, samples);
    return write_all(samples, words[2]) ? 0 : 1;
  }
  if (words.size() > 3 && words[1] == "fit") {
    return write_all(fit(subject, std::span(words).subspan(3)), words[2]) ? 0 : 1;
  }
  fmt::print(stderr, "usage: {} sample SAMPLES SEED COUNT | fit WEIGHTS SAMPLES...\n", words[0]);
  return 2;
}

}  // namespace oxo
