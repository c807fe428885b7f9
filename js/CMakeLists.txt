add_executable(tenpai_js exports.cpp)
target_link_libraries(tenpai_js PRIVATE tenpai_batch)
# Writing answers is much of the download and little of the time.
target_compile_options(tenpai_api PRIVATE -Os)
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/api/json_score.cpp TARGET_DIRECTORY tenpai_api
                            PROPERTIES COMPILE_OPTIONS -O2)  # but bots score in a loop
set_target_properties(tenpai_js PROPERTIES OUTPUT_NAME engine)
target_link_options(tenpai_js PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sEXPORTED_FUNCTIONS=_tenpai_input,_tenpai_output,_tenpai_answer,_tenpai_acceptance,_tenpai_waits,_tenpai_discards)
