# The sources of a module are all the files in its folder.
function(module_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

module_sources(generator_sources shape/generator)
add_executable(tenpai_generate_tables ${generator_sources})
if(EMSCRIPTEN)
  target_link_options(tenpai_generate_tables PRIVATE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sNODERAWFS)
  set_target_properties(tenpai_generate_tables PROPERTIES SUFFIX .cjs)
elseif(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND NOT MSVC)
  target_compile_options(tenpai_generate_tables PRIVATE -O2)
endif()
add_custom_command(
  OUTPUT tables.cpp
  COMMAND tenpai_generate_tables > tables.cpp.part
  COMMAND ${CMAKE_COMMAND} -E rename tables.cpp.part tables.cpp
  DEPENDS tenpai_generate_tables
  COMMENT "Generating the suit tables")

add_custom_command(
  OUTPUT weights.cpp
  COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/bot/weights.bin -DOUTPUT=weights.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_weights.cmake
  DEPENDS bot/weights.bin ${PROJECT_SOURCE_DIR}/cmake/embed_weights.cmake
  COMMENT "Embedding the bot's weights")

module_sources(engine_sources core shape score advise drill puzzle table bot env)
add_library(tenpai STATIC ${engine_sources} tables.cpp weights.cpp)
add_library(tenpai::tenpai ALIAS tenpai)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(tenpai PRIVATE Threads::Threads)
endif()
target_compile_features(tenpai PUBLIC cxx_std_20)
target_include_directories(tenpai PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC packs the results of table look-ups into vectors, only to take them out again.
  set_source_files_properties(shape/paths.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
endif()

# The rest is built only for the front ends that use it.
module_sources(api_sources api)
add_library(tenpai_api STATIC EXCLUDE_FROM_ALL ${api_sources})
target_link_libraries(tenpai_api PUBLIC tenpai)

if(TENPAI_BUILD_CLI OR TENPAI_BUILD_JS OR (SKBUILD AND PROJECT_IS_TOP_LEVEL))
  # A link to the header's folder alone, because a cross compiler must not see the host's other headers.
  # pip brings its own copy, under the prefix path.
  find_path(NLOHMANN_JSON_ROOT nlohmann/json.hpp PATHS /usr/include /usr/local/include /opt/homebrew/include
            PATH_SUFFIXES nlohmann_json/include NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/json)
  file(CREATE_LINK ${NLOHMANN_JSON_ROOT}/nlohmann ${CMAKE_CURRENT_BINARY_DIR}/json/nlohmann SYMBOLIC)

  module_sources(batch_sources batch)
  add_library(tenpai_batch STATIC EXCLUDE_FROM_ALL ${batch_sources})
  target_include_directories(tenpai_batch SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/json)
  target_link_libraries(tenpai_batch PUBLIC tenpai_api)

  module_sources(record_sources record)
  add_library(tenpai_record STATIC EXCLUDE_FROM_ALL ${record_sources})
  target_include_directories(tenpai_record SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/json)
  target_link_libraries(tenpai_record PUBLIC tenpai)

  module_sources(review_sources review)
  add_library(tenpai_review STATIC EXCLUDE_FROM_ALL ${review_sources})
  target_link_libraries(tenpai_review PUBLIC tenpai_record)

  module_sources(play_sources play)
  add_library(tenpai_play STATIC EXCLUDE_FROM_ALL ${play_sources})
  target_link_libraries(tenpai_play PUBLIC tenpai_api tenpai_review)

  module_sources(match_sources match)
  add_library(tenpai_match STATIC EXCLUDE_FROM_ALL ${match_sources})
  target_link_libraries(tenpai_match PUBLIC tenpai_play)
endif()

if(TENPAI_BUILD_CLI)
  find_package(CLI11 REQUIRED)
  find_package(fmt REQUIRED)
  find_package(ZLIB REQUIRED)

  find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
  find_library(MINIZIP_LIBRARY minizip REQUIRED)

  # Apart from the rest of the program, so that a fuzzer can have it alone.
  module_sources(files_sources cli/files)
  add_library(tenpai_files STATIC ${files_sources})
  target_include_directories(tenpai_files SYSTEM PRIVATE ${MINIZIP_INCLUDE_DIR})
  target_link_libraries(tenpai_files PUBLIC tenpai_record PRIVATE ${MINIZIP_LIBRARY} ZLIB::ZLIB)

  module_sources(cli_sources cli)
  list(FILTER cli_sources EXCLUDE REGEX /main.cpp$)
  add_library(tenpai_cli STATIC ${cli_sources})
  target_link_libraries(tenpai_cli PUBLIC tenpai_batch tenpai_files tenpai_match
                        PRIVATE CLI11::CLI11 fmt::fmt)
  target_compile_definitions(tenpai_cli PRIVATE TENPAI_VERSION="${PROJECT_VERSION}")

  add_executable(tenpai_program cli/main.cpp)
  target_link_libraries(tenpai_program PRIVATE tenpai_cli)
  set_target_properties(tenpai_program PROPERTIES OUTPUT_NAME tenpai RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
