#include "bot/model.hpp"

#include <cmath>
#include <cstring>

#include "bot/weigh.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::bot {
namespace {

/// Training keeps weights far smaller, and these cannot overflow a float.
constexpr float largest_weight = 100;

bool has_sound_weights(std::string_view numbers) noexcept {
  for (float weight = 0; !numbers.empty(); numbers.remove_prefix(sizeof weight)) {
    std::memcpy(&weight, numbers.data(), sizeof weight);
    if (!(std::abs(weight) < largest_weight)) return false;
  }
  return true;
}

}  // namespace

Model::Model(std::string_view bytes) {
  const auto expect = [](bool holds, const char* fault) {
    if (!holds) throw Error(ErrorCode::BadRequest, fault);
  };
  const auto weights = std::make_shared<Weights>();
  bytes.copy(reinterpret_cast<char*>(weights.get()), sizeof(Weights));
  expect(bytes.size() >= sizeof(Architecture) && weights->architecture.mark == Architecture{}.mark,
         "it is no model of tenpai's");
  expect(weights->architecture == Architecture{}, "it was trained for other networks than this version has");
  expect(bytes.size() == sizeof(Weights) && has_sound_weights(bytes.substr(sizeof(Architecture))),
         "it is damaged");
  weights_ = weights;
}

table::Action Model::choose(const table::View& view, std::uint64_t /*seed*/) const {
  const table::ActionSet legal = view.legal();
  return legal.size() == 1 ? legal.front() : Weigher(view, *weights_).weigh()[0].action;
}

}  // namespace tenpai::bot
