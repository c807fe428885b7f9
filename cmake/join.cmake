# A folder's sources are compiled as one unit. The standard headers cost more than the code does, and are then
# read once for each folder, by the compiler and by clang-tidy alike. CMake's own unity builds cannot give a
# unit its own options.

# joined_sources(VARIABLE FOLDERS folder... [APART file...]): a file joined/FOLDER.cpp for each folder, and the
# files of those folders that are to stay apart.
function(joined_sources variable)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;APART")
  list(TRANSFORM arg_APART PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  set(units)
  foreach(folder ${arg_FOLDERS})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    set(includes)
    foreach(source ${sources})
      if(source IN_LIST arg_APART)
        list(APPEND units ${source})
      else()
        string(APPEND includes "#include \"${source}\"  // NOLINT(bugprone-suspicious-include)\n")
      endif()
    endforeach()
    file(CONFIGURE OUTPUT joined/${folder}.cpp CONTENT "${includes}" @ONLY)
    list(APPEND units ${CMAKE_CURRENT_BINARY_DIR}/joined/${folder}.cpp)
  endforeach()
  set(${variable} ${units} PARENT_SCOPE)
endfunction()
