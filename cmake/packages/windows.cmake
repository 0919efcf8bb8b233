# One folder that runs from anywhere. scripts/package makes the zip and the installer of it.
install(TARGETS quilldash DESTINATION .)
install(FILES ${WINDOWS_LIBRARIES}/bin/OpenAL32.dll ${WINDOWS_LIBRARIES}/bin/libcsv.dll DESTINATION .)
install(DIRECTORY assets ${QUILLDASH_FONTS} DESTINATION . PATTERN source EXCLUDE)
install(DIRECTORY docs/ DESTINATION manual FILES_MATCHING PATTERN *.md)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY ${WINDOWS_LIBRARIES}/licences DESTINATION .)
install_asset_licences(licences)
