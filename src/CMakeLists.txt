# The sources of a module are all the files in its folder.
function(module_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

module_sources(generator_sources shape/generator)
add_executable(tenpai_generate_tables ${generator_sources})
add_custom_command(
  OUTPUT tables.cpp
  COMMAND tenpai_generate_tables > tables.cpp.part
  COMMAND ${CMAKE_COMMAND} -E rename tables.cpp.part tables.cpp
  DEPENDS tenpai_generate_tables
  COMMENT "Generating the suit tables")

module_sources(engine_sources core shape score advise puzzle)
add_library(tenpai STATIC ${engine_sources} tables.cpp)
add_library(tenpai::tenpai ALIAS tenpai)
find_package(Threads REQUIRED)
target_link_libraries(tenpai PRIVATE Threads::Threads)
target_compile_features(tenpai PUBLIC cxx_std_20)
target_include_directories(tenpai PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC packs the results of table look-ups into vectors, only to take them out again.
  set_source_files_properties(shape/paths.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
endif()

if(TENPAI_BUILD_CLI)
  find_package(CLI11 REQUIRED)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)

  module_sources(api_sources api)
  add_library(tenpai_api STATIC ${api_sources})
  target_link_libraries(tenpai_api PUBLIC tenpai PRIVATE nlohmann_json::nlohmann_json)

  module_sources(cli_sources cli)
  list(FILTER cli_sources EXCLUDE REGEX /main.cpp$)
  add_library(tenpai_cli STATIC ${cli_sources})
  target_link_libraries(tenpai_cli PUBLIC tenpai_api PRIVATE CLI11::CLI11 fmt::fmt)
  target_compile_definitions(tenpai_cli PRIVATE TENPAI_VERSION="${PROJECT_VERSION}")

  add_executable(tenpai_program cli/main.cpp)
  target_link_libraries(tenpai_program PRIVATE tenpai_cli)
  set_target_properties(tenpai_program PROPERTIES OUTPUT_NAME tenpai RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
