#pragma once

// The hand engine; whole games are in tenpai/table/table.hpp.
// The library never prints, exits or opens a file, keeps no global state and needs no set-up call.
// Bad input throws tenpai::Error. Anything in a namespace called `detail` may change without notice.

#include "tenpai/advise/advise.hpp"
#include "tenpai/core/error.hpp"
#include "tenpai/core/hand.hpp"
#include "tenpai/core/notation.hpp"
#include "tenpai/core/rules.hpp"
#include "tenpai/core/situation.hpp"
#include "tenpai/drill/drill.hpp"
#include "tenpai/puzzle/draw_down.hpp"
#include "tenpai/score/check.hpp"
#include "tenpai/score/score.hpp"
#include "tenpai/score/score_sheet.hpp"
#include "tenpai/shape/analysis.hpp"
#include "tenpai/shape/reading.hpp"
#include "tenpai/shape/shanten.hpp"
