set(contents Quilldash.app/Contents)
install(TARGETS quilldash DESTINATION ${contents}/MacOS)
install(DIRECTORY assets ${QUILLDASH_FONTS} DESTINATION ${contents}/Resources PATTERN source EXCLUDE)
install(FILES LICENSE packaging/macos/quilldash.icns DESTINATION ${contents}/Resources)
install_asset_licences(${contents}/Resources/licences)

configure_file(packaging/macos/Info.plist Info.plist @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/Info.plist DESTINATION ${contents})

# vcpkg links its libraries into the program, and keeps the licence of each.
file(GLOB licences ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright)
foreach(licence ${licences})
    cmake_path(GET licence PARENT_PATH folder)
    cmake_path(GET folder FILENAME library)
    install(FILES ${licence} DESTINATION ${contents}/Resources/licences RENAME ${library}.txt)
endforeach()
