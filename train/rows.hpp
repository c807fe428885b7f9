#pragma once

#include <array>
#include <filesystem>
#include <fstream>

#include "bot/network.hpp"

namespace tenpai::train {

using Targets = std::array<float, 3>;

/// A file of examples: each is the inputs of one or two positions, then the targets.
class Rows {
 public:
  explicit Rows(const std::filesystem::path& path) : file_(path, std::ios::binary) {
    file_.exceptions(std::ios::failbit | std::ios::badbit);
  }

  template <typename... Input>
  void add(const Targets& targets, const Input&... inputs) {
    (write(inputs.values()), ...);
    write(targets);
  }

 private:
  template <std::size_t Size>
  void write(const std::array<float, Size>& numbers) {
    file_.write(reinterpret_cast<const char*>(numbers.data()), sizeof numbers);
  }

  std::ofstream file_;
};

}  // namespace tenpai::train
