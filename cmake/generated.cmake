# The sources that the build writes, and the programs that write them. Part of src/CMakeLists.txt.

# tenpai_generator(TARGET MODULE): the program in the module's folder `generator`.
function(tenpai_generator target module)
  file(GLOB sources CONFIGURE_DEPENDS ${module}/generator/*.cpp)
  add_executable(${target} EXCLUDE_FROM_ALL ${sources})
  tenpai_unity_build(${target})
endfunction()

tenpai_generator(tenpai_generate_types api)
target_link_libraries(tenpai_generate_types PRIVATE tenpai_api)

tenpai_generator(tenpai_generate_tables shape)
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
target_sources(tenpai_shape PRIVATE tables.cpp)

# Objects of their own, so that a program can bring other tables, or another bot.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tables.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

foreach(name weights place_weights)
  add_custom_command(
    OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/bot/${name}.bin
            -P ${PROJECT_SOURCE_DIR}/cmake/embed_weights.cmake
    DEPENDS bot/${name}.bin ${PROJECT_SOURCE_DIR}/cmake/embed_weights.cmake
    COMMENT "Embedding the bot's ${name}")
  target_sources(tenpai_bot PRIVATE ${name}.cpp)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()
