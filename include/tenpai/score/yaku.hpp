#pragma once

#include <cstdint>
#include <string_view>

namespace tenpai {

/// The yaku, then the yakuman, then four bonuses that add han but are no yaku.
enum class Yaku : std::uint8_t {
  Riichi,
  DoubleRiichi,
  Ippatsu,
  MenzenTsumo,
  Pinfu,
  Tanyao,
  Iipeikou,
  SeatWind,
  RoundWind,
  Haku,
  Hatsu,
  Chun,
  Chankan,
  Rinshan,
  Haitei,
  Houtei,
  Chiitoitsu,
  Chanta,
  Ittsu,
  Sanshoku,
  SanshokuDoukou,
  Sankantsu,
  Toitoi,
  Sanankou,
  Shousangen,
  Honroutou,
  Ryanpeikou,
  Junchan,
  Honitsu,
  Chinitsu,
  Renhou,

  Tenhou,
  Chiihou,
  Daisangen,
  Suuankou,
  SuuankouTanki,
  Tsuuiisou,
  Ryuuiisou,
  Chinroutou,
  Chuuren,
  JunseiChuuren,
  Kokushi,
  Kokushi13,
  Shousuushii,
  Daisuushii,
  Suukantsu,

  Dora,
  Ura,
  Aka,
  Kita,
};

struct YakuNames {
  std::string_view id;        ///< As JSON spells it, such as "menzen_tsumo".
  std::string_view japanese;  ///< Such as "門前清自摸和".
  std::string_view english;   ///< Such as "closed self-draw".
};

YakuNames names(Yaku yaku) noexcept;

}  // namespace tenpai
