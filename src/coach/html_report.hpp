#pragma once

#include "coach/review.hpp"

namespace tenpai::coach {

/// Reviews as one page, which needs no script and no other file.
class HtmlReport {
 public:
  /// A game without the player adds nothing.
  void add(const Report& report);
  std::string page() const;

 private:
  std::string title_;
  std::string games_;
};

}  // namespace tenpai::coach
