include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tenpai)
write_basic_package_version_file(tenpai-config-version.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS tenpai EXPORT tenpai-targets)
install(DIRECTORY include/tenpai DESTINATION include)
install(EXPORT tenpai-targets NAMESPACE tenpai:: DESTINATION ${package_dir})
install(FILES cmake/tenpai-config.cmake ${PROJECT_BINARY_DIR}/tenpai-config-version.cmake DESTINATION ${package_dir})
if(TENPAI_BUILD_CLI)
  install(TARGETS tenpai_program)
endif()
