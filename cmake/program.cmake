# The tenpai program, and the libraries that only it needs. Part of src/CMakeLists.txt.

if(TENPAI_STANDALONE)
  list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
  add_link_options($<$<PLATFORM_ID:Linux>:-static>)
endif()
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_library(ZLIB_LIBRARY NAMES z zs zlib REQUIRED)  # CMake's own search lacks vcpkg's static name
find_package(ZLIB REQUIRED)
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
find_library(MINIZIP_LIBRARY NAMES minizip minizips REQUIRED)
find_path(LIBUV_INCLUDE_DIR uv.h REQUIRED)
# Debian's static one first, because the shared one binds all its symbols at each start, and only a match uses it.
find_library(LIBUV_LIBRARY NAMES uv_a uv libuv NAMES_PER_DIR REQUIRED)

target_include_directories(tenpai_cli SYSTEM PRIVATE ${MINIZIP_INCLUDE_DIR} ${LIBUV_INCLUDE_DIR})
target_link_libraries(tenpai_cli PRIVATE CLI11::CLI11 fmt::fmt-header-only ${MINIZIP_LIBRARY} ZLIB::ZLIB
                                         ${LIBUV_LIBRARY} ${CMAKE_DL_LIBS})
target_compile_definitions(tenpai_cli PRIVATE TENPAI_VERSION="${PROJECT_VERSION}")
if(WIN32)
  # What a static libuv calls.
  target_link_libraries(tenpai_cli PRIVATE dbghelp iphlpapi ole32 psapi userenv ws2_32)
  # windows.h is full of macros.
  set_source_files_properties(cli/event_loop.cpp cli/host_connection.cpp cli/process.cpp cli/terminal.cpp
                              PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

add_executable(tenpai_program main.cpp)
target_link_libraries(tenpai_program PRIVATE tenpai_cli)
add_dependencies(tenpai_program tenpai)  # so that there is all that `cmake --install` copies
if(MINGW)
  enable_language(RC)
  target_sources(tenpai_program PRIVATE windows.rc)
elseif(MSVC)
  target_sources(tenpai_program PRIVATE windows.manifest)
endif()
set_target_properties(tenpai_program PROPERTIES OUTPUT_NAME tenpai RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
