# A folder's sources are compiled as one unit. The standard headers and their templates cost more than the code
# does, and are then read once for each unit, by the compiler and by clang-tidy alike. CMake's own unity builds
# cannot give a unit its own options.

# joined_sources(VARIABLE FOLDERS folder... [APART file...]): a file joined/FOLDER.cpp for each folder, and the
# files of those folders that are to stay apart. Folders written as a+b share the unit of the first, except in
# WebAssembly, where each has options of its own.
function(joined_sources variable)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;APART")
  list(TRANSFORM arg_APART PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  if(EMSCRIPTEN)
    string(REPLACE + ";" arg_FOLDERS "${arg_FOLDERS}")
  endif()
  set(units)
  foreach(group ${arg_FOLDERS})
    string(REPLACE + ";" folders ${group})
    set(includes)
    foreach(folder ${folders})
      file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
      foreach(source ${sources})
        if(source IN_LIST arg_APART)
          list(APPEND units ${source})
        else()
          string(APPEND includes "#include \"${source}\"  // NOLINT(bugprone-suspicious-include)\n")
        endif()
      endforeach()
    endforeach()
    list(GET folders 0 name)
    file(CONFIGURE OUTPUT joined/${name}.cpp CONTENT "${includes}" @ONLY)
    list(APPEND units ${CMAKE_CURRENT_BINARY_DIR}/joined/${name}.cpp)
  endforeach()
  set(${variable} ${units} PARENT_SCOPE)
endfunction()

# optimise_units(OPTIONS UNIT...): a first build is much of it the optimiser's time, so a native release gives less
# of that to the units with little work in hot loops.
function(optimise_units options)
  if(CMAKE_BUILD_TYPE STREQUAL "Release" AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT EMSCRIPTEN)
    foreach(unit ${ARGN})
      set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/joined/${unit}.cpp PROPERTY COMPILE_OPTIONS ${options})
    endforeach()
  endif()
endfunction()
