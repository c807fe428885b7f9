#pragma once

#include <functional>
#include <variant>

#include "api/hand_requests.hpp"
#include "api/schema.hpp"
#include "api/study.hpp"
#include "core/grammar.hpp"
#include "drill/reply.hpp"
#include "score/claim.hpp"
#include "score/points_table.hpp"
#include "score/yaku_reference.hpp"
#include "table/setup_notation.hpp"
#include "tenpai/tenpai.hpp"

// The calls that need neither the table nor the bot. Each reads its request's texts and asks the engine, and
// throws Error.

namespace tenpai::bot {
struct Examined;
}

namespace tenpai::api {

/// What a front end lends to a long search.
struct Host {
  int cores = 1;
  std::function<bool(std::int64_t)> progress{};
  bot::Examined* examined = nullptr;  ///< Where it keeps play-outs, if it does.

  /// For a request that asks for so many, or with 0 for all.
  int threads(int asked) const noexcept { return asked == 0 ? cores : std::min(asked, cores); }
};

/// What any call answers in place of its own.
struct Failure {
  const Error* error;
};

struct GlossaryEntry {
  Yaku yaku;
};
/// By the yaku's ids.
using YakuGlossary = schema::Keyed<std::string_view, GlossaryEntry>;

using Scored = std::variant<ScoreSheet, RuleComparison>;

Analysis answer(const AnalyzeRequest& request, const Host& host = {});
Scored answer(const ScoreRequest& request, const Host& host = {});
scoring::Claim answer(const ClaimRequest& request, const Host& host = {});
Check answer(const CheckRequest& request, const Host& host = {});
inline Study answer(const StudyRequest& request, const Host& /*host*/ = {}) { return study(request); }
Advice answer(const AdviseRequest& request, const Host& host = {});
drill::Practice answer(const DrillRequest& request, const Host& host = {});
core::Spelling answer(const ReadRequest& request, const Host& host = {});
table::SeatSpelling answer(const ReadSeatRequest& request, const Host& host = {});
YakuGlossary answer(const YakuRequest& request, const Host& host = {});
scoring::PointsTable answer(const PointsRequest& request, const Host& host = {});

/// Gives `visit` the name and the function of each.
void for_each_hand_call(auto visit) {
  const auto add = [&]<typename Request>(const char* name, schema::Type<Request> /*type*/) {
    visit(name, +[](const Request& request, const Host& host) { return answer(request, host); });
  };
  add("analyze", schema::Type<AnalyzeRequest>{});
  add("score", schema::Type<ScoreRequest>{});
  add("check", schema::Type<CheckRequest>{});
  add("claim", schema::Type<ClaimRequest>{});
  add("study", schema::Type<StudyRequest>{});
  add("advise", schema::Type<AdviseRequest>{});
  add("drill", schema::Type<DrillRequest>{});
  add("read", schema::Type<ReadRequest>{});
  add("read_seat", schema::Type<ReadSeatRequest>{});
  add("yaku", schema::Type<YakuRequest>{});
  add("points", schema::Type<PointsRequest>{});
}

/// The request that scores a yaku's example.
ScoreRequest example_request(Yaku yaku);
/// The request that checks a hand where it stands.
CheckRequest check_request(const Hand& hand, const Situation& situation, KindSet passed);

}  // namespace tenpai::api
