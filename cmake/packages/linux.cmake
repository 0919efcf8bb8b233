# `cmake --install`, and `cpack` for a .deb and a .tar.gz. The program finds share/quilldash from
# its own place, so the folders are fixed and the prefix is free.
install(TARGETS quilldash DESTINATION bin)
install(DIRECTORY assets ${QUILLDASH_FONTS} DESTINATION share/quilldash PATTERN source EXCLUDE)

install(FILES packaging/quilldash.desktop DESTINATION share/applications)
install(FILES packaging/quilldash.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES assets/sprites/icon.png DESTINATION share/icons/hicolor/128x128/apps
        RENAME quilldash.png)
install(FILES packaging/org.quilldash.Quilldash.metainfo.xml DESTINATION share/metainfo)

configure_file(packaging/quilldash.6 quilldash.6 @ONLY)
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/quilldash.6.gz
     PATHS ${PROJECT_BINARY_DIR}/quilldash.6 FORMAT raw COMPRESSION GZip)
install(FILES ${PROJECT_BINARY_DIR}/quilldash.6.gz DESTINATION share/man/man6)

install(FILES LICENSE DESTINATION share/doc/quilldash RENAME copyright)
install(DIRECTORY docs/ DESTINATION share/doc/quilldash FILES_MATCHING PATTERN *.md)
install_asset_licences(share/doc/quilldash)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME quilldash)
set(CPACK_PACKAGE_CONTACT "The Quilldash project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "endless runner that is played by typing")
set(CPACK_PACKAGE_DESCRIPTION
    "Quill the porcupine runs as fast as you type. Words make him jump, roll and
fight, while the game measures your typing and trains your weak keys.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Spelling runs these as programs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "flite, espeak-ng")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libttspico-utils)
include(CPack)
