find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

joined_sources(sources FOLDERS native)
nanobind_add_module(_native NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
if(NOT MSVC)
  target_compile_options(nanobind-static PRIVATE -w)  # its warnings are not ours to mend
endif()
target_link_libraries(_native PRIVATE tenpai_front)
install(TARGETS _native LIBRARY DESTINATION tenpai)
