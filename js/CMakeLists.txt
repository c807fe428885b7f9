# The hot files of modules that are otherwise built for size.
tenpai_file_options(-O2 api/field.cpp api/field_text.cpp api/hand_calls.cpp api/rule_choice.cpp core/grammar.cpp
                    core/hand.cpp core/notation.cpp core/situation.cpp core/tokens.cpp score/score.cpp
                    score/score_sheet.cpp score/scorer.cpp shape/paths.cpp)
# The cold files of modules that are otherwise built for speed.
tenpai_file_options(-Oz advise/advantage.cpp advise/advise.cpp advise/forecast.cpp advise/model.cpp advise/simulate.cpp
                    advise/trimmer.cpp bot/clues.cpp bot/explain.cpp bot/grading.cpp bot/play_out.cpp bot/reason.cpp
                    shape/analysis.cpp shape/meld_distance.cpp shape/reading.cpp shape/recommend.cpp table/history.cpp
                    table/refusal.cpp table/setup.cpp table/setup_notation.cpp table/in_sight.cpp table/game_end.cpp table/needs.cpp table/reported.cpp)

add_executable(tenpai_js exports.cpp packed_score.cpp)
target_link_libraries(tenpai_js PRIVATE tenpai_api)
set_target_properties(tenpai_js PROPERTIES OUTPUT_NAME engine)

# Whole games are a second module, so that a page which only asks about hands does not load them.
add_executable(tenpai_play_js play_exports.cpp blank_tables.cpp)
target_link_libraries(tenpai_play_js PRIVATE tenpai_api)
set_target_properties(tenpai_play_js PROPERTIES OUTPUT_NAME play)
target_compile_options(tenpai_play_js PRIVATE -Oz)

foreach(module tenpai_js tenpai_play_js)
  set_target_properties(${module} PROPERTIES SUFFIX .wasm)
  # Not -Oz, whose memcpy goes a byte at a time. Not -flto, with which the C library asks for an environment.
  target_link_options(${module} PRIVATE -Os --no-entry -sMALLOC=emmalloc -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
                      -sSTACK_SIZE=1MB)
endforeach()
# Cutting the zeros out of the tables would leave 17,000 pieces, which compress worse.
target_link_options(tenpai_js PRIVATE -sBINARYEN_EXTRA_PASSES=--skip-pass=memory-packing
  -sEXPORTED_FUNCTIONS=_tenpai_input,_tenpai_output,_tenpai_answer,_tenpai_score,_tenpai_acceptance,_tenpai_waits,_tenpai_discards,_tenpai_suit_tables,_tenpai_suit_tables_size)
target_link_options(tenpai_play_js PRIVATE
  -sEXPORTED_FUNCTIONS=_tenpai_input,_tenpai_output,_tenpai_call,_tenpai_suit_tables)
