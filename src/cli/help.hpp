#pragma once

// The examples at the foot of each --help. The tests run them.

namespace tenpai::cli::help {

inline constexpr const char* program = R"(Tiles:
  Digits, then their suit: m, p, s, or z for honours (1z to 7z are east, south, west,
  north, white, green, red, and those words work too). 0 is a red five.
  Melds: chi:789s pon:777z kan:1111p ankan:9999m

Examples:
  tenpai 1112345678999m                       the waits of a ready hand
  tenpai 123m1239p457s1122z                   what to discard
  tenpai score 3345789m456789p --win 3m       what a win pays
  tenpai check 23m456p789s11z chi:123p        may I win?
  tenpai advise 4678m1146p13468s4z            the discard that earns most
  tenpai rank 4678m1146p13468s4z --dora 3m    what the bot would do, and why
  tenpai yaku tanyao                          look up a yaku
  tenpai practice chombo                      learn to spot illegal wins

Each command has its own --help.
Exit status: 0 done, 1 a refusal or some failed lines, 2 bad usage or input.)";

inline constexpr const char* needs = R"(Examples:
  tenpai needs --scores "15000 30000 36100 18900" --seat south --round south --deal 4
  tenpai needs --scores "41000 33000 30000" --seat west --rules tenhou-3p --sticks 1)";

inline constexpr const char* analyze = R"(Examples:
  tenpai analyze 1112223334478m
  tenpai analyze 34m119p chi:567m pon:555z pon:666z
  tenpai analyze 123m1239p457s1122z --dora 2s --seen 66s --discards 19m)";

inline constexpr const char* score = R"(Examples:
  tenpai score 3345789m456789p --win 3m
  tenpai score 234m567p5578s ankan:4444z --win 9s --riichi --tsumo --dora 1m --ura 4s
  tenpai score 234m406p2367888s --win 4s --riichi --compare-rules)";

inline constexpr const char* check =
    R"(With 13 tiles it checks each wait. With 14, or 13 and --win, it checks a win on the last
tile, riichi and kans.

Examples:
  tenpai check 123m46p789s11122z --discards 9m5p
  tenpai check 23m456p678s55s chi:234p --dora 4s
  tenpai check 111m456p789s2355s1m --riichi)";

inline constexpr const char* advise =
    R"(It plays alone against the wall. With --opponent it is tenpai rank, which also weighs danger.

Examples:
  tenpai advise 4678m1146p13468s4z --dora 3m --draws 15
  tenpai advise 44678m1134678s67z --goal win --turns
  tenpai advise 44678m1134678s67z --dama --simulate 100000)";

inline constexpr const char* rank =
    R"(With 14 tiles it is your turn. With 13, --discarder says whose last discard is on offer.
Discards go in order. Write riichi: before the tile that declared, called: before one
that went into a meld, and * after one that went as it was drawn.

Examples:
  tenpai rank 3568m356p24567s2z4m --dora 3z --discards 3z9m1z9s1p --opponent "west: 1s 3z 9m 2z riichi:1p"
  tenpai rank 234m678p45s88m44z1p --dora 3z --opponent "east: 9p 1z 4z" --discarder east --move pon
  tenpai rank 234m678p45s88m44z1p --dora 3z --opponent "east: 9p 1z 4z" --discarder east --play-out)";

inline constexpr const char* yaku = R"(Examples:
  tenpai yaku
  tenpai yaku pinfu
  tenpai yaku seven pairs)";

inline constexpr const char* points = R"(Examples:
  tenpai points 3 30
  tenpai points 2 --honba 1
  tenpai points haneman)";

inline constexpr const char* review = R"(Examples:
  tenpai review game.mjlog --player Ann
  tenpai review logs --player 2 --quick --json
  tenpai review logs.zip --verify --rules majsoul

Each suspected mistake is played out, which takes some seconds a game.
It reads Tenhou XML, Tenhou JSON, mjai and Mahjong Soul's record as JSON.)";

inline constexpr const char* stats = R"(Examples:
  tenpai stats logs --player Ann
  tenpai stats logs.zip --player Ann --judge

It reads the same logs as tenpai review.)";

inline constexpr const char* convert = R"(Examples:
  tenpai convert game.mjlog --to mjai > game.mjai
  tenpai convert paipu.json --to naga
  tenpai convert paipu.json --to tenhou)";

inline constexpr const char* match =
    R"(Each seed's walls are played once for each seat, with the bots moved one seat along.
A command speaks mjai, and a prefix says how. Without one, arrays are tried, and then events.
  array:COMMAND    takes a line with all the new events, and answers it with one line
  events:COMMAND   takes one event a line, and answers each, or only when it can act
  tcp:COMMAND      connects to the URL that is added to it, or put in place of {url}
Ctrl-C shows the results so far.

Examples:
  tenpai match --bots simple,random --games 200
  tenpai match --bots "tenpai bot",simple,simple,random --games 4 --length east --logs games)";

inline constexpr const char* bot =
    R"(Each line is one event or an array of them, and gets one action: {"type":"none"} if there is
nothing to do, and {"type":"error","message":...} if the line is at fault. The answer to a
request_action has its request_id. With a URL, it joins that host and plays one game.

Examples:
  echo '{"type": "start_game", "id": 0}' | tenpai bot
  tenpai match --bots "tenpai bot --level random",simple --games 1)";

inline constexpr const char* practice = R"(Answer q, or end the input, to stop early.

Examples:
  tenpai practice waits --level 3
  tenpai practice push --level 2
  tenpai practice score --count 5 --seed 100)";

inline constexpr const char* rules = R"(Examples:
  tenpai rules
  tenpai score 234m406p2367888s --win 4s --riichi --rules majsoul --rule red_fives=no)";

inline constexpr const char* judge = R"(Examples:
  echo 1112223334478 | tenpai judge waits       yukicoder No. 832
  echo 3p 9m 2p | tenpai judge meld             Codeforces 1191B
  echo 3 1~2 | tenpai judge drawdown            DMOJ mwc15c8p3)";

inline constexpr const char* batch = R"(A line is a hand, or a JSON object whose fields are a command's flags.

Examples:
  echo 1112345678999m | tenpai batch
  echo '{"id": 7, "hand": "123m456p789s1122z", "seen": "1z"}' | tenpai batch)";

}  // namespace tenpai::cli::help
