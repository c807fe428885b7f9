#include "support/expect.hpp"
#include "support/scored.hpp"

namespace tenpai::test {
namespace {

/// A hand and its conditions. The last concealed tile wins.
struct Example {
  std::string hand;
  std::string fields{};
};

struct YakuCase {
  std::string id;
  int han;
  Example earns;
  Example misses;
};

constexpr const char* plain = "123m456p789s1135s4s";
constexpr const char* with_kan = "123m456p1135s4s ankan:9999s";
constexpr const char* riichi = R"("riichi": true)";
constexpr const char* tsumo = R"("tsumo": true)";

std::vector<YakuCase> yaku_cases() {
  return {
      {"riichi", 1, {plain, riichi}, {plain, R"("riichi": true, "double_riichi": true)"}},
      {"double_riichi", 2, {plain, R"("double_riichi": true)"}, {plain, riichi}},
      {"ippatsu", 1, {plain, R"("riichi": true, "ippatsu": true)"}, {plain, riichi}},
      {"menzen_tsumo", 1, {with_kan, tsumo}, {"123m456p1135s4s kan:9999s", tsumo}},
      {"pinfu", 1, {"123m456p789s33z34s5s"}, {"123m456p789s22z34s5s"}},
      {"pinfu", 1, {"3345789m456789p3m"}, {"123m456p789s33z12s3s"}},
      {"tanyao", 1, {"55m456p34678s5s chi:234m"}, {"55m456p23678s1s chi:234m"}},
      {"iipeikou", 1, {"11223m456p789s33z3m"}, {"12m456p789s33z3m chi:123m"}},
      {"seat_wind", 1, {"123m456p789s1s1s pon:222z"}, {"123m456p789s1s1s pon:333z"}},
      {"round_wind", 1, {"123m456p789s11s111z"}, {"123m456p789s11s111z", R"("round": "south")"}},
      {"haku", 1, {"123m456p789s11s555z"}, {"123m456p789s55z111s"}},
      {"hatsu", 1, {"123m456p789s11s kan:6666z"}, {"123m456p789s66z111s"}},
      {"chun", 1, {"12399m456p78s9s pon:777z"}, {"123m456p789s77z111s"}},
      {"chankan", 1, {plain, R"("chankan": true)"}, {plain}},
      {"rinshan", 1, {with_kan, R"("tsumo": true, "rinshan": true)"}, {with_kan, tsumo}},
      {"haitei", 1, {plain, R"("tsumo": true, "last_tile": true)"}, {plain, R"("last_tile": true)"}},
      {"houtei", 1, {plain, R"("last_tile": true)"}, {plain, R"("tsumo": true, "last_tile": true)"}},
      {"chiitoitsu", 2, {"1133m5577p2299s11z"}, {"112233m556677p11z"}},
      {"chanta", 2, {"123m789p999s11s333z"}, {"123m678p999s11s333z"}},
      {"chanta", 1, {"789p999s11s333z chi:123m"}, {"999p999s11s333z pon:111m"}},
      {"ittsu", 2, {"123456789m111p22s"}, {"123456678m111p22s"}},
      {"ittsu", 1, {"123789m111p22s chi:456m"}, {"123789m111p22s chi:456p"}},
      {"sanshoku", 2, {"123789m123p1255s3s"}, {"123789m123p2355s4s"}},
      {"sanshoku", 1, {"789m123p1255s3s chi:123m"}, {"123m123p55s111z chi:123m"}},
      {"sanshoku_doukou", 2, {"222m22245699p kan:2222s"}, {"222m222456p22s pon:222z"}},
      {"sankantsu",
       2,
       {"123m11p kan:2222s kan:4444s ankan:6666s"},
       {"123m11p pon:222s kan:4444s ankan:6666s"}},
      {"toitoi", 2, {"444s33z999s kan:2222m pon:888p"}, {"444s33z789s kan:2222m pon:888p"}},
      {"sanankou", 2, {"444p666s99m ankan:2222m chi:345s"}, {"99m444p666s ankan:2222m chi:345s"}},
      {"shousangen", 2, {"123m456p55566677z"}, {"123m456p55566611z"}},
      {"honroutou", 2, {"1199m1199p11s1122z"}, {"123m999p11s333z pon:999s"}},
      {"ryanpeikou", 3, {"112233m556677p11z"}, {"112233m567678p11z"}},
      {"ryanpeikou", 3, {"111122223333m55p"}, {"111222333m456p55p", R"("win": "4p")"}},
      {"junchan", 3, {"123m99p777888999s"}, {"123m33z777888999s"}},
      {"junchan", 2, {"99p111789s123m chi:789m"}, {"88p111789s123m chi:789m"}},
      {"honitsu", 3, {"123345999m11333z"}, {"123345999m11p333z"}},
      {"honitsu", 2, {"123345m11333z pon:999m"}, {"12334566777m pon:999m"}},
      {"chinitsu", 6, {"12334566777999m"}, {"123345777999m33z"}},
      {"chinitsu", 5, {"12334566777m pon:999m"}, {"12334566777m pon:999p"}},
      {"renhou", 5, {plain, R"("first_turn": true, "rules": "wrc-2025")"}, {plain, R"("rules": "wrc-2025")"}},
      {"tenhou",
       13,
       {plain, R"("first_turn": true, "tsumo": true, "seat": "east")"},
       {plain, R"("first_turn": true, "tsumo": true)"}},
      {"chiihou", 13, {plain, R"("first_turn": true, "tsumo": true)"}, {plain, R"("first_turn": true)"}},
      {"daisangen", 13, {"123m11p555666777z"}, {"123m111p55566677z"}},
      {"suuankou", 13, {"11z222m444p666888s", tsumo}, {"11z222m444p666888s"}},
      {"suuankou_tanki", 13, {"222m444p666888s11z"}, {"11z222m444p666888s", tsumo}},
      {"tsuuiisou", 13, {"11223344556677z"}, {"112233445566z11m"}},
      {"ryuuiisou", 13, {"23444466688s pon:222s"}, {"223344s55z666888s"}},
      {"ryuuiisou", 13, {"66z223344s chi:234s chi:234s"}, {"66z334455s chi:234s chi:234s"}},
      {"chinroutou", 13, {"111999m11p999s pon:111s"}, {"111999m11z999s pon:111s"}},
      {"chuuren", 13, {"1112245678999m3m"}, {"1122345678999m3m"}},
      {"junsei_chuuren", 13, {"1112345678999p9p"}, {"2345678999p5p ankan:1111p"}},
      {"kokushi", 13, {"19m19p19s1234566z7z"}, {"19m19p19s1234567z7z"}},
      {"kokushi_13", 13, {"19m19p19s1234567z7z"}, {"19m19p19s1234566z7z"}},
      {"shousuushii", 13, {"123m11122233344z"}, {"123m11122233355z"}},
      {"daisuushii", 13, {"11m111222333444z"}, {"111m11122233344z"}},
      {"suukantsu",
       13,
       {"11p kan:2222s kan:4444s kan:6666s kan:1111m"},
       {"11p kan:2222s kan:4444s kan:6666s pon:111m"}},
      {"dora", 4, {plain, R"("riichi": true, "dora": "99s")"}, {plain, R"("dora": "9s")"}},
      {"ura", 1, {plain, R"("riichi": true, "ura": "3s")"}, {plain, R"("riichi": true, "ura": "5s")"}},
      {"aka", 1, {"23488m34567s8s kan:0555p"}, {"23488m34567s8s kan:5555p"}},
      {"kita",
       2,
       {"11234567p34578s9s", R"("rules": "tenhou-3p", "kita": 2)"},
       {"11234567p34578s9s", R"("rules": "tenhou-3p")"}},
  };
}

TEST(Yaku, EachIsEarnedAndNarrowlyMissed) {
  for (const auto& [id, han, earns, misses] : yaku_cases()) {
    const auto listed = [](const Example& example) {
      return ' ' + yaku_of(scored(example.hand, example.fields)) + ' ';
    };
    EXPECT_THAT(listed(earns), testing::HasSubstr(' ' + id + ':' + std::to_string(han) + ' ')) << earns.hand;
    EXPECT_THAT(listed(misses), testing::Not(testing::HasSubstr(' ' + id + ':'))) << misses.hand;
    // A near miss must be a finished hand, or it would miss for the wrong reason.
    EXPECT_THAT(listed(misses), testing::AnyOf(testing::HasSubstr(":"), " no_yaku ")) << misses.hand;
  }
}

TEST(Yaku, TheCasesCoverEveryYaku) {
  const std::vector<YakuCase> cases = yaku_cases();
  for (int index = 0; index <= static_cast<int>(Yaku::Kita); ++index) {
    const std::string_view id = names(static_cast<Yaku>(index)).id;
    EXPECT_NE(std::ranges::find(cases, id, &YakuCase::id), cases.end()) << id;
  }
}

}  // namespace
}  // namespace tenpai::test
