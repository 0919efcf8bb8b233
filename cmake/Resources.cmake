# Lays out fonts and assets beside the built program, as they are when installed.
set(QUILLDASH_FONTS ${PROJECT_BINARY_DIR}/fonts)

foreach(font LeagueSpartan-Black.otf LeagueSpartan-Bold.otf JetBrainsMono-Medium.ttf
             OpenDyslexicMono-Regular.otf DejaVuSansMono.ttf)
    string(MAKE_C_IDENTIFIER FONT_${font} found)
    find_file(${found} ${font} REQUIRED NO_CMAKE_FIND_ROOT_PATH
              PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
                    $ENV{HOME}/Library/Fonts /Library/Fonts
              PATH_SUFFIXES opentype/league-spartan truetype/league-spartan truetype/jetbrains-mono
                            opentype/opendyslexic truetype/dejavu OTF TTF)
    configure_file(${${found}} ${QUILLDASH_FONTS}/${font} COPYONLY)
endforeach()

# A link, so that an edited zone or list needs no build.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)

function(install_asset_licences folder)
    install(FILES ${PROJECT_SOURCE_DIR}/packaging/word-lists.txt DESTINATION ${folder})
    # From where Debian and Ubuntu keep them. The checks of the packages fail without them.
    foreach(package fonts-jetbrains-mono fonts-league-spartan fonts-opendyslexic
                    fonts-dejavu-core)
        install(FILES /usr/share/doc/${package}/copyright DESTINATION ${folder}
                RENAME ${package}.txt OPTIONAL)
    endforeach()
endfunction()
